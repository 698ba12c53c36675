// The strip from A to K: the rank that is due, and whose turn each coming one will be.

import { fill, h } from "../ui/dom.js";
import { colourOf, markOf } from "../ui/players.js";
import { rankPlural, RANKS, who } from "../words.js";

// Marking all twelve coming turns would fill every rank, and hide which way the turns go.
const MARKED_TURNS = 10;

function marker(view, seat) {
  const mine = seat === view.you?.seat;
  const selector = mine ? "span.marker.mine" : "span.marker";
  return h(selector, { "--colour": colourOf(seat) }, mine ? "You" : markOf(view.seats[seat].name));
}

export function createRanks() {
  const cells = RANKS.map((rank) => {
    const slot = h("span.marker-slot");
    return { rank, slot, cell: h("span.rank", h("b", rank), slot) };
  });
  const element = h(
    "div.ranks",
    { role: "img" },
    cells.map(({ cell }) => cell),
  );

  function update(view) {
    const turns = [view.turn, ...(view.upcoming ?? []).slice(0, MARKED_TURNS)];
    for (const { rank, slot, cell } of cells) {
      const turn = turns.find((coming) => coming.rank === rank);
      cell.classList.toggle("due", rank === view.turn.rank);
      fill(slot, turn && marker(view, turn.seat));
    }
    const spoken = turns
      .slice(0, view.seats.length)
      .map(({ seat, rank }) => `${rankPlural(rank)} for ${who(view, seat, "you")}`);
    element.ariaLabel = `Now ${spoken.join(", then ")}`;
  }
  return { element, update };
}
