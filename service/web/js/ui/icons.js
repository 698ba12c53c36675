// Icons are SVG paths rather than text, because phones turn the suit characters into emoji.

import { svg } from "./dom.js";

const SOLID = {
  spades:
    "M12 1C9 6 2 9.5 2 14.3c0 4.6 5.8 6 9 2.4-.2 2.7-1 4.6-2.8 6.3h7.6c-1.8-1.7-2.6-3.6-2.8-6.3 3.2 3.6 9 2.2 9-2.4C22 9.5 15 6 12 1z",
  hearts:
    "M12 22.5C9 17 1.5 13 1.5 7.6 1.5 1.5 10 .5 12 6.5c2-6 10.5-5 10.5 1.1C22.5 13 15 17 12 22.5z",
  diamonds: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12 8 7 12 .5z",
  clubs:
    "M8.6 9.9a5 5 0 1 1 6.8 0 5 5 0 1 1-2.4 6.4c.2 2.9 1 5 2.8 6.7H8.2c1.8-1.7 2.6-3.8 2.8-6.7a5 5 0 1 1-2.4-6.4z",
  joker: "m12 1 3.1 7.4 7.9.7-6 5.2 1.8 7.8L12 18l-6.8 4.1L7 14.3 1 9.1l7.9-.7z",
  crown: "M1.5 6 7 11l5-8 5 8 5.5-5L20 18H4zM4 19.5h16V22H4z",
};

const OUTLINED = {
  cpu: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4m-3 9v2m6-2v2",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 14c2 3 6 3 8 0M9 9v1m6-1v1",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};

export function icon(name) {
  const selector = name in SOLID ? "svg.icon" : "svg.icon.outlined";
  const path = svg("path", { d: SOLID[name] ?? OUTLINED[name] });
  return svg(selector, { viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
