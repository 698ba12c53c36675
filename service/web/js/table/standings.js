// The end of a game: who came where, and what to do next.

import { Problem, request } from "../api/client.js";
import { oneAtATime } from "../api/refusals.js";
import { outcome } from "../narration.js";
import { savedSeat, takeSeat } from "../saved.js";
import { button, fill, h, whenChanged } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameOf, youTag } from "../ui/players.js";
import { counted, ordinal } from "../words.js";

const REASONS = {
  turn_limit: "Out of turns: the fewest cards win.",
  abandoned: "The players left or stopped playing.",
};

function row(seat, view) {
  return h(
    seat.place === 1 ? "li.winner" : "li",
    { "data-player": seat.player_id },
    h("span.place", seat.place ? ordinal(seat.place) : "–"),
    avatar(seat),
    nameOf(seat),
    youTag(seat, view),
    h(
      "span.row-end.note",
      seat.card_count ? `${counted(seat.card_count, "card")} left` : seat.place && "Out",
    ),
  );
}

export function createStandings(session, route) {
  async function rematch() {
    const seat = await session.ask("POST", "/rematch").catch((problem) => {
      throw problem.code === "wrong_status" ? new Problem({ code: "rematch_closed" }) : problem;
    });
    // A rematch copies the last game's timing, which a pause or "Skip to the end" may have changed.
    // So put back the timing that the player chose.
    const timing = savedSeat(session.view.id)?.timing;
    if (!seat.game.lobby && seat.game.turn && timing) {
      await request("PATCH", `games/${seat.game.id}`, { token: seat.token, body: { timing } });
    }
    takeSeat(seat, timing);
  }
  const [results, offer] = [h("div.stack"), h("p.note.centred")];
  const again = button(".primary.large", oneAtATime(rematch), "Play again");
  const replay = h("a.button", { href: `#${route}&replay` }, "See who lied");
  const element = h(
    "section.standings.panel.stack",
    { hidden: true, tabindex: -1, "aria-label": "Standings" },
    results,
    again,
    offer,
    h("div.field-pair", replay, h("a.button", { href: "#" }, "New game")),
  );

  const drawResults = whenChanged((view) => {
    const byPlace = view.seats.toSorted(
      (a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0,
    );
    const reason = REASONS[view.result.reason];
    fill(
      results,
      h(
        "div.result",
        view.result.winners.length > 0 && icon("crown"),
        h("h2", outcome(view)),
        reason && h("p.note", reason),
      ),
      h(
        "ol.roster",
        byPlace.map((seat) => row(seat, view)),
      ),
    );
  });

  function update(view) {
    const { seats, result, you } = view;
    drawResults({ seats, result, you: you && { seat: you.seat } });
    again.hidden = !you?.actions.includes("rematch");
    replay.hidden = view.dealer === undefined;
    offer.hidden = again.hidden || !view.lobby || !view.rematch_id;
    offer.textContent = "A rematch is waiting for you.";
    if (!element.hidden) return;
    element.hidden = false;
    // Focus the panel and not its button, so that an Enter meant for a play cannot start a rematch.
    element.focus({ preventScroll: true });
  }
  return { element, update };
}
