// Leaving a game, removing someone from it, and letting others look on.

import { oneAtATime } from "../api/refusals.js";
import { updateSeat } from "../saved.js";
import { button } from "../ui/dom.js";
import { shareLink } from "../ui/fields.js";
import { iconButton } from "../ui/screen.js";

const remove = (session, playerId) => session.ask("DELETE", `/players/${playerId}`);

export const removeButton = (session, { name, player_id }) =>
  iconButton(
    "close",
    `Remove ${name}`,
    oneAtATime(() => remove(session, player_id)),
  );

export function leaveButton(session, classes, label) {
  async function leave() {
    const { id, you } = session.view;
    await remove(session, you.player_id);
    updateSeat(id, { over: true });
    location.hash = "";
  }
  return button(classes, oneAtATime(leave), label);
}

export function watchLink({ id, watch_token }) {
  const route = new URLSearchParams({ game: id, watch: watch_token });
  return shareLink("Watch link: shows no hands", new URL(`#${route}`, location).href);
}
