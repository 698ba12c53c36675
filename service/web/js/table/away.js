// What a player who missed a turn is shown, until they give any sign of life.

import { oneAtATime } from "../api/refusals.js";
import { button, h } from "../ui/dom.js";

export function createAwayNotice(session) {
  const back = button(
    ".primary",
    oneAtATime(() => session.here()),
    "I'm back",
  );
  const text = h("p", h("strong", "You're marked away."), " Play goes on without you.");
  const element = h("div.away-notice", { hidden: true }, text, back);
  const update = ({ seats, you }) => (element.hidden = !(you && seats[you.seat].away));
  return { element, update };
}
