// Idempotency keys, which make a request safe to send again.

// This avoids `crypto.randomUUID`, which is missing on plain HTTP, as on a home network.
export const idempotencyKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

const unanswered = new Map();

/** Call `send(key)`. The same `wish` gets the same key until one such call has succeeded. */
export async function withKeptKey(wish, send) {
  const name = JSON.stringify(wish);
  if (!unanswered.has(name)) unanswered.set(name, idempotencyKey());
  const answer = await send(unanswered.get(name));
  unanswered.delete(name);
  return answer;
}
