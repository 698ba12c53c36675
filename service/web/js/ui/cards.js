// Playing cards. The CSS variable `--card` sets their size.

import { cardName, fitsClaim, JOKER, rankOf, suitOf } from "../words.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const COURT = ["J", "Q", "K"];

export function cardFace(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return h(
    `span.card.face.${suit}`,
    { role: "img", "aria-label": cardName(card), "data-card": card },
    h("span.index", card === JOKER ? h("small", "Joker") : [rank, icon(suit)]),
    h("span.pip", COURT.includes(rank) ? h("span.court", icon("crown"), icon(suit)) : icon(suit)),
  );
}

export const cardBack = () => h("span.card.back");

/** Cards side by side, overlapping as much as they must to fit. */
export function fan(cards) {
  cards.forEach((card, index) => card.style.setProperty("--index", index));
  return h("span.fan", { "--count": cards.length }, cards);
}

/** A card turned over, marked if it makes the claim a lie. */
export function shownCard(card, rank) {
  const face = cardFace(card);
  face.classList.toggle("false", !fitsClaim(card, rank));
  return face;
}

export const stamp = (lie) => h(lie ? "span.stamp.lie" : "span.stamp.true", lie ? "Lie" : "True");
