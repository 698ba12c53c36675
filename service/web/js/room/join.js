// Where an invite link leads.

import { askForSeat, load, loadOptions, Problem } from "../api/client.js";
import { oneAtATime } from "../api/refusals.js";
import { prefer, preferences, savedSeats, takeSeat } from "../saved.js";
import { isInPlay } from "../seat-checks.js";
import { rulesSummary } from "../setup/rules.js";
import { h } from "../ui/dom.js";
import { field, nameInput } from "../ui/fields.js";
import { deadEnd, showScreen, topBar } from "../ui/screen.js";
import { roster } from "./roster.js";

const plain = (code = "") => code.replace(/[^a-z0-9]/gi, "").toUpperCase();

export async function joinScreen(route, signal) {
  const code = plain(route.get("join"));
  if (!code) throw new Problem({ code: "no_invite" });
  const mine = savedSeats().find((seat) => plain(seat.invite) === code);
  if (mine && (await isInPlay(mine, signal))) return location.replace(`#game=${mine.id}`);

  const options = await loadOptions(signal);
  const room = await load(`invites/${code}`, { signal }).catch((problem) => {
    throw problem.status === 404 ? new Problem({ code: "no_invite" }) : problem;
  });
  if (room.status !== "lobby") {
    return showScreen(deadEnd("That room is closed to new players. Ask one for a watch link."));
  }

  const name = nameInput(preferences().name);
  async function join() {
    const body = { name: name.value.trim() || undefined };
    const seat = await askForSeat(`invites/${code}/join`, body);
    prefer(body);
    // Drop the invite from the history, or the Back button would lead straight into the room again.
    history.replaceState(null, "", "#");
    takeSeat(seat);
  }
  const form = h(
    "form.panel.stack",
    { onsubmit: oneAtATime(join) },
    h("h1", "You're invited"),
    field("Your name", name),
    h("button.button.primary.large", "Join"),
    h("h2", "At the table"),
    roster(room),
    rulesSummary(room, options),
  );
  showScreen(h("div.page", topBar(), h("div.narrow", form)));
  name.focus();
}
