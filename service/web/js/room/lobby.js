// A room before the deal: who is here, the invite, and the host's controls.

import { idempotencyKey } from "../api/client.js";
import { oneAtATime, tryTo } from "../api/refusals.js";
import { doubtTimes, moreOptions, rulesForm, rulesSummary } from "../setup/rules.js";
import { button, fill, h, whenChanged } from "../ui/dom.js";
import { dropDown, segmented, shareLink } from "../ui/fields.js";
import { isHost } from "../ui/players.js";
import { topBar } from "../ui/screen.js";
import { counted, humanised } from "../words.js";
import { leaveButton, removeButton } from "./membership.js";
import { reactionBar, showReactions } from "./reactions.js";
import { roster } from "./roster.js";

const TURN_TIMES = [
  [15, "15 s"],
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
];

export function createLobby({ session, options }) {
  const { limits } = options;
  const [invite, players, summary] = [h("div.stack"), h("div"), h("div")];
  const headcount = h("span.note");
  const status = h("p.note.centred", { role: "status" });
  const start = button(
    ".primary.large",
    oneAtATime(() => session.act("POST", "/start")),
    "Deal",
  );
  const leave = leaveButton(session, ".quiet", "Leave");
  const reactions = reactionBar(session, options);
  const addCpu = cpuAdder(session, options);
  const settings = hostSettings(session, options);

  const drawInvite = whenChanged((code, url) => {
    const spaced = code?.replace(/^(\w{4})(\w{4})$/, "$1 $2");
    const heading = h("h1", code ? "Invite your friends" : "You have no seat in this room");
    fill(invite, heading, code && [h("p.invite-code", spaced), shareLink("Invite link", url)]);
  });
  const drawPlayers = whenChanged((seats, you, hosting) => {
    const extra = (seat) => hosting && seat.seat !== you.seat && removeButton(session, seat);
    fill(players, roster({ seats, you }, extra));
  });

  function update(view, events) {
    const hosting = isHost(view);
    const capacity =
      view.rules.decks > 1 ? limits.max_players_two_decks : limits.max_players_one_deck;
    const missing = limits.min_players - view.seats.length;
    drawInvite(view.invite_code, view.invite_url);
    drawPlayers(view.seats, view.you, hosting);
    headcount.textContent = `${view.seats.length} of ${capacity} seats`;
    fill(summary, !hosting && rulesSummary(view, options));
    settings.set(view);
    settings.element.hidden = start.hidden = !hosting;
    addCpu.hidden = !hosting || view.seats.length >= capacity;
    leave.hidden = reactions.hidden = !view.you;
    start.disabled = missing > 0;
    if (missing > 0) status.textContent = `Waiting for ${counted(missing, "more player")}.`;
    else status.textContent = hosting ? "Ready when you are." : "Waiting for the host to deal.";
    showReactions(events);
  }

  const panels = h(
    "div.lobby",
    h("section.panel.invite", invite),
    h(
      "section.panel.stack.players",
      h("header", h("h2", "Players"), headcount),
      players,
      addCpu,
      reactions,
      start,
      status,
    ),
    h("section.panel.stack", h("h2", "Rules"), settings.element, summary),
  );
  return { element: h("div.page", topBar(leave), panels), update };
}

function cpuAdder(session, options) {
  let level = "normal";
  const levels = options.levels.map(({ name }) => [name, humanised(name)]);
  const choice = dropDown("CPU level", levels, (picked) => (level = picked));
  choice.set(level);
  const add = () => session.act("POST", "/cpus", { level }, { key: idempotencyKey() });
  return h(
    "div.inline",
    choice.element,
    button("", () => tryTo(add), "Add a CPU"),
  );
}

function hostSettings(session, options) {
  async function change(settings) {
    await tryTo(() => session.act("PATCH", "", settings));
    set(session.view); // This puts the control back if its change was refused.
  }
  const changeTiming = (name) => (value) => change({ timing: { [name]: value } });
  const rules = rulesForm(options, (changed) => change({ rules: changed }));
  const doubt = segmented(
    "Time to doubt",
    doubtTimes("Wait for all"),
    changeTiming("challenge_seconds"),
  );
  const turn = segmented("Time for a turn", TURN_TIMES, changeTiming("turn_seconds"));

  function set(view) {
    rules.set(view.rules);
    doubt.set(view.timing.challenge_seconds);
    turn.set(view.timing.turn_seconds);
  }
  const fields = [rules.ruleSet, doubt.element, turn.element, moreOptions(rules.eachRule)];
  return { element: h("div.stack", fields), set };
}
