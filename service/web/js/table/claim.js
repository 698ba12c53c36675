// The rank that your play will claim, and the picker for it when a turn allows more than one.

import { fill, h, whenChanged } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { fitsClaim, hasLeads, RANKS } from "../words.js";

const countOf = (cards, rank) => cards.filter((card) => fitsClaim(card, rank)).length;

/** Of these ranks, the one that most of the cards fit. The earliest wins a tie. */
const bestFit = (cards, ranks) =>
  ranks.reduce((best, rank) => (countOf(cards, rank) > countOf(cards, best) ? rank : best));

/** The claim before any card is lifted: where players choose the ranks, the one most held. */
export function openingClaim({ rules, turn, you }) {
  if (!you || !hasLeads(rules)) return turn.rank;
  return bestFit(you.hand, [turn.rank, ...turn.allowed_ranks]);
}

/** The claim that suits the lifted cards. A tie keeps `earlier`, so padding a play leaves it be. */
export function suitedClaim(view, lifted, earlier) {
  const { allowed_ranks: allowed } = view.turn;
  const opening = openingClaim(view);
  const best = bestFit(lifted, [allowed.includes(earlier) ? earlier : opening, ...allowed]);
  return countOf(lifted, best) ? best : opening;
}

export function createClaimPicker(onPick) {
  const element = h("div.claims");
  let picker;

  const offer = whenChanged((ranks) => {
    const choices = ranks.map((rank) => [rank, rank]);
    picker = segmented("Claim", choices, onPick);
    // A tap on the rank that is already marked changes nothing, but it must still fix the claim.
    picker.element.querySelectorAll("input").forEach((radio, index) => {
      radio.addEventListener("click", () => onPick(ranks[index]));
    });
    element.classList.toggle("any-rank", ranks.length === RANKS.length);
    fill(element, ranks.length > 1 && picker.element);
  });

  function update(ranks, claim) {
    offer(ranks);
    picker.set(claim);
  }
  return { element, update };
}
