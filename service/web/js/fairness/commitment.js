// The deal's commitment, kept in this browser from the first sight of a game. A check against one
// that the server supplies afterwards would prove nothing.

import { h } from "../ui/dom.js";

const KEY = "doubtit.deals";
const MOST_KEPT = 100;

// Where storage is blocked or full, what was seen is kept until the page is closed.
let unsaved;

function keptDeals() {
  try {
    const deals = unsaved ?? JSON.parse(localStorage.getItem(KEY));
    return Array.isArray(deals) ? deals.filter(Boolean) : [];
  } catch {
    return [];
  }
}

function keep(deal) {
  const deals = [deal, ...keptDeals().filter(({ id }) => id !== deal.id)].slice(0, MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(deals));
    unsaved = undefined;
  } catch {
    unsaved = deals;
  }
}

/** `{commitment, turn, dealt}`, where `turn` is when it was first seen: 0 means before the deal. */
export const keptDeal = (id) => keptDeals().find((deal) => deal.id === id);

/** Keep the first commitment that a game shows. After the end it is too late to be of use. */
export function keepCommitment({ id, deal_commitment: commitment, turn, result }) {
  if (!result && !keptDeal(id)) keep({ id, commitment, turn: turn?.number ?? 0 });
}

/** Keep the hand that this player was really given, from their `dealt` event. */
export function keepHand(view, { seat, cards }) {
  keepCommitment(view);
  const deal = keptDeal(view.id);
  // The newest deal counts, because a restore can send a room back to its lobby.
  if (deal) keep({ ...deal, dealt: { seat, cards: cards.join(" ") } });
}

/** The commitment, under the name that players know it by, and what it is for. */
export function commitmentNote(view) {
  const commitment = keptDeal(view.id)?.commitment ?? view.deal_commitment;
  return h(
    "details.commitment",
    h("summary", "The shuffle's fingerprint: ", h("code", commitment.slice(0, 8))),
    h(
      "p.note",
      "The shuffle was fixed when this game was made, and this is its fingerprint (its ",
      "commitment). After the game, “See who lied” checks the deal against it.",
    ),
    h("code.fingerprint", commitment),
  );
}
