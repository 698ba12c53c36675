// The standings' way on: Play again, what it will do now that the others may have moved on, and
// a way to tell them not to wait.

import { gameLink } from "../addresses.js";
import { oneAtATime } from "../api/refusals.js";
import { loadSeries } from "../api/series.js";
import { confirmLeaving } from "../room/membership.js";
import { tokenFor } from "../saved.js";
import { button, h } from "../ui/dom.js";
import { isOver, placeIn } from "./place.js";
import { playOn } from "./seating.js";

function noteFor(view, { newest, seat, pass, invite, ticket }) {
  const mayPlay = pass || invite;
  if (newest.id === view.id || isOver(newest)) {
    return view.lobby && !mayPlay ? "If they play again, you will be taken along." : "";
  }
  if (seat) return "You have a seat in the next game.";
  if (newest.status === "lobby") {
    return mayPlay && !ticket?.waiting
      ? "A rematch is waiting for you."
      : "A rematch is being set up. You will be taken there at the deal.";
  }
  return mayPlay && view.lobby
    ? "The next game has begun. Play again to watch it, and be seated for the one after."
    : "The next game has begun.";
}

/** Whether the others will wait for this player in the next lobby, unless told not to. */
const isExpectedBack = (view, { newest, last }) =>
  newest.id === view.id ||
  (newest.id === view.rematch_id && newest.status === "lobby" && last?.id === view.id);

export function createNextGame(session, route) {
  const { series, signal } = session;

  async function playAgain() {
    // The series is asked again, because a moment ago someone may have dealt.
    const link = await playOn(await loadSeries(session.view.id, tokenFor(route), signal));
    if (signal.aborted) return;
    if (link === location.href) series.notify();
    else location.assign(link);
  }
  const again = button(".primary.large", oneAtATime(playAgain), "Play again");
  const watch = h("a.button.primary.large", { hidden: true }, "Watch the next game");
  const leave = button(".quiet", () => confirmLeaving(session), "Leave the table");
  const note = h("p.note.centred", { role: "status" });

  function draw() {
    const { view } = session;
    if (!view) return;
    const place = series.latest && placeIn(series.latest);
    const mayPlay = Boolean(view.you || place?.pass || place?.invite);
    again.hidden = !mayPlay || Boolean(!view.you && !place.pass && place.ticket?.waiting);
    watch.hidden = mayPlay || !place || isOver(place.newest) || place.newest.id === view.id;
    if (place) watch.href = gameLink(place.newest);
    leave.hidden = !(view.lobby && view.you && place && isExpectedBack(view, place));
    const text = place ? noteFor(view, place) : "";
    if (note.textContent !== text) note.textContent = text;
  }

  series.watch(draw, signal);
  return { element: h("div.way-on", again, watch, note), leave, draw };
}
