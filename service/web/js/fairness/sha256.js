// SHA-256 (FIPS 180-4). Browsers hide their own, `crypto.subtle`, from pages served over plain HTTP.

const BLOCK_BYTES = 64;
const ROUNDS = 64;

function firstPrimes(count) {
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes;
}

/** The first 32 bits after the point of a root. Whole numbers keep it exact in every browser. */
function fractionOfRoot(number, degree) {
  const scaled = BigInt(number) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(root & 0xffffffffn);
}

const PRIMES = firstPrimes(ROUNDS);
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

const rotated = (word, bits) => (word >>> bits) | (word << (32 - bits));
const mixed = (word, a, b, c) => rotated(word, a) ^ rotated(word, b) ^ rotated(word, c);
const spread = (word, a, b, shift) => rotated(word, a) ^ rotated(word, b) ^ (word >>> shift);

/** The message, a one bit, zeros, and the message's length in bits, in whole blocks. */
function padded(bytes) {
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const words = new DataView(message.buffer);
  words.setBigUint64(message.length - 8, BigInt(bytes.length) * 8n);
  return words;
}

function scheduleOf(message, start) {
  const words = new Uint32Array(ROUNDS);
  for (let at = 0; at < 16; at++) words[at] = message.getUint32(start + 4 * at);
  for (let at = 16; at < ROUNDS; at++) {
    const stirred = spread(words[at - 15], 7, 18, 3) + spread(words[at - 2], 17, 19, 10);
    words[at] = words[at - 16] + words[at - 7] + stirred;
  }
  return words;
}

function afterRound([a, b, c, d, e, f, g, h], word, round) {
  const first = h + mixed(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + word;
  const second = mixed(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
  return [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
}

/** The hash of a text's UTF-8, in hex. */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let state = FIRST_STATE;
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
    const worked = scheduleOf(message, start).reduce(afterRound, state);
    state = state.map((word, index) => (word + worked[index]) >>> 0);
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
