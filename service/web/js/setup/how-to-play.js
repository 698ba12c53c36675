import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";

const STEPS = [
  ["Get rid of your cards.", "The whole deck is dealt, and the first empty hand wins."],
  [
    "Play the rank, or pretend to.",
    "Turns climb from Aces to Kings and round again. Put one to four cards face down and claim that they are the rank that is due.",
  ],
  [
    "Doubt the others.",
    "A doubt turns that play over. One wrong card, and the liar takes the whole pile. All true, and the doubter takes it.",
  ],
];

const TIPS = [
  "“Your next” shows the ranks coming to you. Keep those, and bluff with the others.",
  "Count. If you hold three 9s, nobody else has two, unless there are jokers or two decks.",
  "Doubts are cheap while the pile is small, and lies are safer when it is big.",
  "Always doubt a play that would win the game.",
];

const KEYS = [
  ["← →", "Choose a column"],
  ["↑ ↓", "Lift a card, put it back"],
  ["Enter", "Play"],
  ["D", "I doubt it!"],
  ["S", "Let it go"],
  ["P", "Pass"],
  ["R", "Claim another rank"],
  ["H", "Hint"],
];

export const basics = () =>
  h(
    "ol.steps",
    STEPS.map(([lead, rest]) => h("li", h("strong", lead), " ", rest)),
  );

export function openHowToPlay() {
  const keys = KEYS.map(([key, action]) => h("div", h("dt", action), h("dd", h("kbd", key))));
  return openDialog(
    "How to play",
    basics(),
    h("p", "Tap a column to lift a card, and again for another. One tap more puts them back."),
    h("h3", "Tips"),
    h(
      "ul.tips",
      TIPS.map((tip) => h("li", tip)),
    ),
    h("h3", "Keys"),
    h("dl.summary", keys),
  );
}
