// "Is the host still there?" A guest asks, and becomes host unless the host answers in time. Only
// a press answers, because an open page does not mean that anyone is at it.

import { oneAtATime } from "../api/refusals.js";
import { ring } from "../table/alerts.js";
import { createCountdown } from "../table/countdown.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { isHost } from "../ui/players.js";
import { setTitle } from "../ui/screen.js";
import { named } from "../words.js";

function question(view) {
  const asker = view.seats.find(({ player_id }) => player_id === view.host_claim.player_id);
  const host = named(view.seats.find((seat) => seat.host));
  if (isHost(view)) return `Are you still there? If not, ${named(asker)} becomes the host.`;
  const heir = asker.seat === view.you?.seat ? "you become" : `${named(asker)} becomes`;
  return `Is ${host} still there? With no answer, ${heir} the host.`;
}

/** The claim as a wait that a countdown can show. */
function waitOf({ host_claim: claim, timing }) {
  const startedAt =
    Date.parse(claim.deadline) - Math.max(timing.turn_seconds * 1000, claim.remaining_ms);
  return { ...claim, started_at: new Date(startedAt).toISOString() };
}

export function createHostClaim(session, signal) {
  async function claim() {
    await session.act("POST", "/host-claims");
    const { view } = session;
    if (!view.host_claim && !isHost(view)) toast("You asked a short while ago. Try again later.");
  }
  const ask = button(".quiet", oneAtATime(claim), "Is the host still there?");
  const answer = button(
    ".primary.large",
    oneAtATime(() => session.here()),
    "I'm here",
  );
  const [text, countdown] = [h("p"), createCountdown(signal)];
  const panel = h(
    "section.panel.host-claim",
    { "aria-label": "A question for the host" },
    text,
    countdown.element,
    answer,
  );

  function update(view) {
    const [running, hosting] = [Boolean(view.host_claim), isHost(view)];
    ask.hidden = !view.you || hosting;
    ask.disabled = running;
    if (running && hosting && panel.hidden && (document.hidden || !document.hasFocus())) ring();
    panel.hidden = !running;
    answer.hidden = !hosting;
    setTitle(running && hosting ? "Are you there?" : "");
    if (running) text.textContent = question(view);
    countdown.update(running ? waitOf(view) : undefined, session.receivedAt);
  }
  return { ask, panel, update };
}
