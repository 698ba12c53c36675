// The rules as a form and as a summary. `/v1/options` says which exist; this only words them.

import { h } from "../ui/dom.js";
import { dropDown, wholeNumber } from "../ui/fields.js";
import { toast } from "../ui/notices.js";
import { humanised, listed } from "../words.js";
import { displacedBy } from "./clashes.js";

const LONGEST_LIST = 12;

// A rule that is missing here still gets a control, under the server's own name and description.
const WORDING = {
  max_cards: {
    label: "Cards in one play",
    note: "The most that you may put down.",
    values: { 0: "Any number" },
  },
  passing: {
    note: "May a player skip their turn, and what is due then?",
    values: { none: "Not allowed", same_rank: "Same rank", next_rank: "Next rank" },
  },
  after_caught_lie: { label: "After a caught lie", note: "What the next player faces." },
  jokers: { note: "A joker is true as any rank." },
  ending: { note: "Stop at the winner, or play for every place." },
  claim: { label: "Rank to claim", note: "Adjacent allows one rank up or down." },
  doubters: { label: "Who may doubt", note: "The first doubt counts." },
  decks: { note: "Two seat up to ten players." },
  max_turns: { label: "Turn limit", note: "Then the fewest cards win." },
  rank_order: {
    label: "Order of ranks",
    note: "Climb, fall, or start from a rank that a leader picks.",
    values: {
      ascending: "Climbing",
      descending: "Falling",
      follow: "Follow on",
      round: "By rounds",
    },
  },
};

const RULE_SET_NAMES = { british: "British Cheat", bluff: "Indian Bluff" };

export const ruleSetName = (name) => RULE_SET_NAMES[name] ?? humanised(name);

const labelOf = (name) => WORDING[name]?.label ?? humanised(name);
const valueOf = (name, value) => WORDING[name]?.values?.[value] ?? humanised(value);

export const standardRules = (options) =>
  options.rule_sets.find(({ name }) => name === "standard").rules;

export const capacityOf = ({ rules }, { limits }) =>
  rules.decks > 1 ? limits.max_players_two_decks : limits.max_players_one_deck;

const differences = (rules, others) =>
  Object.keys(others).filter((name) => rules[name] !== others[name]);

const ruleSetOf = (rules, options) =>
  options.rule_sets.find((set) => !differences(rules, set.rules).length);

function ruleControl(option, onChange) {
  const { name, choices, minimum, maximum } = option;
  const description = WORDING[name]?.note ?? option.description;
  const onPick = (value) => onChange({ [name]: value });
  const span = maximum - minimum + 1;
  if (!choices && !(span <= LONGEST_LIST)) {
    return wholeNumber(labelOf(name), option, onPick, description);
  }
  const values = choices ?? Array.from({ length: span }, (_, index) => minimum + index);
  const worded = values.map((value) => [value, valueOf(name, value)]);
  return dropDown(labelOf(name), worded, onPick, description);
}

/** A choice of rule set, and each rule on its own. `onChange` gets the rules that changed. */
export function rulesForm(options, onChange) {
  const sets = options.rule_sets.map((set) => [set, ruleSetName(set.name)]);
  const onPick = (set) => onChange(set.rules);
  const ruleSet = dropDown("Rule set", [...sets, [undefined, "House rules"]], onPick);
  ruleSet.element.querySelector("option:last-child").disabled = true;
  const standard = standardRules(options);
  let current = standard;

  /** The newest choice stands, and any rule that makes no sense with it gives way. */
  function change(changed) {
    const displaced = displacedBy(changed, current);
    if (displaced.length) {
      const news = displaced.map(
        (name) => `“${labelOf(name)}” is now “${valueOf(name, standard[name])}”`,
      );
      toast(`To fit that choice, ${listed(news)}.`);
    }
    onChange({
      ...changed,
      ...Object.fromEntries(displaced.map((name) => [name, standard[name]])),
    });
  }
  const controls = options.rule_options.map((option) => ruleControl(option, change));
  return {
    ruleSet: ruleSet.element,
    eachRule: controls.map(({ element }) => element),
    set(rules) {
      current = rules;
      ruleSet.set(ruleSetOf(rules, options));
      options.rule_options.forEach(({ name }, index) => controls[index].set(rules[name]));
    },
  };
}

export function moreOptions(...fields) {
  const details = h("details", h("summary", "House rules and more"), h("div.field-grid", fields));
  // Unfold the section when a field in it is invalid, or the browser could not show the error.
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}

/** The rule set, whatever departs from the standard game, and the time limits. */
export function rulesSummary({ rules, timing }, options) {
  const seconds = (limit) => (limit ? `${limit} seconds` : "No limit");
  const departures = differences(rules, standardRules(options));
  const rows = [
    ["Rule set", ruleSetName(ruleSetOf(rules, options)?.name ?? "house_rules")],
    ...departures.map((name) => [labelOf(name), valueOf(name, rules[name])]),
    ["Time to doubt", seconds(timing.challenge_seconds)],
    ["Time for a turn", seconds(timing.turn_seconds)],
  ];
  return h(
    "dl.summary",
    rows.map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );
}

export const doubtTimes = (untimed) => [
  [3, "3 s"],
  [5, "5 s"],
  [8, "8 s"],
  [0, untimed],
];
