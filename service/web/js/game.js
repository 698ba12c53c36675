// One game from lobby to standings: follows it, and shows whichever screen its status calls for.

import { loadOptions } from "./api/client.js";
import { PLAIN_WORDS } from "./api/refusals.js";
import { Session } from "./api/session.js";
import { createLobby } from "./room/lobby.js";
import { tokenFor } from "./saved.js";
import { noteSeat, recoverSeat } from "./seat-checks.js";
import { createPause } from "./table/pause.js";
import { createTable } from "./table/table.js";
import { announce, toast } from "./ui/notices.js";
import { showScreen } from "./ui/screen.js";
import { narrate } from "./narration.js";

const MOST_ANNOUNCED = 12;

export async function gameScreen(route, signal) {
  const id = route.get("game");
  const session = new Session(id, tokenFor(route), signal);
  const options = await loadOptions(signal);
  const pause = createPause(session, signal);
  let create, screen, showing;

  function show(view, events, restored) {
    const wanted = view.status === "lobby" ? createLobby : createTable;
    // After a restore the screen is built again, so that no animation or lifted card outlives it.
    if (wanted !== create || restored) {
      showing?.abort();
      showing = new AbortController();
      create = wanted;
      const whileShown = AbortSignal.any([signal, showing.signal]);
      screen = create({ session, options, route, pause, signal: whileShown });
      showScreen(screen.element);
    }
    if (restored) {
      pause.reset();
      toast(PLAIN_WORDS.restored);
    }
    screen.update(view, events);
    announce(events.slice(-MOST_ANNOUNCED).map((event) => narrate(event, view)));
    if (!route.has("watch")) noteSeat(view);
  }

  try {
    await session.follow(show);
  } catch (problem) {
    showing?.abort();
    if (problem.code !== "token_invalid" || route.has("watch")) throw problem;
    await recoverSeat(id, signal);
  }
}
