// node client.js URL PEOPLE GAMES AT_ONCE MAX_MOVES
// Seats the games and prints "ready". After a line on stdin, plays them and prints the moves made.
const { once } = require("node:events");
const { io } = require("socket.io-client");
const { matching, required } = require("./game");

const url = process.argv[2];
const [people, games, atOnce, maxMoves] = process.argv.slice(3).map(Number);

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/cheat/${path}`, options)).json();
}

async function seatGame() {
  const { matchID } = await post("create", { numPlayers: 4, setupData: { people } });
  const seats = [];
  for (let seat = 0; seat < people; seat++) {
    const playerID = String(seat);
    const joined = await post(`${matchID}/join`, { playerID, playerName: `Player${seat}` });
    seats.push({ matchID, playerID, credentials: joined.playerCredentials });
  }
  // Only once all have joined: storing a connection can overwrite a join made at the same time.
  for (const seat of seats) {
    seat.socket = io(`${url}/cheat`, { transports: ["websocket"], forceNew: true });
    seat.socket.emit("sync", matchID, seat.playerID, seat.credentials, 4);
    [, { state: seat.state }] = await once(seat.socket, "sync");
  }
  return seats;
}

// The same choices as tests/support/client.py: some_move.
function choose(G) {
  if (G.claimed) return { type: Math.random() < 0.1 ? "doubt" : "letGo", args: [] };
  const truth = matching(G.hand, required(G));
  const any = G.hand[Math.floor(Math.random() * G.hand.length)];
  return { type: "play", args: [truth.length ? truth : [any]] };
}

async function play(seats) {
  let moves = 0;
  for (; moves < maxMoves && !seats[0].state.ctx.gameover; moves++) {
    const { G } = seats[0].state;
    const { matchID, playerID, credentials, socket, state } = seats[G.waiting[0] ?? G.seat];
    const delivered = seats.map(async (seat) => ([, seat.state] = await once(seat.socket, "update")));
    const action = { type: "MAKE_MOVE", payload: { ...choose(state.G), playerID, credentials } };
    socket.emit("update", action, state._stateID, matchID, playerID);
    await Promise.all(delivered);
  }
  return moves;
}

async function main() {
  setTimeout(() => process.exit(1), 120_000);
  const queue = [];
  while (queue.length < games) queue.push(await seatGame());
  console.log("ready");
  await once(process.stdin, "data");
  let moves = 0;
  const lane = async () => {
    while (queue.length) {
      const made = await play(queue.pop());
      moves += made;
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  console.log(moves);
  await once(process.stdin, "end");
  process.exit();
}

main();
