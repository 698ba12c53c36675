// The dialog behind the table's menu button.

import { leaveButton, removeButton, watchLink } from "../room/membership.js";
import { roster } from "../room/roster.js";
import { savedSeat } from "../saved.js";
import { openHowToPlay } from "../setup/how-to-play.js";
import { rulesSummary } from "../setup/rules.js";
import { button, fill, h, whenChanged } from "../ui/dom.js";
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

export function openMenu(session, options, pause, signal) {
  const { view } = session;
  const seated = view.you && view.status === "playing";
  const summary = h("div.stack");
  const dialog = openDialog(
    "This game",
    summary,
    view.watch_token && watchLink(view),
    seated && isHost(view) && absentees(session, () => dialog.close()),
    button("", openHowToPlay, "How to play"),
    seated && button(".quiet", () => confirmLeaving(session), "Leave the game"),
  );

  const draw = whenChanged((paused, note) => {
    dialog.ariaLabel = dialog.querySelector("h2").textContent = paused ? "Paused" : "This game";
    // During a pause the game's own timing says "no limit", so show the one that will come back.
    const timing = (!view.lobby && !note && savedSeat(view.id)?.timing) || session.view.timing;
    const rules = rulesSummary({ rules: view.rules, timing }, options);
    fill(summary, note && h("p", { role: "alert" }, note), rules);
  });
  const redraw = () => draw(seated && !view.lobby && pause.isPaused(), pause.limitNote());
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  pause.watch(redraw, AbortSignal.any([signal, open.signal]));
  redraw();
}
