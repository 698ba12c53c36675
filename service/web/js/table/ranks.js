// The strip from A to K: the rank that is due, and whose turn each coming one will be.

import { fill, h } from "../ui/dom.js";
import { colourOf } from "../ui/players.js";
import { hasFirmForecast, rankPlural, RANKS, who } from "../words.js";

// Marking all twelve coming turns would fill every rank, and hide which way the turns go.
const MARKED_TURNS = 10;

/** Other players are dots in their colours, as a letter or a number here would look like a rank. */
function marker(view, seat) {
  const colour = { "--colour": colourOf(seat) };
  return seat === view.you?.seat ? h("span.marker.mine", colour, "You") : h("span.marker", colour);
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
    const coming = hasFirmForecast(view.rules) ? view.upcoming.slice(0, MARKED_TURNS) : [];
    const turns = [view.turn, ...coming];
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
