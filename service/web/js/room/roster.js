import { h } from "../ui/dom.js";
import { avatar, nameOf, youTag } from "../ui/players.js";
import { humanised } from "../words.js";

/** Who is in a room. `extra(seat)` adds to the end of a row. */
export function roster(room, extra) {
  const row = (seat) =>
    h(
      "li",
      { "data-player": seat.player_id },
      avatar(seat),
      nameOf(seat),
      youTag(seat, room),
      seat.host && h("span.tag", "Host"),
      seat.level && h("span.tag", humanised(seat.level)),
      h("span.row-end", extra?.(seat)),
    );
  return h("ul.roster", { "aria-label": "Players" }, room.seats.map(row));
}
