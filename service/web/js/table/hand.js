// Your cards, a column to a rank. Suits never matter, so a choice is just a count per column.

import { cardFace } from "../ui/cards.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { counted, JOKER, rankOf, rankPlural, RANKS, without } from "../words.js";

export function createHand(rules, onLift) {
  const columns = (rules.jokers ? [...RANKS, JOKER] : RANKS).map((rank) => {
    const column = { rank, cards: [], lifted: 0, label: h("span.unseen") };
    const onclick = () => tap(column);
    column.element = h("button.column", { type: "button", "data-rank": rank, onclick });
    return column;
  });
  const element = h(
    "div.hand",
    { role: "toolbar", "aria-label": "Your hand", "--columns": columns.length },
    columns.map((column) => column.element),
  );
  let held;
  let cursor = columns[0];

  const lifted = () => columns.flatMap((column) => column.cards.slice(0, column.lifted));
  const atLimit = () => rules.max_cards > 0 && lifted().length >= rules.max_cards;
  const filled = () => columns.filter((column) => column.cards.length);

  function drawLifts() {
    for (const column of columns) {
      const { element, label, rank, cards, lifted } = column;
      const faces = element.querySelectorAll(".card");
      faces.forEach((face, index) => face.classList.toggle("lifted", index < lifted));
      element.dataset.lifted = lifted;
      element.tabIndex = column === cursor ? 0 : -1;
      label.textContent = `${rankPlural(rank)}: ${cards.length} held, ${lifted} lifted`;
    }
    onLift();
  }

  function lift(column) {
    if (column.lifted === column.cards.length) return;
    if (atLimit()) return toast(`You can play at most ${counted(rules.max_cards, "card")}.`);
    column.lifted += 1;
    drawLifts();
  }

  function putBack(column, count) {
    column.lifted = Math.max(0, column.lifted - count);
    drawLifts();
  }

  /** Each tap lifts one more; when no more can go up, it puts the column back. */
  function tap(column) {
    cursor = column;
    if (column.lifted && (column.lifted === column.cards.length || atLimit())) {
      putBack(column, column.lifted);
    } else lift(column);
  }

  function moveCursor(column, { focus = true } = {}) {
    cursor = column ?? cursor;
    drawLifts();
    if (focus) cursor.element.focus({ preventScroll: true });
  }

  function show(cards) {
    if (String(cards) === String(held)) return;
    const arrivals = held ? without(cards, held) : [];
    held = cards;
    for (const column of columns) {
      column.cards = cards.filter((card) => rankOf(card) === column.rank);
      column.lifted = 0;
      const faces = column.cards.map(cardFace);
      faces.forEach((face, index) => {
        face.style.setProperty("--behind", faces.length - 1 - index);
        face.classList.toggle("arrived", arrivals.includes(column.cards[index]));
      });
      if (faces.length > 1) faces.at(-1).append(h("span.tally", `×${faces.length}`));
      const gap = h("span.gap", { "data-mark": column.rank === JOKER ? "★" : column.rank });
      column.element.style.setProperty("--count", faces.length);
      column.element.disabled = !faces.length;
      fill(
        column.element,
        column.label,
        h("span", { "aria-hidden": "true" }, faces.length ? faces : gap),
      );
    }
    moveCursor(cursor.cards.length ? cursor : filled()[0], { focus: false });
  }

  return {
    element,
    lifted,
    show,
    remove: (cards) => show(without(held ?? [], cards)),
    /** Lift cards of the same ranks as these, and no others. An empty list puts everything back. */
    choose(cards) {
      for (const column of columns) {
        column.lifted = cards.filter((card) => rankOf(card) === column.rank).length;
      }
      drawLifts();
    },
    markDue(ranks) {
      for (const { element, rank } of columns)
        element.classList.toggle("due", ranks.includes(rank));
    },
    pointAt: (rank, settings) =>
      moveCursor(
        filled().find((it) => it.rank === rank),
        settings,
      ),
    step(by) {
      const stops = filled();
      moveCursor(stops.at((stops.indexOf(cursor) + by) % stops.length));
    },
    raise() {
      moveCursor();
      lift(cursor);
    },
    lower() {
      moveCursor();
      putBack(cursor, 1);
    },
  };
}
