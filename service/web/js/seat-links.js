// Seats that this browser did not take itself: one that an admin's link gives back, and one that
// its profile took on another device.

import { gamePath, load, unless } from "./api/client.js";
import { Problem } from "./api/problem.js";
import { PLAIN_WORDS } from "./api/refusals.js";
import { savedProfile } from "./profile/saved-profile.js";
import { savedSeat, updateSeat } from "./saved.js";
import { keepSeat } from "./seat-checks.js";
import { toast } from "./ui/notices.js";

const TOKEN = /^[\w-]+$/;

const open = (id, token, signal) =>
  load(gamePath(id), { token, signal }).catch(unless("token_invalid", "signed_out", "not_found"));

/** The token is tried before it is saved, so that a bad link cannot cost a good seat. */
async function takeFromLink(route, signal) {
  const [id, token] = [route.get("game"), route.get("seat")];
  route.delete("seat");
  history.replaceState(null, "", `#${route}`);
  const game = TOKEN.test(token) && (await open(id, token, signal));
  if (game?.you) keepSeat({ token, game });
  else if (savedSeat(id) && !savedSeat(id).gone) toast(PLAIN_WORDS.bad_seat_link);
  else throw new Problem({ code: "bad_seat_link" });
}

async function takeFromProfile(id, { id: profile, token }, signal) {
  const game = await open(id, token, signal);
  if (!game) return;
  keepSeat({ token, game });
  // The view of someone who has left has no `you`, so the seat is found by its link.
  const seat = game.seats.find(({ profile_id }) => profile_id === profile);
  updateSeat(id, { profile, ...(seat && { player: seat.player_id }) });
}

/** Save the seat that this address leads to, if there is one that is not saved yet. */
export async function findSeat(route, signal) {
  if (route.has("seat")) return takeFromLink(route, signal);
  const id = route.get("game");
  const [seat, profile] = [savedSeat(id), savedProfile()];
  if (profile && (!seat || seat.gone)) await takeFromProfile(id, profile, signal);
}
