// Where this browser stands in a series, worked out from its saved seats and tickets.

import { invitesOf, savedSeats, savedTickets, saveTicket } from "../saved.js";

export const isOver = ({ status }) => status !== "lobby" && status !== "playing";

export function placeIn({ games }) {
  const ids = games.map(({ id }) => id).reverse();
  const newest = games.at(-1);
  // The ticket is read first, because another tab saves a seat before it drops the ticket.
  const ticket = savedTickets().find(({ id }) => ids.includes(id));
  const saved = savedSeats().filter(({ gone }) => !gone);
  const seats = ids.flatMap((id) => saved.filter((seat) => seat.id === id));
  const [last] = seats;
  const removed = last?.departure === "removed";
  // Getting up from a lobby keeps a player's part in the series. Any other departure ends it.
  const pass = seats.find((seat) => seat.departure !== "left" || seat.summary?.wasDealtIn);
  return {
    newest,
    ticket,
    /** The seat in the latest game that this browser has sat in, even if it was given up. */
    last,
    removed,
    /** The seat that it holds in the newest game. */
    seat: last?.id === newest.id && !last.departure ? last : undefined,
    /** A seat whose token can ask for a rematch, which seats its holder as the same player. */
    pass: pass?.departure ? undefined : pass,
    /** A code that may seat it as a newcomer. */
    invite: ticket?.invite ?? (removed ? undefined : seats.find((seat) => seat.invite)?.invite),
    /** Every code that its own seats have seen. */
    invites: seats.flatMap(invitesOf),
  };
}

/** Change the series' ticket, or make it. */
export function markTicket(series, fields) {
  const { ticket, newest } = placeIn(series);
  saveTicket(ticket?.id ?? newest.id, fields);
}
