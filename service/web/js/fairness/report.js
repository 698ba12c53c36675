// The check of a replay's deal, in a player's words: what it proves, and what it does not.

import { h } from "../ui/dom.js";
import { keptDeal } from "./commitment.js";
import { checkDeal } from "./deal.js";

const MARKS = { proved: "✓", failed: "✕", open: "?" };

const finding = (state, text) =>
  h(`li.${state}`, h("span.mark", { "aria-hidden": "true" }, MARKS[state]), h("span", text));

function aboutTheShuffle(holds, kept) {
  if (!holds) {
    const source = kept ? "this browser kept" : "the server gives for it";
    return finding("failed", `The shuffle does not match the fingerprint that ${source}.`);
  }
  if (!kept) {
    return finding(
      "open",
      "This browser did not see the game being played, so it cannot tell that the shuffle was fixed in advance. A player's browser can.",
    );
  }
  const when = ["before the deal", "at the deal"][kept.turn] ?? `on turn ${kept.turn}`;
  return finding(
    "proved",
    `The shuffle matches the fingerprint that this browser kept ${when}, so it has not been changed since.`,
  );
}

const aboutTheHands = (holds) =>
  holds
    ? finding("proved", "Dealing that shuffle again gives every hand in this replay.")
    : finding("failed", "Dealing that shuffle again does not give the deal in this replay.");

const aboutOwnHand = (holds) =>
  holds
    ? finding("proved", "It also gives the very cards that you were dealt.")
    : finding("failed", "It does not give the cards that this browser saw you dealt.");

function limits({ seeded }) {
  const choice = seeded
    ? "Whoever made this game chose its shuffle, and so could know every hand. Not checked:"
    : "Not checked: that the shuffle was picked at random,";
  return `${choice} that nobody saw your cards, or that the moves kept to the rules.`;
}

function forTheCurious(replay, kept) {
  const value = (name, text) => h("p.note", name, h("code.fingerprint", text));
  const option = kept ? ` --commitment ${kept.commitment}` : "";
  return h(
    "details.commitment",
    h("summary", "Check it yourself"),
    value(
      kept ? "The fingerprint that this browser kept:" : "The fingerprint that the server gives:",
      kept?.commitment ?? replay.deal_commitment,
    ),
    value("It should be the SHA-256 of the shuffle's seed:", replay.seed),
    value(
      "To check every move as well, save the replay and run:",
      `doubtit games verify doubtit-${replay.id}.json${option}`,
    ),
  );
}

export function dealReport(replay) {
  const kept = keptDeal(replay.id);
  const { seed, hands, ownHand } = checkDeal(replay, kept);
  const holds = seed && hands && ownHand !== false;
  const passed = kept ? "The deal checks out" : "The deal is only partly checked";
  return h(
    "section.panel.stack.deal-check",
    h("h2", holds ? passed : "The deal does not check out"),
    h(
      "ul.findings",
      aboutTheShuffle(seed, kept),
      aboutTheHands(hands),
      ownHand !== undefined && aboutOwnHand(ownHand),
    ),
    h(
      "p.note",
      holds ? limits(replay) : "Save the replay, and show it to whoever runs this table.",
    ),
    forTheCurious(replay, kept),
  );
}
