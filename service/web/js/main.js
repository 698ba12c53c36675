// Picks the screen from the URL. Routes are in the part after `#`, which browsers never send, so
// no invite code or token reaches a server's log through a link.

import { explain } from "./api/refusals.js";
import { gameScreen } from "./game.js";
import { replayScreen } from "./replay/replay.js";
import { joinScreen } from "./room/join.js";
import { homeScreen } from "./setup/home.js";
import { showConnection } from "./ui/notices.js";
import { deadEnd, showScreen } from "./ui/screen.js";

let visit = new AbortController();

function screenFor(route) {
  if (route.has("join")) return joinScreen;
  if (route.has("replay")) return replayScreen;
  return route.has("game") ? gameScreen : homeScreen;
}

async function navigate() {
  visit.abort();
  visit = new AbortController();
  showConnection("");
  const { signal } = visit;
  const route = new URLSearchParams(location.hash.slice(1));
  try {
    await screenFor(route)(route, signal);
  } catch (error) {
    if (signal.aborted) return;
    showConnection("");
    showScreen(deadEnd(explain(error)));
  }
}

addEventListener("hashchange", navigate);
navigate();
