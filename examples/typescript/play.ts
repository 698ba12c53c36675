// Plays one game of I Doubt It on the generated client: solo, or in the room that --join names.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import {
  type Admission,
  Configuration,
  type Game,
  GamesApi,
  InvitesApi,
  MovesApi,
  ProblemFromJSON,
  ResponseError,
} from "../../build/clients/typescript";

const WAIT_SECONDS = 25;
const ATTEMPTS = 8;

class Refused extends Error {
  constructor(
    detail: string,
    readonly status: number,
  ) {
    super(detail);
  }
}

/** Sends the very same request until it is answered. The service applies it at most once. */
async function call<T>(send: (init: RequestInit) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    let seconds = 0.05 * 2 ** attempt;
    try {
      return await send({ signal: AbortSignal.timeout((WAIT_SECONDS + 10) * 1000) });
    } catch (error) {
      if (error instanceof ResponseError) {
        const { status, headers } = error.response;
        if (status < 500 && status !== 408 && status !== 429) {
          throw new Refused(ProblemFromJSON(await error.response.json()).detail, status);
        }
        seconds = Number(headers.get("Retry-After") ?? 1);
      }
      if (attempt === ATTEMPTS) throw new Error(`The service is not answering: ${error}`);
    }
    await sleep(seconds * 1000);
  }
}

function sitDown(basePath: string, name: string, code?: string): Promise<Admission> {
  const anyone = new Configuration({ basePath });
  const idempotencyKey = crypto.randomUUID();
  const newGame = { name, timing: { challengeSeconds: 0 } };
  return call((init) =>
    code
      ? new InvitesApi(anyone).joinRoom({ code, idempotencyKey, newPlayer: { name } }, init)
      : new GamesApi(anyone).createGame({ idempotencyKey, newGame }, init),
  );
}

/** Honest when it can be, and doubting what cannot be true. */
function move(moves: MovesApi, game: Game, init: RequestInit): Promise<Game> {
  const { number: turn, seat, rank, claim } = game.turn!;
  const { hand } = game.you!;
  const since = { gameId: game.id, after: game.cursor };
  if (!claim) {
    const honest = hand.filter((card) => card.slice(0, -1) === rank || card === "JOKER");
    const cards = honest.length ? honest.slice(0, game.rules.maxCards || undefined) : [hand[0]];
    return moves.playCards({ ...since, play: { turn, cards } }, init);
  }
  const held = hand.filter((card) => card.slice(0, -1) === claim.rank).length;
  const impossible = held + claim.count > 4 * game.rules.decks + game.rules.jokers;
  const wouldWin = game.seats[seat].cardCount === 0;
  const request = { ...since, turnMove: { turn } };
  return impossible || wouldWin ? moves.doubt(request, init) : moves.letGo(request, init);
}

function narrate({ events, seats }: Game): void {
  for (const { type, seat, count, rank, lie } of events) {
    if (type === "played") console.log(`${seats[seat!].name} claims ${count} x ${rank}`);
    if (type === "doubted")
      console.log(`${seats[seat!].name} doubts it: ${lie ? "a lie" : "true"}`);
  }
}

async function play(basePath: string, { token, game }: Admission): Promise<void> {
  const seated = new Configuration({ basePath, accessToken: token });
  const games = new GamesApi(seated);
  const moves = new MovesApi(seated);
  const look = (wait?: number) =>
    call((init) => games.getGame({ gameId: game.id, after: game.cursor, wait }, init));

  while (["lobby", "playing"].includes(game.status) || game.cursor < game.version) {
    if (game.you?.actions.some((action) => action === "play" || action === "doubt")) {
      game = await call((init) => move(moves, game, init)).catch((error) => {
        if (error instanceof Refused && error.status === 409) return look(); // the game moved on
        throw error;
      });
    } else {
      game = await look(WAIT_SECONDS);
    }
    narrate(game);
  }
  const winners = game.result!.winners.map((seat) => game.seats[seat].name);
  console.log(`Game over (${game.result!.reason}). Won by: ${winners.join(", ")}`);
}

const { url, name, join } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:8000" },
    name: { type: "string", default: "TypeScript" },
    join: { type: "string" },
  },
}).values;

sitDown(url, name, join)
  .then((admission) => play(url, admission))
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
