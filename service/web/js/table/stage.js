// The middle of the table: the pile, and beside it the latest play or the doubt that ended it.

import { verdict } from "../narration.js";
import { cardBack, fan, shownCard, stamp } from "../ui/cards.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { asOfTurn, capitalised, claimWords, counted, rankPlural, who } from "../words.js";
import { createLastDoubt } from "./last-doubt.js";

const MOST_PILED = 14;
const MOST_FANNED = 12;

const backs = (count) => Array.from({ length: Math.min(count, MOST_FANNED) }, cardBack);

// The pile looks scattered, but each card lies the same way at every redraw.
const piledCard = (_, index) =>
  h("span.card.back", { "--tilt": ((index * 47) % 50) - 22, "--drift": ((index * 5) % 9) - 4 });

export function createStage() {
  const [pile, pileCount, cards] = [h("div.pile"), h("p.pile-count"), h("div.played")];
  const [headline, detail, lastDoubt] = [h("p.claim"), h("p.detail"), createLastDoubt()];
  const discards = h("p.discards");
  const element = h(
    "section.stage",
    { "aria-label": "The pile and the latest play" },
    h("div.pile-spot", pile, pileCount),
    h("div.play-spot", cards, h("div.caption", headline, detail)),
    lastDoubt.element,
    discards,
  );
  let atStake = 0;
  let discarded = 0;

  const drawPile = whenChanged((earlier, played) => {
    fill(pile, Array.from({ length: Math.min(earlier, MOST_PILED) }, piledCard));
    fill(
      pileCount,
      earlier ? ["Pile: ", h("b", earlier), played > 0 && ` + ${played}`] : "No pile",
    );
  });

  /** `total` includes the `played` cards, which are drawn beside the pile and so not on it. */
  function showPile(total, played = 0) {
    atStake = total;
    drawPile(total - played, played);
  }

  function showDiscards(total) {
    discarded = total;
    fill(discards, total > 0 && [h("span.card.back"), h("b", total), " discarded"]);
  }

  const drawCards = whenChanged((_turn, count, reveal) => {
    const faces = reveal?.cards.map((card) => shownCard(card, reveal.rank));
    fill(cards, fan(faces ?? backs(count)), reveal && stamp(reveal.lie));
  });

  function caption(state, title, text) {
    element.dataset.state = state;
    headline.textContent = capitalised(title);
    detail.textContent = text;
  }

  function showPlay({ turn, seat, count, rank }, view, { settled = false } = {}) {
    drawCards(turn, count);
    const player = who(asOfTurn(view, turn), seat, "you");
    const text = settled ? `Nobody doubted ${player}.` : `claimed by ${player}`;
    caption(settled ? "settled" : "claimed", claimWords(count, rank), text);
  }

  function showReveal(doubt, view, pickup) {
    drawCards(doubt.turn, doubt.cards.length, doubt);
    const taken = pickup
      ? `\n${who(asOfTurn(view, doubt.turn), pickup.seat)} took ${counted(pickup.count, "card")}.`
      : "";
    caption("revealed", claimWords(doubt.cards.length, doubt.rank), verdict(doubt, view) + taken);
  }

  function showEmpty(title, text) {
    drawCards(0, 0);
    caption("empty", title, text);
  }

  const showAllPassed = ({ count }) =>
    showEmpty("All passed", `${counted(count, "card")} left the game.`);

  function update(view, recent) {
    const { turn, last_reveal: doubt } = view;
    const move = recent.findLast(({ type }) => type === "played" || type === "passed");
    const pickup = recent.findLast(({ type }) => type === "picked_up");
    const discard = recent.findLast(({ type }) => type === "discarded");
    let played = 0;
    if (turn?.claim) {
      showPlay({ turn: turn.number, seat: turn.seat, ...turn.claim }, view);
      played = turn.claim.count;
    } else if (doubt && doubt.turn === (turn ? turn.number - 1 : move?.turn)) {
      showReveal(doubt, view, pickup?.turn === doubt.turn ? pickup : undefined);
    } else if (move?.type === "played") {
      showPlay(move, view, { settled: true });
      played = move.count;
    } else if (discard && discard.turn === move?.turn) {
      showAllPassed(discard);
    } else if (move) {
      showEmpty("Pass", `${who(asOfTurn(view, move.turn), move.seat)} played nothing.`);
    } else if (turn) {
      const player = who(asOfTurn(view, turn.number), turn.seat);
      showEmpty(turn.lead ? "The lead" : rankPlural(turn.rank), `${player} to play`);
    }
    showPile(view.pile_count, played);
    showDiscards(view.discard_count ?? 0);
    lastDoubt.update(view, element.dataset.state === "revealed" ? doubt?.turn : undefined);
  }

  return {
    element,
    pile,
    discards,
    update,
    showPlay,
    showReveal,
    playedCards: () => [...cards.querySelectorAll(".card")],
    note: lastDoubt.note,
    addToPile: (count) => showPile(atStake + count, count),
    clearPile: () => showPile(0),
    discardPile(event) {
      showAllPassed(event);
      showPile(0);
      showDiscards(discarded + event.count);
    },
  };
}
