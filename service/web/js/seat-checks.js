// Keeps the saved seats true. A restore of the service's database can take a seat away, or set a
// finished game running again, so what was saved is only trusted until the service can be asked.

import { attempt, load, Problem } from "./api/client.js";
import { PLAIN_WORDS } from "./api/refusals.js";
import { savedSeat, savedSeats, updateSeat } from "./saved.js";
import { toast } from "./ui/notices.js";

// A restore loses only the latest play, so older seats are not worth a request each.
const CHECKED_SEATS = 3;

const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** Save whether there is still a game to go back to. */
export function noteSeat({ id, result, you }) {
  const over = Boolean(result) || !you;
  const saved = savedSeat(id);
  if (saved?.over !== over || saved.gone) updateSeat(id, { over, gone: false });
}

// The token is kept, because a later restore may bring the seat back.
const noteGone = (id) => updateSeat(id, { over: true, gone: true });

async function check(id, viewOnItsWay) {
  try {
    noteSeat(await viewOnItsWay);
  } catch (problem) {
    if (problem.code !== "token_invalid") throw problem;
    noteGone(id);
  }
}

/** Whether this saved seat is in a game that is not over, by the service's word. */
export async function isInPlay({ id, token }, signal) {
  await check(id, load(gamePath(id), { token, signal }));
  return !savedSeat(id).over;
}

/** Bring the newest seats up to date. A seat that cannot be checked just now stays as it was. */
export function checkNewestSeats(signal) {
  const newest = savedSeats().slice(0, CHECKED_SEATS);
  const checks = newest
    .filter(({ gone }) => !gone)
    .map(({ id, token }) => check(id, attempt("GET", gamePath(id), { token, signal })));
  return Promise.allSettled(checks);
}

/** The service no longer knows this seat. Offer to join again if its room is open, or throw. */
export async function recoverSeat(id, signal) {
  noteGone(id);
  const invite = savedSeat(id)?.invite;
  const room = invite && (await load(`invites/${invite}`, { signal }).catch(() => undefined));
  if (room?.status !== "lobby" || signal.aborted) throw new Problem({ code: "seat_gone" });
  toast(PLAIN_WORDS.seat_lost);
  location.replace(`#join=${invite}`);
}
