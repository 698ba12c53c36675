// Looks after someone who has no seat in the game on screen: says why, takes them along to the
// next game, and seats them there if they are waiting to play.

import { gameLink } from "../addresses.js";
import { explain, oneAtATime } from "../api/refusals.js";
import { savedSeat } from "../saved.js";
import { checkSeat } from "../seat-checks.js";
import { capacityOf } from "../setup/rules.js";
import { button, fill, h, whenChanged } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { markTicket, placeIn } from "./place.js";
import { playOn } from "./seating.js";

const BANNERS = {
  removed: ["The host removed you from this room. You can still watch."],
  waitingForLobby: ["You will be seated for the next game.", "Just watch"],
  waitingForSeat: ["You will be seated as soon as a seat is free.", "Just watch"],
  maySit: ["You are watching this room.", "Take a seat"],
  mayWait: ["You are watching this game.", "Play the next one"],
};

function bannerFor(view, { ticket, pass, invite, removed, newest }) {
  if (ticket?.waiting) return newest.status === "lobby" ? "waitingForSeat" : "waitingForLobby";
  if (removed && !invite) return "removed";
  // The standings have their own Play again.
  if (view.result || !(pass || invite)) return undefined;
  return view.status === "lobby" ? "maySit" : "mayWait";
}

export function createOnlooker(session, options, signal) {
  const { series } = session;
  const element = h("div.banner", { hidden: true, role: "status" });
  let seating = false;
  let checked = false;
  let waiting = false;
  let lastStage;

  async function sit() {
    if (seating) return;
    seating = true;
    try {
      const link = await playOn(series.latest);
      if (signal.aborted) return;
      // A seat in the game on screen has the same address as watching it.
      if (link !== location.href) location.replace(link);
      else if (placeIn(series.latest).seat) dispatchEvent(new Event("hashchange"));
    } catch (problem) {
      toast(explain(problem));
    } finally {
      seating = false;
    }
    draw();
  }

  function stopWaiting() {
    markTicket(series.latest, { waiting: false });
    series.notify();
  }

  const drawBanner = whenChanged((name) => {
    const [text, label] = BANNERS[name] ?? [];
    const action = oneAtATime(label === "Just watch" ? stopWaiting : sit);
    element.hidden = !name;
    fill(element, text && h("p", text), label && button("", action, label));
  });

  function draw() {
    const { view } = session;
    drawBanner(view && !view.you && series.latest && bannerFor(view, placeIn(series.latest)));
  }

  function isOwedSeat(view, { ticket, pass, seat, newest }) {
    // Another tab has taken the seat that this one was waiting for.
    if (seat) return !seat.over && (newest.id === view.id || waiting);
    // The answer to a join or a rematch was lost, so the seat is there and only its token is not.
    const holdsSeat = view.seats.some((it) => it.player_id === pass?.player && !it.left);
    if (ticket?.sent || (holdsSeat && !view.result)) return true;
    const full = view.id === newest.id && view.seats.length >= capacityOf(view, options);
    return ticket?.waiting && newest.status === "lobby" && !full;
  }

  function follow() {
    const { view } = session;
    if (!view || view.you || !series.latest) return draw();
    const { newest, pass, last, ticket } = placeIn(series.latest);
    // Someone from an earlier game has come to play, unless they got up from the table since.
    if (pass && pass === last && last.id !== view.id && !view.result && !ticket) {
      markTicket(series.latest, { waiting: true });
    }
    const stage = `${newest.id} ${newest.status}`;
    const justDealt = lastStage && stage !== lastStage && newest.status === "playing";
    lastStage = stage;
    if (justDealt && newest.id !== view.id) location.replace(gameLink(newest));
    else if (isOwedSeat(view, placeIn(series.latest))) sit();
    waiting = Boolean(placeIn(series.latest).ticket?.waiting);
    draw();
  }

  function update(view) {
    const seat = savedSeat(view.id);
    if (!view.you && seat && !seat.gone && !seat.departure && !checked) {
      checked = true;
      checkSeat(seat, signal).then(draw, () => (checked = false));
    }
    draw();
  }

  series.watch(follow, signal);
  return { element, update };
}
