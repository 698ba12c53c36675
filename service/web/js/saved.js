// What this browser remembers: its seats, the rooms that it has no seat in yet, and the last set-up.

import { idempotencyKey } from "./api/keys.js";
import { Problem } from "./api/problem.js";
import { read, readList, write } from "./storage.js";

export const MOST_SEATS = 30;
const MOST_TICKETS = 10;

export const preferences = () => read("preferences", {});

export const prefer = (choices) => write("preferences", { ...preferences(), ...choices });

/**
 * This browser's seats, newest first. Only `id`, `token` and `timing` are sure to be there, since
 * an earlier release saved little else. `seat-checks.js` keeps the rest up to date.
 */
export const savedSeats = () => readList("seats");

export const savedSeat = (id) => savedSeats().find((seat) => seat.id === id);

export function updateSeat(id, fields) {
  const before = savedSeats();
  const after = before.map((seat) => (seat.id === id ? { ...seat, ...fields } : seat));
  // Most views change nothing, and a needless write could undo another tab's.
  if (JSON.stringify(after) !== JSON.stringify(before)) write("seats", after);
}

/** Save a seat as the newest. A finished game makes room for it before a running one does. */
export function addSeat(seat) {
  const others = savedSeats().filter(({ id }) => id !== seat.id);
  while (others.length >= MOST_SEATS) {
    others.splice(
      others.findLastIndex(({ over }) => over),
      1,
    );
  }
  write("seats", [seat, ...others]);
}

export function dropSeats(isUnwanted) {
  write(
    "seats",
    savedSeats().filter((seat) => !isUnwanted(seat)),
  );
}

export const isRoom = (seat) => seat.summary?.isRoom ?? Boolean(seat.invite);

/** Every invite code that this seat's room has been seen to have, the newest first. */
export const invitesOf = (seat) => [seat.invite, ...(seat.oldInvites ?? [])].filter(Boolean);

/** The token to open a link with: this browser's seat if it has one, else the link's own. */
export function tokenFor(route) {
  const seat = savedSeat(route.get("game"));
  const token = (seat?.gone && route.get("watch")) || (seat?.token ?? route.get("watch"));
  if (!token) throw new Problem({ code: "no_seat" });
  return token;
}

/**
 * A ticket is kept for a series that this person may want a seat in. It has the `id` of one of its
 * games, their `invite`, and whether they are `waiting` to be seated. All tabs join with its `key`,
 * and a join that is not yet answered is in `sent`, so that one person takes only one seat.
 */
export const savedTickets = () => readList("tickets");

export function saveTicket(id, fields) {
  const tickets = savedTickets();
  const ticket = tickets.find((it) => it.id === id) ?? { id, key: idempotencyKey() };
  const others = tickets.filter((it) => it !== ticket);
  write("tickets", [{ ...ticket, ...fields }, ...others].slice(0, MOST_TICKETS));
}

export function dropTicket(id) {
  write(
    "tickets",
    savedTickets().filter((ticket) => ticket.id !== id),
  );
}
