// Each seat's figures for the whole game, and the proof of the deal.

import { button, h } from "../ui/dom.js";
import { avatar, nameOf } from "../ui/players.js";

const COLUMNS = {
  plays: "Plays",
  lies: "Lies",
  lies_caught: "Lies caught",
  doubts: "Doubts",
  right_doubts: "Right doubts",
  cards_picked_up: "Picked up",
};

function save(replay, id) {
  const file = new Blob([JSON.stringify(replay, null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `doubtit-${id}.json` }).click();
  URL.revokeObjectURL(href);
}

export function figures(replay, id) {
  const headings = ["Player", ...Object.values(COLUMNS)];
  const row = (stats) => {
    const seat = replay.seats[stats.seat];
    const player = h("th", { scope: "row" }, h("span.player", avatar(seat), nameOf(seat)));
    return h(
      "tr",
      player,
      Object.keys(COLUMNS).map((column) => h("td", stats[column])),
    );
  };
  return h(
    "section.panel.stack",
    h(
      "header",
      h("h2", "The figures"),
      button(".quiet", () => save(replay, id), "Save replay"),
    ),
    h(
      "table.figures",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", replay.stats.map(row)),
    ),
    h("p.note.seed", "Dealt from the seed ", h("code", replay.seed)),
  );
}
