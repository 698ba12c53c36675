// Groups a replay's events into steps: the deal, then the table as each turn left it.

import { JOKER, rankOf, RANKS, without } from "../words.js";

const rankOrder = (card) => [...RANKS, JOKER].indexOf(rankOf(card));
const sorted = (cards) =>
  cards.toSorted((a, b) => rankOrder(a) - rankOrder(b) || a.localeCompare(b));

/**
 * Each step has `hands`, `pile`, `discards` and the turn's `events`. Among those are its `move`,
 * and any `pickup` or `discard`.
 */
export function stepsOf({ seats, events }) {
  const steps = [{ hands: seats.map(() => []), pile: [], discards: [], events: [] }];
  let isOver = false;
  for (const event of events) {
    const { type, seat, cards } = event;
    if (type === "played" || type === "passed") {
      const { hands, pile, discards } = steps.at(-1);
      steps.push({ hands: [...hands], pile, discards, move: event, events: [] });
    }
    const step = steps.at(-1);
    if (type === "dealt") step.hands[seat] = cards;
    if (type === "played") {
      step.hands[seat] = without(step.hands[seat], cards);
      step.pile = [...step.pile, ...cards];
    }
    if (type === "picked_up") {
      step.hands[seat] = sorted([...step.hands[seat], ...cards]);
      Object.assign(step, { pile: [], pickup: event });
    }
    if (type === "discarded") {
      step.discards = sorted([...step.discards, ...cards]);
      Object.assign(step, { pile: [], discard: event });
    }
    // Someone who left a lobby has no seat, and no part in the game's story.
    const leftTheTable = type === "left" && seat !== undefined && !isOver;
    if (leftTheTable || (step.move && event.turn === step.move.turn)) step.events.push(event);
    isOver ||= type === "finished";
  }
  return steps;
}
