// One game from lobby to standings: follows it, and shows whichever screen its status calls for.

import { loadOptions } from "./api/client.js";
import { Session } from "./api/session.js";
import { createLobby } from "./room/lobby.js";
import { tokenFor, updateSeat } from "./saved.js";
import { createTable } from "./table/table.js";
import { announce } from "./ui/notices.js";
import { showScreen } from "./ui/screen.js";
import { narrate } from "./narration.js";

const MOST_ANNOUNCED = 12;

export async function gameScreen(route, signal) {
  const session = new Session(route.get("game"), tokenFor(route), signal);
  const options = await loadOptions(signal);
  let create, screen;

  await session.follow((view, events) => {
    const wanted = view.status === "lobby" ? createLobby : createTable;
    if (wanted !== create) {
      create = wanted;
      screen = create({ session, options, route, signal });
      showScreen(screen.element);
    }
    screen.update(view, events);
    announce(events.slice(-MOST_ANNOUNCED).map((event) => narrate(event, view)));
    if (!route.has("watch") && (view.result || !view.you)) updateSeat(view.id, { over: true });
  });
}
