// Where an invite link leads someone who has no seat yet: to Join, or to watching until they can.

import { gameLink } from "../addresses.js";
import { loadOptions } from "../api/client.js";
import { Problem } from "../api/problem.js";
import { oneAtATime, PLAIN_WORDS } from "../api/refusals.js";
import { prefer, preferences } from "../saved.js";
import { markTicket, placeIn } from "../series/place.js";
import { join } from "../series/seating.js";
import { rulesSummary } from "../setup/rules.js";
import { sleep } from "../sleep.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { field, nameInput } from "../ui/fields.js";
import { narrowPage, showScreen } from "../ui/screen.js";
import { doorFor } from "./doors.js";
import { roster } from "./roster.js";

const REFRESH_MS = 4000;
const ROOM_CHANGED = ["table_full", "wrong_status", "not_found", "idempotency_mismatch"];

const STATES = {
  open: { title: "You're invited", action: "Join" },
  lost: { title: "You're invited", text: PLAIN_WORDS.seat_lost, action: "Join" },
  full: {
    title: "This room is full",
    text: "You can watch, and be seated as soon as a seat is free.",
    action: "Wait for a seat",
  },
  playing: {
    title: "The game has begun",
    text: "You can watch it, and be seated for the next one.",
    action: "Watch, then play",
  },
  between: {
    title: "The game is over",
    text: "If they play again, you can be seated for the next one.",
    action: "Wait for the next game",
  },
  closed: { title: "This invite is out of date", text: PLAIN_WORDS.invite_needed },
  removed: { title: "You were removed", text: PLAIN_WORDS.removed },
};

const plain = (code) => code.replace(/[^a-z0-9]/gi, "").toUpperCase();

export async function joinScreen(route, signal) {
  const code = plain(route.get("join"));
  if (!code) throw new Problem({ code: "no_invite" });
  const options = await loadOptions(signal);
  let door, form, pause;

  async function enter(name) {
    const { state, series } = door;
    const joining = STATES[state].action === "Join";
    try {
      const game = joining ? await join(series, door.code, name) : placeIn(series).newest;
      if (!joining) markTicket(series, { waiting: true });
      prefer({ name });
      // The invite leaves the history, or the Back button would lead straight into the room again.
      if (!signal.aborted) location.replace(gameLink(game));
    } catch (problem) {
      if (!ROOM_CHANGED.includes(problem.code)) throw problem;
      pause.abort();
    }
  }

  // The room can fill up or be dealt while this screen is open, so it keeps looking.
  while (!signal.aborted) {
    pause = new AbortController();
    const found = await doorFor(code, signal).catch((problem) => {
      if (door && problem.isBusy) return door;
      throw problem;
    });
    if (signal.aborted) return;
    if (found.link) return location.replace(found.link);
    door = found;
    if (STATES[door.state].action) markTicket(door.series, { invite: door.code });
    const isFirst = !form;
    form ??= createForm(options, enter);
    form.draw(door.state, door.room, gameLink(placeIn(door.series).newest));
    if (isFirst) {
      showScreen(narrowPage(form.element));
      form.name.focus();
    }
    const woken = AbortSignal.any([signal, pause.signal]);
    do await sleep(REFRESH_MS, woken);
    while (document.hidden && !woken.aborted);
  }
}

function createForm(options, enter) {
  const name = nameInput(preferences().name);
  // A name that waits for a seat is sent much later, when it could no longer be put right.
  const longest = options.limits.max_name_length;
  name.addEventListener("input", () => {
    const tooLong = [...name.value.trim()].length > longest;
    name.setCustomValidity(tooLong ? `A name has at most ${longest} characters.` : "");
  });
  const [heading, note, details] = [h("h1"), h("p"), h("div.stack")];
  const [nameField, submit] = [field("Your name", name), h("button.button.primary.large")];
  const watch = h("a.button.large", "Watch");
  const element = h(
    "form.panel.stack",
    { onsubmit: oneAtATime(() => enter(name.value.trim())) },
    h("div.stack", { "aria-live": "polite" }, heading, note),
    nameField,
    submit,
    watch,
    details,
  );
  const draw = whenChanged((state, room, watchLink) => {
    const { title, text, action } = STATES[state];
    fill(heading, title);
    fill(note, text);
    fill(submit, action);
    fill(details, room && [h("h2", "At the table"), roster(room), rulesSummary(room, options)]);
    note.hidden = !text;
    details.hidden = !room;
    nameField.hidden = submit.hidden = !action;
    Object.assign(watch, { href: watchLink, hidden: Boolean(action) });
  });
  return { element, name, draw };
}
