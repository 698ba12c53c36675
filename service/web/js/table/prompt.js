// The one line that says what the table is waiting for.

import {
  asOfTurn,
  capitalised,
  claimWords,
  fitsClaim,
  listed,
  ordinal,
  rankPlural,
  who,
} from "../words.js";

export function promptFor(now, lifted, claim) {
  const { turn, you } = now;
  const view = asOfTurn(now, turn.number);
  if (you?.actions.includes("play")) {
    if (lifted.length) {
      const honest = lifted.every((card) => fitsClaim(card, claim));
      return `${capitalised(claimWords(lifted.length, claim))}: ${honest ? "the truth" : "a bluff"}.`;
    }
    const holdsOne = you.hand.some((card) => turn.allowed_ranks.some((r) => fitsClaim(card, r)));
    const ranks = listed(turn.allowed_ranks.map(rankPlural), "disjunction");
    return holdsOne ? `Your turn: play ${ranks}.` : `Your turn: no ${ranks}? Then bluff!`;
  }
  if (you?.actions.includes("doubt")) {
    const last = view.seats[turn.seat].card_count === 0;
    const player = who(view, turn.seat);
    return last ? `${player} has no cards left! Do you believe it?` : `Do you believe ${player}?`;
  }
  const place = you && view.seats[you.seat].place;
  if (place) return `You went out in ${ordinal(place)} place.`;
  const waiting =
    turn.phase === "play"
      ? `${who(view, turn.seat)} is playing ${rankPlural(turn.rank)}…`
      : "Will anyone doubt it?";
  return you ? waiting : `You are watching. ${waiting}`;
}
