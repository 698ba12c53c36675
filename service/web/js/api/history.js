// Tells when a game has gone back in time. That happens when the service's database is restored
// from a backup, or fails over to a copy that was behind.

const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/** How far a game has come: 0 in the lobby, then the turn's number, and Infinity at the end. */
const progress = ({ turn, result }) => (result ? Infinity : (turn?.number ?? 0));

const players = ({ seats }) => seats.map((seat) => seat.player_id);

/** The parts of a view that cannot change unless its version does. */
const position = (view) => [players(view), view.turn?.started_at, view.you?.hand, progress(view)];

/** Whether `view` cannot have followed from `before`, the view on screen when it was asked for. */
export function contradicts(before, view) {
  if (view.version < before.version || progress(view) < progress(before)) return true;
  if (view.version === before.version) return differ(position(before), position(view));
  if (before.result) return differ(before.result, view.result);
  if (before.status === "lobby") return false;
  // The deal makes the players and the rules final.
  const ruleChanged = Object.entries(before.rules).some(([name, was]) => view.rules[name] !== was);
  return ruleChanged || differ(players(before), players(view));
}

/** Whether the view's events include this very one, rather than another with the same number. */
export const includesEvent = (view, { seq, at, type }) =>
  view.events.some((event) => event.seq === seq && event.at === at && event.type === type);
