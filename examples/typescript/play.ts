// Plays one game of I Doubt It on the generated client: solo, in a room, or in a match.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import {
  type Admission,
  Configuration,
  type Game,
  GamesApi,
  InvitesApi,
  MatchesApi,
  MovesApi,
  type Problem,
  ProblemFromJSON,
  ProfilesApi,
  ResponseError,
} from "../../build/clients/typescript";
import { HeldBack, streamViews } from "./stream";

const WAIT_SECONDS = 25;
const ATTEMPTS = 30; // about three minutes of trying, which outlasts a restart or a failover
const LONGEST_BACK_OFF_SECONDS = 4;
// A move picked from the view gets one of these only if the game has changed since that view.
const STALE_MOVE_CODES = ["cards_not_in_hand", "too_many_cards"];

class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** The service's reason for refusing. Any other error is thrown on. */
function problemOf(error: unknown): Problem {
  if (error instanceof Refused) return error.problem;
  throw error;
}

/** Sends the very same request until it is answered. The service applies it at most once. */
async function call<T>(send: (init: RequestInit) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    let seconds = Math.min(0.05 * 2 ** attempt, LONGEST_BACK_OFF_SECONDS);
    try {
      return await send({ signal: AbortSignal.timeout((WAIT_SECONDS + 10) * 1000) });
    } catch (error) {
      if (error instanceof ResponseError) {
        const { status, headers } = error.response;
        if (status < 500 && status !== 408 && status !== 429) {
          throw new Refused(ProblemFromJSON(await error.response.json()));
        }
        seconds = Math.max(seconds, Number(headers.get("Retry-After")) || 0);
      }
      if (attempt === ATTEMPTS) throw new Error(`The service is not answering: ${error}`);
      // The random share keeps players who were refused together from coming back together.
      seconds *= 1 + Math.random();
      console.error(`Trying again in ${seconds.toFixed(3)} s: ${error}`);
    }
    await sleep(seconds * 1000);
  }
}

function sitDown(basePath: string, name: string, idempotencyKey: string, code?: string) {
  const anyone = new Configuration({ basePath });
  const newGame = { name, timing: { challengeSeconds: 0 } };
  return call((init) =>
    code
      ? new InvitesApi(anyone).joinRoom({ code, idempotencyKey, newPlayer: { name } }, init)
      : new GamesApi(anyone).createGame({ idempotencyKey, newGame }, init),
  );
}

/** Sends the next move. It lies only when it must. */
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

  let stream: AsyncGenerator<Game> | undefined;
  let mustPoll = false;

  async function closeStream(): Promise<void> {
    await stream?.return(undefined);
    stream = undefined;
  }

  /** Waits on the stream. If it ends, one poll finds out why before it is opened again. */
  async function news(): Promise<Game> {
    try {
      while (!mustPoll) {
        const { done, value } = await (stream ??= streamViews(games, game)).next();
        if (done) break;
        // The answers to our moves have brought some of its events already.
        const events = value.events.filter(({ seq }) => seq > game.cursor);
        if (events.length) return { ...value, events };
      }
    } catch (error) {
      mustPoll = error instanceof HeldBack;
      if (mustPoll) console.error("Something holds the stream back, so we poll instead.");
    }
    await closeStream();
    return look(WAIT_SECONDS);
  }

  /** Makes a move if one is due, or else waits for something to happen. */
  function nextView(): Promise<Game> {
    const due = game.you?.actions.some((action) => action === "play" || action === "doubt");
    if (!due) return news();
    return call((init) => move(moves, game, init)).catch((error) => {
      const { status, code } = problemOf(error);
      if (status !== 409 && !STALE_MOVE_CODES.includes(code)) throw error;
      return look(); // the game moved on first
    });
  }

  try {
    while (["lobby", "playing"].includes(game.status) || game.cursor < game.version) {
      game = await nextView().catch(async (error) => {
        if (problemOf(error).errors?.[0]?.field !== "after") throw error;
        // The database was restored, and our cursor is past its last event. Ask without one.
        console.log("The service lost the latest moves, so the game goes on from an earlier point.");
        await closeStream();
        return call((init) => games.getGame({ gameId: game.id }, init));
      });
      narrate(game);
    }
  } finally {
    await closeStream();
  }
  const winners = game.result!.winners.map((seat) => game.seats[seat].name);
  console.log(`Game over (${game.result!.reason}). Won by: ${winners.join(", ")}`);
}

async function sitDownAndPlay(basePath: string, name: string, code?: string): Promise<void> {
  const idempotencyKey = crypto.randomUUID();
  for (;;) {
    const admission = await sitDown(basePath, name, idempotencyKey, code);
    try {
      return await play(basePath, admission);
    } catch (error) {
      if (problemOf(error).code !== "token_invalid") throw error;
      // The database was restored from before we sat down.
      console.log("The service lost this seat, so we are asking for it again.");
    }
  }
}

/** A real app would keep the profile's token, and make a profile only once. */
async function playAMatch(basePath: string, name: string): Promise<void> {
  const anyone = new ProfilesApi(new Configuration({ basePath }));
  const request = { idempotencyKey: crypto.randomUUID(), profileName: { name } };
  const { token } = await call((init) => anyone.createProfile(request, init));
  const me = new Configuration({ basePath, accessToken: token });
  // A retry gets the same seat, so it needs no key.
  await play(basePath, await call((init) => new MatchesApi(me).findMatch({}, init)));
  const { rating } = await call((init) => new ProfilesApi(me).getProfile(init));
  console.log(`Rating: ${rating}`);
}

const { url, name, join, match } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:8000" },
    name: { type: "string", default: "TypeScript" },
    join: { type: "string" },
    match: { type: "boolean" },
  },
}).values;

(match ? playAMatch(url, name) : sitDownAndPlay(url, name, join)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
