// Makes sense of a link to a game, which may be any game of a series that has since moved on.

import { gameLink } from "../addresses.js";
import { unless } from "../api/client.js";
import { loadSeries } from "../api/series.js";
import { isRoom, savedSeat, savedSeats } from "../saved.js";
import { isOver } from "./place.js";

const SEARCHED_SEATS = 5;

async function watchTokenFor(id, signal) {
  const seat = savedSeat(id);
  if (seat) return seat.gone ? undefined : seat.watch;
  const rooms = savedSeats().filter((seat) => isRoom(seat) && !seat.gone);
  for (const room of rooms.slice(0, SEARCHED_SEATS)) {
    const series = await loadSeries(room.id, room.token, signal).catch(unless("token_invalid"));
    const game = series?.games.find((game) => game.id === id);
    if (game) return game.watch_token;
  }
}

/** Add the watch token to an address that lacks it, if this browser has a way to know it. */
export async function completeAddress(route, signal) {
  if (route.has("watch")) return;
  const token = await watchTokenFor(route.get("game"), signal);
  if (!token || signal.aborted) return;
  route.set("watch", token);
  history.replaceState(history.state, "", `#${route}`.replace(/=(?=&|$)/g, ""));
}

/** The address of the game that this one's players have gone on to, unless that is over too. */
export async function laterGameLink(id, token, signal) {
  const newest = (await loadSeries(id, token, signal)).games.at(-1);
  return isOver(newest) || newest.id === id ? undefined : gameLink(newest);
}
