// Keeps the saved seats true. Games go on while the page is closed, and a restore of the service's
// database can take a seat away, so what was saved is only trusted until the service can be asked.

import { inviteLink } from "./addresses.js";
import { attempt, gamePath, load, unless } from "./api/client.js";
import { Problem } from "./api/problem.js";
import { addSeat, invitesOf, savedSeat, savedSeats, updateSeat } from "./saved.js";
import { named } from "./words.js";

// A restore loses only the latest play, so older finished games are not worth a request each.
const CHECKED_SEATS = 3;
const KEPT_INVITES = 10;

/** How this player lost their seat, if these events say: `left` or `removed`. */
function departureIn(events, player) {
  const event = events.findLast(({ type, player_id }) => type === "left" && player_id === player);
  return event && (event.reason ?? "left");
}

/** What the list of games on the first screen says about this one. */
function summaryOf({ status, kind, lobby, dealer, seats, turn, you }, player) {
  const others = seats.filter((seat) => seat.player_id !== player);
  return {
    status,
    kind,
    isRoom: lobby,
    wasDealtIn: dealer !== undefined && others.length < seats.length,
    people: others.filter((seat) => seat.kind === "human" || seat.left).map(named),
    players: seats.length,
    place: you && seats[you.seat].place,
    yourMove: Boolean(you && turn?.waiting_for.includes(you.seat)),
  };
}

/** Save what a view says about the seat whose token fetched it. */
export function noteSeat(view) {
  const saved = savedSeat(view.id);
  if (!saved) return;
  const player = view.you?.player_id ?? saved.player;
  const [invite, ...oldInvites] = new Set([view.invite_code, ...invitesOf(saved)].filter(Boolean));
  updateSeat(view.id, {
    over: Boolean(view.result) || !view.you,
    gone: false,
    departure: view.you ? undefined : (departureIn(view.events, player) ?? saved.departure),
    player,
    profile: view.seats[view.you?.seat]?.profile_id ?? saved.profile,
    watch: view.watch_token,
    invite,
    oldInvites: oldInvites.slice(0, KEPT_INVITES),
    summary: summaryOf(view, player),
  });
}

/** Keep the seat that a create, join or rematch answered with. */
export function keepSeat({ token, game }, timing = game.timing) {
  addSeat({ id: game.id, timing, at: Date.now(), ...savedSeat(game.id), token, stopped: false });
  noteSeat(game);
}

// The token is kept, because a later restore may bring the seat back.
const noteGone = (id) => updateSeat(id, { over: true, gone: true });

/** A seat that was lost while the page was closed: only the game's log says how. */
async function findDeparture({ id, token, player }, get) {
  let departure, view;
  do {
    view = await get(`${gamePath(id)}?after=${view?.cursor ?? 0}`, token);
    departure = departureIn(view.events, player) ?? departure;
  } while (view.cursor < view.version);
  if (!view.you) updateSeat(id, { departure: departure ?? "left" });
}

async function check({ id, token }, get) {
  try {
    const view = await get(gamePath(id), token);
    noteSeat(view);
    const seat = savedSeat(id);
    if (seat && !view.you && !seat.departure) await findDeparture(seat, get);
  } catch (problem) {
    if (problem.code !== "token_invalid") throw problem;
    noteGone(id);
  }
}

/** Bring one saved seat up to date, however long the service takes to answer. */
export const checkSeat = (seat, signal) =>
  check(seat, (path, token) => load(path, { token, signal }));

/** Bring up to date the seats that may have changed, and call `onChecked` after each. */
export async function checkSeats(onChecked, signal) {
  const doubtful = savedSeats().filter(
    (seat, index) => !seat.gone && (index < CHECKED_SEATS || !seat.over || !seat.summary),
  );
  for (const seat of doubtful) {
    try {
      await check(seat, (path, token) => attempt("GET", path, { token, signal }));
    } catch {
      return; // The service is out of reach or busy, so the seats stay as they were.
    }
    onChecked();
  }
}

/** The service no longer knows this seat. Offer to join again if its room is open, or throw. */
export async function recoverSeat(id, signal) {
  noteGone(id);
  for (const invite of invitesOf(savedSeat(id) ?? {})) {
    const room = await load(`invites/${invite}`, { signal }).catch(unless("not_found"));
    if (room?.status !== "lobby" || signal.aborted) continue;
    return location.replace(inviteLink(invite));
  }
  throw new Problem({ code: "seat_gone" });
}
