// Cards in flight.

import { cardBack } from "../ui/cards.js";

const FLIGHT = { duration: 380, easing: "cubic-bezier(.2, .7, .2, 1)", fill: "backwards" };
const STAGGER_MS = 160;
const MOST_IN_FLIGHT = 8;

export const motionWanted = () =>
  !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const [x, y] = [b.x - a.x + (b.width - a.width) / 2, b.y - a.y + (b.height - a.height) / 2];
  return `translate(${x}px, ${y}px)`;
}

const staggered = (index, count, spread = STAGGER_MS) => ({
  ...FLIGHT,
  delay: (index / count) * spread,
});

/** Animate cards that are already in place, so that they seem to fly there from `source`. */
export function flyIn(cards, source, spread) {
  const starts = cards.map((card) => `${offset(card, source)} scale(.5)`);
  cards.forEach((card, index) => {
    const frames = { transform: [starts[index], "none"], opacity: [0, 1, 1, 1] };
    card.animate(frames, staggered(index, cards.length, spread));
  });
}

/** Send `count` face-down cards from the pile to `target`. */
export function flyOut(pile, count, target) {
  const end = `${offset(pile, target)} scale(.5) rotate(40deg)`;
  const cards = Array.from({ length: Math.min(count, MOST_IN_FLIGHT) }, cardBack);
  cards.forEach((card, index) => {
    card.classList.add("flying");
    pile.before(card);
    const frames = { transform: ["none", end], opacity: [1, 1, 1, 0] };
    card.animate(frames, staggered(index, cards.length)).onfinish = () => card.remove();
  });
}

export function turnOver(cards) {
  cards.forEach((card, index) => {
    const frames = { transform: ["perspective(500px) rotateY(90deg)", "perspective(500px)"] };
    card.animate(frames, staggered(index, cards.length));
  });
}
