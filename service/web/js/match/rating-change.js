import { h } from "../ui/dom.js";

/** "+12" or "−8", with a colour that says the same. */
export function ratingChange(change) {
  if (!change) return h("span.change", "±0");
  return change > 0 ? h("span.change.up", `+${change}`) : h("span.change.down", `−${-change}`);
}
