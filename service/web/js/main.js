// Picks the screen from the URL. Routes are in the part after `#`, which browsers never send, so
// no invite code or token reaches a server's log through a link.

import { explain } from "./api/refusals.js";
import { gameScreen } from "./game.js";
import { leaderboardScreen } from "./match/leaderboard.js";
import { profileScreen } from "./profile/screen.js";
import { replayScreen } from "./replay/replay.js";
import { joinScreen } from "./room/join.js";
import { findSeat } from "./seat-links.js";
import { completeAddress } from "./series/links.js";
import { homeScreen } from "./setup/home.js";
import { clearNews, showConnection } from "./ui/notices.js";
import { deadEnd, showScreen } from "./ui/screen.js";

let visit = new AbortController();
let replayed;

function screenFor(route) {
  if (route.has("join")) return joinScreen;
  if (route.has("profile")) return profileScreen;
  if (route.has("leaderboard")) return leaderboardScreen;
  if (route.has("replay")) return replayScreen;
  return route.has("game") ? gameScreen : homeScreen;
}

async function navigate() {
  visit.abort();
  visit = new AbortController();
  showConnection("");
  clearNews();
  const { signal } = visit;
  const route = new URLSearchParams(location.hash.slice(1));
  // The way back from a replay is to its own game, even if a later one is being played.
  if (replayed && replayed === route.get("game")) route.set("standings", "");
  replayed = route.has("replay") && route.get("game");
  try {
    if (route.has("game")) {
      await findSeat(route, signal);
      await completeAddress(route, signal);
    }
    if (!signal.aborted) await screenFor(route)(route, signal);
  } catch (error) {
    if (signal.aborted) return;
    showConnection("");
    showScreen(deadEnd(explain(error)));
  }
}

addEventListener("hashchange", navigate);
navigate();
