// What the host of a lobby can arrange: CPUs, rules and time limits.

import { idempotencyKey } from "../api/keys.js";
import { oneAtATime, tryTo } from "../api/refusals.js";
import { doubtTimes, moreOptions, rulesForm } from "../setup/rules.js";
import { button, h } from "../ui/dom.js";
import { dropDown, segmented } from "../ui/fields.js";
import { humanised } from "../words.js";

const TURN_TIMES = [
  [15, "15 s"],
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
];

export function cpuAdder(session, options) {
  let level = "normal";
  const levels = options.levels.map(({ name }) => [name, humanised(name)]);
  const choice = dropDown("CPU level", levels, (picked) => (level = picked));
  choice.set(level);
  const add = () => session.act("POST", "/cpus", { level }, { key: idempotencyKey() });
  return h("div.inline", choice.element, button("", oneAtATime(add), "Add a CPU"));
}

export function hostSettings(session, options) {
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
