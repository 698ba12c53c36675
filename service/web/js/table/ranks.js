// The strip of ranks: which may be claimed now, and whose turn each coming one will be.

import { fill, h, whenChanged } from "../ui/dom.js";
import { colourOf } from "../ui/players.js";
import { allowedWords, hasFirmForecast, hasLeads, rankPlural, RANKS, who } from "../words.js";

// Marking all twelve coming turns would fill every rank, and hide which way the turns go.
const MARKED_TURNS = 10;
const FALLING = [RANKS[0], ...RANKS.slice(1).reverse()];

/** Other players are dots in their colours, as a letter or a number here would look like a rank. */
function marker(view, seat) {
  const colour = { "--colour": colourOf(seat) };
  return seat === view.you?.seat ? h("span.marker.mine", colour, "You") : h("span.marker", colour);
}

/** The turn's ranks. Where players choose them, a play's claim replaces what it might have been. */
function ranksNow({ rules, turn }) {
  if (turn.claim && hasLeads(rules)) {
    const { rank } = turn.claim;
    return { seat: turn.seat, rank, allowed_ranks: [rank] };
  }
  return turn.lead ? { ...turn, rank: undefined } : turn;
}

export function createRanks() {
  const cells = RANKS.map((rank) => {
    const slot = h("span.marker-slot");
    return { rank, slot, cell: h("span.rank", h("b", rank), slot) };
  });
  const leader = h("span.leader");
  const element = h("div.ranks", { role: "img" });

  // Time runs from left to right, whichever way the ranks go.
  const arrange = whenChanged((order) => {
    const inOrder = order.map((rank) => cells[RANKS.indexOf(rank)].cell);
    fill(element, inOrder, leader);
  });

  function update(view) {
    arrange(view.rules.rank_order === "descending" ? FALLING : RANKS);
    const now = ranksNow(view);
    const coming = hasFirmForecast(view.rules) ? view.upcoming.slice(0, MARKED_TURNS) : [];
    for (const { rank, slot, cell } of cells) {
      const turn = [now, ...coming].find((it) => it.rank === rank);
      cell.classList.toggle("due", rank === now.rank);
      cell.classList.toggle("allowed", now.allowed_ranks.includes(rank));
      fill(slot, turn && marker(view, turn.seat));
    }
    const forSeat = (ranks, seat) => `${ranks} for ${who(view, seat, "you")}`;
    const current = forSeat(allowedWords(now), now.seat);
    leader.textContent = now.lead ? `Any rank for ${who(view, now.seat, "you")}` : "";
    const later = coming
      .slice(0, view.seats.length - 1)
      .map(({ seat, rank }) => forSeat(rankPlural(rank), seat));
    element.ariaLabel = `Now ${[current, ...later].join(", then ")}`;
  }
  return { element, update };
}
