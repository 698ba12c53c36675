// Deals a game again from its seed, as the service does, and compares that with what happened.

import { JOKER, RANKS } from "../words.js";
import { sha256 } from "./sha256.js";

const SUITS = ["C", "D", "H", "S"];

function sortedDeck({ decks, jokers }) {
  const cards = RANKS.flatMap((rank) => SUITS.flatMap((suit) => Array(decks).fill(rank + suit)));
  return [...cards, ...Array(jokers).fill(JOKER)];
}

/** Each seat's hand, and the seat that plays first. */
export function dealFrom(seed, rules, seats) {
  const dealer = Number(BigInt(`0x${sha256(`${seed}:dealer`)}`) % BigInt(seats));
  const first = (dealer + 1) % seats;
  const shuffled = sortedDeck(rules)
    .map((card, number) => ({ card, key: sha256(`${seed}:${number}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const hands = Array.from({ length: seats }, () => []);
  shuffled.forEach(({ card }, place) => hands[(first + place) % seats].push(card));
  return { hands, first };
}

const sameCards = (some, others = []) => String(some.toSorted()) === String(others.toSorted());

/**
 * Which parts of a replay's deal hold. `kept` is what this browser noted during the game, if it
 * did. `ownHand` is undefined where it did not see a hand dealt.
 */
export function checkDeal({ seed, deal_commitment, rules, seats, events }, kept) {
  const { hands, first } = dealFrom(seed, rules, seats.length);
  const dealtTo = (seat) => events.find((it) => it.type === "dealt" && it.seat === seat)?.cards;
  const opener = events.find(({ type }) => type === "turn_started")?.seat;
  return {
    seed: sha256(seed) === (kept?.commitment ?? deal_commitment),
    hands: opener === first && hands.every((hand, seat) => sameCards(hand, dealtTo(seat))),
    ownHand: kept?.dealt && sameCards(kept.dealt.cards.split(" "), hands[kept.dealt.seat]),
  };
}
