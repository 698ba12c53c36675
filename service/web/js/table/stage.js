// The middle of the table: the pile, and beside it the latest play or the doubt that ended it.

import { verdict } from "../narration.js";
import { cardBack, fan, shownCard, stamp } from "../ui/cards.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { capitalised, claimWords, counted, rankPlural, who } from "../words.js";

const MOST_PILED = 14;
const MOST_FANNED = 12;

const backs = (count) => Array.from({ length: Math.min(count, MOST_FANNED) }, cardBack);

// The pile looks scattered, but each card lies the same way at every redraw.
const piledCard = (_, index) =>
  h("span.card.back", { "--tilt": ((index * 47) % 50) - 22, "--drift": ((index * 5) % 9) - 4 });

export function createStage() {
  const [pile, pileCount, cards] = [h("div.pile"), h("p.pile-count"), h("div.played")];
  const [headline, detail, lastDoubt] = [h("p.claim"), h("p.detail"), h("p.last-doubt")];
  const element = h(
    "section.stage",
    { "aria-label": "The pile and the latest play" },
    h("div.pile-spot", pile, pileCount),
    h("div.play-spot", cards, h("div.caption", headline, detail)),
    lastDoubt,
  );
  let piled = 0;

  const showPile = whenChanged((count) => {
    piled = count;
    fill(pile, Array.from({ length: Math.min(count, MOST_PILED) }, piledCard));
    fill(pileCount, count ? [h("b", count), " in the pile"] : "No pile");
  });

  const drawCards = whenChanged((_turn, count, reveal) => {
    const faces = reveal?.cards.map((card) => shownCard(card, reveal.rank));
    fill(cards, fan(faces ?? backs(count)), reveal && stamp(reveal.lie));
  });

  function caption(state, title, text) {
    element.dataset.state = state;
    headline.textContent = capitalised(title);
    detail.textContent = text;
    if (state === "revealed") lastDoubt.textContent = "";
  }

  function showPlay({ turn, seat, count, rank }, view, { settled = false } = {}) {
    drawCards(turn, count);
    const text = settled
      ? `Nobody doubted ${who(view, seat, "you")}.`
      : `claimed by ${who(view, seat, "you")}`;
    caption(settled ? "settled" : "claimed", claimWords(count, rank), text);
  }

  function showReveal(doubt, view, pickup) {
    drawCards(doubt.turn, doubt.cards.length, doubt);
    const taken = pickup
      ? `\n${who(view, pickup.seat)} took ${counted(pickup.count, "card")}.`
      : "";
    caption("revealed", claimWords(doubt.cards.length, doubt.rank), verdict(doubt, view) + taken);
  }

  function showEmpty(title, text) {
    drawCards(0, 0);
    caption("empty", title, text);
  }

  function update(view, recent) {
    const { turn, last_reveal: doubt } = view;
    const move = recent.findLast(({ type }) => type === "played" || type === "passed");
    const pickup = recent.findLast(({ type }) => type === "picked_up");
    showPile(view.pile_count ?? 0);
    if (turn?.claim) {
      showPlay({ turn: turn.number, seat: turn.seat, ...turn.claim }, view);
    } else if (doubt && doubt.turn === (turn ? turn.number - 1 : move?.turn)) {
      showReveal(doubt, view, pickup?.turn === doubt.turn ? pickup : undefined);
    } else if (move?.type === "played") {
      showPlay(move, view, { settled: true });
    } else if (move) {
      showEmpty("Pass", `${who(view, move.seat)} played nothing.`);
    } else if (turn) {
      showEmpty(rankPlural(turn.rank), `${who(view, turn.seat)} to play`);
    }
    const stale = doubt && element.dataset.state !== "revealed";
    lastDoubt.textContent = stale ? `Last doubt: ${verdict(doubt, view)}` : "";
  }

  return {
    element,
    pile,
    update,
    showPlay,
    showReveal,
    playedCards: () => [...cards.querySelectorAll(".card")],
    addToPile: (count) => showPile(piled + count),
    clearPile: () => showPile(0),
  };
}
