// A line that keeps a doubt's result in sight after the table has moved on: the cards, and who took
// how many. Quick CPUs can be several turns further before the player has read it.

import { fill, h, whenChanged } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { asOfTurn, cardName, counted, fitsClaim, JOKER, rankOf, suitOf, who } from "../words.js";

const MOST_SHOWN = 4;
const READING_MS = 3000;
const MOVES = ["played", "passed", "doubted", "let_go"];
const REMEMBERED_EVENTS = 200;

function chip(card, rank) {
  const selector = `span.chip.${suitOf(card)}${fitsClaim(card, rank) ? "" : ".false"}`;
  const label = { role: "img", "aria-label": cardName(card), "data-card": card };
  return h(selector, label, card !== JOKER && rankOf(card), icon(suitOf(card)));
}

/** Of a big play, the cards that made it a lie come first. */
function chips({ cards, rank }) {
  const more = cards.length - MOST_SHOWN;
  if (more <= 0) return cards.map((card) => chip(card, rank));
  const telling = cards.toSorted((a, b) => fitsClaim(a, rank) - fitsClaim(b, rank));
  return [telling.slice(0, MOST_SHOWN).map((card) => chip(card, rank)), `+${more}`];
}

/** The latest doubt, unless it came hard on the heels of one that the player's own move led to. */
function doubtToShow(events, { you, last_reveal: latest }) {
  const move = events.findLast(({ type, seat }) => MOVES.includes(type) && seat === you?.seat);
  const own = events.find(({ type, turn }) => type === "doubted" && turn === move?.turn);
  return own && Date.parse(latest.at) - Date.parse(own.at) < READING_MS ? own : latest;
}

export function createLastDoubt() {
  const element = h("p.last-doubt");
  let events = [];

  const draw = whenChanged((doubt, taker, count) => {
    if (!doubt) return fill(element);
    fill(
      element,
      h("span.lead", `Turn ${doubt.turn}: `),
      h("span.chips", chips(doubt)),
      h("b", doubt.lie ? " Lie! " : " True! "),
      h("span.taker", taker),
      h("span", ` took ${count ? counted(count, "card") : "the pile"}`),
    );
  });

  return {
    element,
    /** Learn of events, which may be more than the session keeps. */
    note(arrived) {
      const fresh = arrived.filter(({ seq }) => seq > (events.at(-1)?.seq ?? 0));
      events = [...events, ...fresh].slice(-REMEMBERED_EVENTS);
    },
    /** `turnOnStage` is the turn of the doubt that the stage itself shows, if it shows one. */
    update(view, turnOnStage) {
      const past = events.filter(({ seq }) => seq <= view.version);
      const doubt = view.last_reveal && doubtToShow(past, view);
      if (!doubt || doubt.turn === turnOnStage) return draw();
      const pickup = past.find(({ type, turn }) => type === "picked_up" && turn === doubt.turn);
      const taker = who(asOfTurn(view, doubt.turn), doubt.lie ? doubt.target : doubt.seat);
      draw(doubt, taker, pickup?.count);
    },
  };
}
