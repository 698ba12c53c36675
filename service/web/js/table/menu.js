// The dialog behind the table's menu button.

import { commitmentNote } from "../fairness/commitment.js";
import { confirmLeaving, removeButton, watchLink } from "../room/membership.js";
import { createMuteAndReport } from "../room/mute-and-report.js";
import { roster } from "../room/roster.js";
import { savedSeat } from "../saved.js";
import { openHowToPlay } from "../setup/how-to-play.js";
import { rulesSummary } from "../setup/rules.js";
import { button, fill, h, whenChanged } from "../ui/dom.js";
import { isHost } from "../ui/players.js";
import { openDialog } from "../ui/screen.js";
import { alertsSwitch } from "./alerts.js";

/** Those whom the host may remove. The list follows the game, which goes on behind the menu. */
function createAbsentees(session, onRemoved) {
  const element = h("div.stack");
  const drawSeats = whenChanged((seats) => {
    const list = roster({ seats }, (seat) => removeButton(session, seat, onRemoved));
    element.hidden = !seats.length;
    fill(element, h("h3", "Missed their last turn"), list);
  });
  function draw() {
    const { view } = session;
    const removable = ({ missed_turns, seat }) => missed_turns && seat !== view.you.seat;
    drawSeats(view.turn && isHost(view) ? view.seats.filter(removable) : []);
  }
  return { element, draw };
}

export function openMenu(session, options, pause, signal) {
  const { view } = session;
  const seated = view.you && view.status === "playing";
  const summary = h("div.stack");
  const absentees = createAbsentees(session, () => dialog.close());
  const muteAndReport = createMuteAndReport(session);
  const dialog = openDialog(
    "This game",
    summary,
    view.watch_token && watchLink(view),
    absentees.element,
    muteAndReport.element,
    seated && alertsSwitch(),
    commitmentNote(view),
    button("", () => openHowToPlay(view.rules), "How to play"),
    seated && button(".quiet", () => confirmLeaving(session), "Leave the game"),
  );

  const draw = whenChanged((paused, note) => {
    dialog.ariaLabel = dialog.querySelector("h2").textContent = paused ? "Paused" : "This game";
    // During a pause the game's own timing says "no limit", so show the one that will come back.
    const timing = (!view.lobby && !note && savedSeat(view.id)?.timing) || session.view.timing;
    const rules = rulesSummary({ rules: view.rules, timing }, options);
    fill(summary, note && h("p", { role: "alert" }, note), rules);
  });
  function redraw() {
    draw(seated && !view.lobby && pause.isPaused(), pause.limitNote());
    absentees.draw();
    muteAndReport.draw();
  }
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  pause.watch(redraw, AbortSignal.any([signal, open.signal]));
  redraw();
}
