// A finished game, turn by turn, with every card face up.

import { load } from "../api/client.js";
import { PLAIN_WORDS } from "../api/refusals.js";
import { Session } from "../api/session.js";
import { narrate } from "../narration.js";
import { tokenFor } from "../saved.js";
import { cardFace, fan, shownCard, stamp } from "../ui/cards.js";
import { button, fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { avatar, nameOf } from "../ui/players.js";
import { iconButton, showScreen, topBar } from "../ui/screen.js";
import { counted } from "../words.js";
import { createChart } from "./chart.js";
import { figures } from "./figures.js";
import { stepsOf } from "./steps.js";

function story({ move, events }, replay) {
  if (!move) return h("div.told", h("p.claim", "The deal"), h("p", "Step on to see who lied."));
  const [first, ...rest] = events;
  const reasons = events
    .filter((event) => event.cpu_reason)
    .map((event) => h("p.note", nameOf(replay.seats[event.seat]), `: ${event.cpu_reason}`));
  const cards = move.cards?.map((card) => shownCard(card, move.rank));
  return [
    cards && h("div.played", fan(cards), stamp(move.lie)),
    h(
      "div.told",
      h("p.claim", narrate(first, replay)),
      h("p", rest.map((event) => narrate(event, replay)).join(" ")),
      reasons,
    ),
  ];
}

function openHands({ hands, pile, move, pickup }, seats) {
  const row = (label, cards, { fresh = [], current } = {}) => {
    const faces = cards.map(cardFace);
    const unmarked = [...fresh];
    for (const face of faces) {
      const index = unmarked.indexOf(face.dataset.card);
      face.classList.toggle("lifted", index >= 0);
      if (index >= 0) unmarked.splice(index, 1);
    }
    const heading = h("div.player", label, h("span.note", counted(cards.length, "card")));
    return h("li", { "aria-current": current && "true" }, heading, h("div.open-hand", faces));
  };
  const seatRow = (seat) =>
    row([avatar(seat), nameOf(seat)], hands[seat.seat], {
      fresh: pickup?.seat === seat.seat ? pickup.cards : [],
      current: move?.seat === seat.seat,
    });
  return [seats.map(seatRow), row(h("span.name", "The pile"), pile)];
}

export async function replayScreen(route, signal) {
  const id = route.get("game");
  const path = `games/${encodeURIComponent(id)}/replay`;
  const table = new URLSearchParams(route);
  table.delete("replay");
  const token = tokenFor(route);
  const goToTable = () => location.replace(`#${table}`);
  try {
    showReplay(await load(path, { token, signal }), id, table, signal);
    // A restore can set the game running again, and then this replay is no longer its story.
    await new Session(id, token, signal).follow((view, _events, restored) => {
      if (view.result && !restored) return;
      toast(PLAIN_WORDS.restored);
      goToTable();
    });
  } catch (problem) {
    // The table's screen knows what to do with a game that is still going, or a seat that is gone.
    if (!["wrong_status", "token_invalid"].includes(problem.code)) throw problem;
    goToTable();
  }
}

function showReplay(replay, id, table, signal) {
  const steps = stepsOf(replay);
  const last = steps.length - 1;
  let turn = 0;

  const lieAfter = () => steps.findIndex(({ move }, index) => index > turn && move?.lie);
  const [position, hands] = [h("h1"), h("ul.open-hands")];
  const told = h("div.story", { "aria-live": "polite" });
  const chart = createChart(steps, replay.seats, goTo);
  const oninput = () => goTo(slider.valueAsNumber);
  const slider = h("input", { type: "range", max: last, "aria-label": "Turn", oninput });
  const nextLie = button(".danger", () => goTo(lieAfter()), "Next lie");

  function goTo(wanted) {
    turn = Math.max(0, Math.min(wanted, last));
    slider.value = turn;
    position.textContent = turn ? `Turn ${turn} of ${last}` : "Replay";
    nextLie.disabled = lieAfter() < 0;
    fill(told, story(steps[turn], replay));
    fill(hands, openHands(steps[turn], replay.seats));
    chart.moveTo(turn);
  }

  function onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider && !event.altKey) goTo(turn + by);
  }
  document.addEventListener("keydown", onKey, { signal });

  const stepper = h(
    "div.stepper",
    iconButton("first", "The deal", () => goTo(0)),
    iconButton("previous", "Previous turn", () => goTo(turn - 1)),
    slider,
    iconButton("next", "Next turn", () => goTo(turn + 1)),
    iconButton("last", "Last turn", () => goTo(last)),
  );

  goTo(0);
  showScreen(
    h(
      "div.page",
      topBar(h("a.button.quiet", { href: `#${table}` }, "Back to the standings")),
      h(
        "div.replay",
        h("section.panel.stack", h("header", position, nextLie), stepper, told, hands),
        h("div.stack", chart.element, figures(replay, id)),
      ),
    ),
  );
}
