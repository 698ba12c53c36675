// The dialog behind the table's menu button.

import { leaveButton, removeButton, watchLink } from "../room/membership.js";
import { roster } from "../room/roster.js";
import { savedSeat } from "../saved.js";
import { openHowToPlay } from "../setup/how-to-play.js";
import { rulesSummary } from "../setup/rules.js";
import { button, h } from "../ui/dom.js";
import { isHost } from "../ui/players.js";
import { openDialog } from "../ui/screen.js";

function confirmLeaving(session) {
  const consequence = session.view.lobby
    ? "A CPU will play your cards, and you cannot take them back."
    : "The game will end with no winner.";
  openDialog("Leave this game?", h("p", consequence), leaveButton(session, ".danger", "Leave"));
}

function absentees(session, close) {
  const { view } = session;
  const seats = view.seats.filter((seat) => seat.missed_turns && seat.seat !== view.you.seat);
  if (!seats.length) return undefined;
  const list = roster({ ...view, seats }, (seat) => removeButton(session, seat));
  list.addEventListener("click", (event) => event.target.closest("button") && close());
  return [h("h3", "Missed their last turn"), list];
}

export function openMenu(session, options) {
  const { view } = session;
  const seated = view.you && view.status === "playing";
  // A paused solo game's own timing says "no limit".
  const timing = (!view.lobby && savedSeat(view.id)?.timing) || view.timing;
  const dialog = openDialog(
    seated && !view.lobby ? "Paused" : "This game",
    rulesSummary({ rules: view.rules, timing }, options),
    view.watch_token && watchLink(view),
    seated && isHost(view) && absentees(session, () => dialog.close()),
    button("", openHowToPlay, "How to play"),
    seated && button(".quiet", () => confirmLeaving(session), "Leave the game"),
  );
}
