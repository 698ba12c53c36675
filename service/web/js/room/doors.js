// Works out what an invite code means for this browser now. The code may be from any game of a
// series, and the person may already have a seat in it.

import { gameLink } from "../addresses.js";
import { load, unless } from "../api/client.js";
import { Problem } from "../api/problem.js";
import { loadSeries } from "../api/series.js";
import { invitesOf, savedSeat, savedSeats, savedTickets } from "../saved.js";
import { checkSeat } from "../seat-checks.js";
import { isOver, placeIn } from "../series/place.js";
import { finishJoin, playOn } from "../series/seating.js";

const ask = (path, signal) => load(`invites/${path}`, { signal }).catch(unless("not_found"));

/** A seat of our own finds the series even when its code has since been changed. */
async function seriesBySeat(code, signal) {
  const seat = savedSeats().find((seat) => invitesOf(seat).includes(code));
  if (!seat) return undefined;
  await checkSeat(seat, signal);
  return savedSeat(seat.id).gone ? undefined : loadSeries(seat.id, seat.token, signal);
}

/** Where someone who belongs to the series goes. Gives nothing for anyone else. */
async function linkForPlayer(series, signal) {
  const { last, ticket } = placeIn(series);
  if (last) await checkSeat(last, signal);
  if (ticket?.sent) await finishJoin(ticket);
  const { seat, pass, newest } = placeIn(series);
  if (!seat && !pass) return undefined;
  // Opening a link must not start a rematch, so after the last game it leads to the standings.
  if (seat || isOver(newest)) return gameLink(newest);
  return playOn(series).catch(unless("removed", "invite_needed"));
}

function stateOf(room, door) {
  if (room.open_seats > 0) return savedSeat(door.id)?.gone ? "lost" : "open";
  if (room.status === "lobby") return "full";
  if (door.status === "lobby") return "closed";
  return door.status === "playing" ? "playing" : "between";
}

/**
 * Gives `{link}` if there is somewhere to go at once. Otherwise it gives `{state, series, code,
 * room}`, where `room` is the preview of the lobby that `code` opens, if there is one.
 */
export async function doorFor(typed, signal) {
  const unanswered = savedTickets().find(({ sent }) => sent?.code === typed);
  if (unanswered) await finishJoin(unanswered);
  let series = await seriesBySeat(typed, signal);
  let link = series && (await linkForPlayer(series, signal));
  if (link) return { link };
  const isRemoved = () => placeIn(series).removed && placeIn(series).invites.includes(typed);
  if (series && isRemoved()) return { state: "removed", series };

  const door = await ask(`${typed}/latest`, signal);
  if (!door) throw new Problem({ code: (await ask(typed, signal)) ? "series_over" : "no_invite" });
  if (!series) {
    series = await loadSeries(door.id, door.watch_token, signal);
    link = await linkForPlayer(series, signal);
    if (link) return { link };
  }
  const code = door.invite_code ?? typed;
  const room = await ask(code, signal);
  if (!room) throw new Problem({ code: "no_invite" });
  const state = stateOf(room, door);
  return { state, series, code, room: room.status === "lobby" ? room : undefined };
}
