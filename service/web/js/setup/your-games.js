// The games that this browser has had a seat in, on the first screen.

import { gameLink } from "../addresses.js";
import { MOST_SEATS, savedSeats } from "../saved.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { counted, listed, ordinal } from "../words.js";

const FINISHED_IN_SIGHT = 3;
const WHEN = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

const linkTo = ({ id, watch, over }) => gameLink({ id, watch_token: watch }, over && "standings");

function titleOf({ summary }) {
  if (!summary) return "A game";
  if (summary.people.length) return `With ${listed(summary.people)}`;
  return summary.wasDealtIn ? `Against ${counted(summary.players - 1, "CPU")}` : "Your room";
}

function stateOf({ summary, over, departure }) {
  if (departure) return departure === "removed" ? "Removed" : "You left";
  if (!over) return summary?.status === "lobby" ? "In the lobby" : "In play";
  if (summary?.place === 1) return "You won";
  if (summary?.place) return `${ordinal(summary.place)} of ${summary.players}`;
  return summary?.status === "abandoned" ? "Abandoned" : "Finished";
}

function list(seats) {
  const row = (seat) =>
    h(
      seat.over ? "a" : "a.running",
      { href: linkTo(seat) },
      h("span.who", h("span.name", titleOf(seat)), seat.at && h("span.note", WHEN.format(seat.at))),
      h("span.tag", stateOf(seat)),
    );
  return h(
    "ul.games",
    seats.map((seat) => h("li", row(seat))),
  );
}

export function createYourGames() {
  const resume = h("a.button.resume", "Back to your game");
  const [recent, older] = [h("div"), h("div")];
  const more = h("details", h("summary", "Older games"), older);
  const bound = `This browser keeps ${MOST_SEATS} games. The oldest finished one makes way first.`;
  const element = h(
    "section.panel.stack.your-games",
    h("h2", "Your games"),
    recent,
    more,
    h("p.note", bound),
  );

  const drawSeats = whenChanged((seats) => {
    const running = seats.filter(({ over }) => !over);
    // A lobby that was given up before the deal has nothing to show.
    const finished = seats.filter(({ over, summary }) => over && summary?.wasDealtIn !== false);
    resume.hidden = !running.length;
    if (running.length) resume.href = linkTo(running[0]);
    element.hidden = !running.length && !finished.length;
    more.hidden = finished.length <= FINISHED_IN_SIGHT;
    fill(recent, list([...running, ...finished.slice(0, FINISHED_IN_SIGHT)]));
    fill(older, list(finished.slice(FINISHED_IN_SIGHT)));
  });
  const draw = () => drawSeats(savedSeats().filter(({ gone }) => !gone));
  draw();
  return { resume, element, draw };
}
