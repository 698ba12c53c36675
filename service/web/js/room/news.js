// Comings and goings in a room, in words for the person who is looking.

import { named } from "../words.js";

const SENTENCES = {
  joined: ({ name, isMe }) => !isMe && `${name} joined.`,
  left({ name, isMe, reason, seat }, view) {
    if (isMe) return reason === "removed" && "The host removed you.";
    const gone = reason === "removed" ? `The host removed ${name}` : `${name} left`;
    return view.seats[seat]?.cpu_from_turn ? `${gone}, and a CPU has their cards.` : `${gone}.`;
  },
  declined: ({ name }) => `${name} will not play this time.`,
  host_changed: ({ name, isMe }) => (isMe ? "You are now the host." : `${name} is now the host.`),
  host_claimed: ({ name, isMe }) => !isMe && `${name} asks whether the host is still there.`,
  host_confirmed: ({ name, isMe }) => !isMe && `${name} is still here, and stays the host.`,
  invite_changed: () => "The invite code has changed. The old link no longer works.",
  renamed: ({ name, isMe }) =>
    isMe ? `Your name here is now ${name}.` : name && `A player's name was changed to ${name}.`,
  ended_by_admin: () => "An admin ended this game.",
};

export const isNews = ({ type }) => type in SENTENCES;

const peopleIn = (view) => [...(view?.seats ?? []), ...(view?.expected ?? [])];

/** The event as a sentence, if `me` needs telling. `before` is the view that came before `view`. */
export function newsOf(event, { view, before, me }) {
  // Labels can change when someone goes, so a leaver is called what they were called till then.
  const people = [peopleIn(view), peopleIn(before)];
  if (event.type === "left" || event.type === "declined") people.reverse();
  const person = people.flat().find(({ player_id }) => player_id === event.player_id) ?? event;
  const about = { ...event, name: person.name && named(person), isMe: event.player_id === me };
  return SENTENCES[event.type](about, view) || "";
}
