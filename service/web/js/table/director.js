// Animates events before drawing the view that they lead to, so that a doubt has its suspense. A
// run of animations is a show, and one event's part in it is a beat. A view in which a play can be
// doubted, or time is short, is drawn at once. A newer move cuts a show short.

import { sleep } from "../sleep.js";
import { speak } from "../ui/players.js";
import { flyIn, flyOut, motionWanted, turnOver } from "./motion.js";

// A play, a doubt and the pickup fit in the three seconds that a CPU waits after a doubt.
const BEAT_MS = { play: 500, call: 500, reveal: 1200, pickup: 450 };
const DEAL_SPREAD_MS = 500;
const LONGEST_SHOW = 3;
const SHORT_DEADLINE_MS = 10_000;

const seatElement = (seat) => document.querySelector(`.table [data-seat="${seat}"] .avatar`);

const isUrgent = ({ turn }) =>
  turn?.phase === "challenge" || turn?.remaining_ms < SHORT_DEADLINE_MS;

export function createDirector({ stage, controls, draw, signal }) {
  let latest, show;

  // Each beat yields the milliseconds to wait before it goes on.
  const beats = {
    *played(event) {
      stage.showPlay(event, latest);
      stage.addToPile(event.count);
      if (event.cards) controls.hand.remove(event.cards);
      flyIn(stage.playedCards(), seatElement(event.seat));
      yield BEAT_MS.play;
    },
    *doubted(event) {
      speak(latest.seats[event.seat].player_id, "I doubt it!", "shout");
      yield BEAT_MS.call;
      stage.showReveal(event, latest);
      turnOver(stage.playedCards());
      yield BEAT_MS.reveal;
    },
    *picked_up(event) {
      flyOut(stage.pile, event.count, seatElement(event.seat));
      stage.clearPile();
      yield BEAT_MS.pickup;
    },
    *discarded(event) {
      stage.discardPile(event);
      flyOut(stage.pile, event.count, stage.discards);
      yield BEAT_MS.pickup;
    },
  };

  async function perform(moves) {
    const { signal: cut } = (show = new AbortController());
    controls.rest();
    for (const event of moves) {
      for (const ms of beats[event.type](event)) {
        await sleep(ms, cut);
        if (cut.aborted) return;
      }
    }
    show = undefined;
    draw(latest);
  }

  function drawAtOnce(view, events) {
    draw(view);
    if (!motionWanted() || !view.turn) return;
    if (events.some(({ type }) => type === "dealt")) {
      flyIn([...controls.hand.element.querySelectorAll(".card")], stage.pile, DEAL_SPREAD_MS);
    }
    if (view.turn.claim && events.some(({ type }) => type === "played")) {
      flyIn(stage.playedCards(), seatElement(view.turn.seat));
    }
  }

  signal.addEventListener("abort", () => show?.abort());

  return (view, events) => {
    const previous = latest;
    latest = view;
    const moves = events.filter(({ type }) => type in beats);
    if (show && !moves.length && !isUrgent(view)) return;
    // Draw the view that the interrupted show was leading to. Otherwise fast CPUs would interrupt
    // every show, and the card counts would never be updated.
    if (show) draw(previous);
    show?.abort();
    show = undefined;
    const watchable = moves.length > 0 && moves.length <= LONGEST_SHOW && previous;
    if (watchable && motionWanted() && !isUrgent(view)) perform(moves);
    else drawAtOnce(view, events);
  };
}
