// Events as sentences, for screen readers and for captions.

import { EMOTES } from "./room/reactions.js";
import { cardName, claimWords, counted, listed, ordinal, rankPlural, who } from "./words.js";

/** Who was wrong in a `doubted` event. */
export function verdict({ seat, target, lie }, view) {
  const [doubter, player] = [who(view, seat), who(view, target, "you")];
  return lie ? `${doubter} caught ${player} lying.` : `${doubter} wrongly doubted ${player}.`;
}

export function outcome(view) {
  const { reason, winners } = view.result;
  if (reason === "abandoned" && !winners.length) return "The game was abandoned";
  if (winners.length > 1) return `${listed(winners.map((seat) => who(view, seat)))} share the win`;
  return winners[0] === view.you?.seat ? "You win!" : `${who(view, winners[0])} wins`;
}

const standIn = ({ auto }) => (auto ? " Time ran out, so a stand-in took the turn." : "");

const SENTENCES = {
  joined: ({ name }) => `${name} joined.`,
  left: ({ name }) => `${name} left.`,
  host_changed: ({ name }) => `${name} is now the host.`,
  rematch_offered: () => "A rematch is on offer.",
  reacted({ player_id, emote }, view) {
    const sender = view.seats.find((seat) => seat.player_id === player_id);
    return sender && `${who(view, sender.seat)} reacted: ${EMOTES[emote]?.label ?? emote}.`;
  },
  dealt: ({ cards }) => cards && `You were dealt ${counted(cards.length, "card")}.`,
  turn_started: ({ seat, rank }, view) =>
    seat === view.you?.seat && `Your turn: play ${rankPlural(rank)}.`,
  played: (event, view) =>
    `${who(view, event.seat)} claimed ${claimWords(event.count, event.rank)}.${standIn(event)}`,
  passed: (event, view) => `${who(view, event.seat)} passed.${standIn(event)}`,
  accepted: () => "Nobody doubted it.",
  doubted: (event, view) => `${verdict(event, view)} Shown: ${listed(event.cards.map(cardName))}.`,
  picked_up: ({ seat, count }, view) => `${who(view, seat)} picked up ${counted(count, "card")}.`,
  went_out: ({ seat, place }, view) => `${who(view, seat)} went out in ${ordinal(place)} place.`,
  finished: (_, view) => view.result && `Game over. ${outcome(view)}`,
};

/** The event as a sentence, or nothing when it is not worth saying. */
export const narrate = (event, view) => SENTENCES[event.type]?.(event, view) || "";
