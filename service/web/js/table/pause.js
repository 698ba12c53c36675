// A solo game waits while its player is not looking. With no time limit the server stops at their
// next decision, and putting the limit back starts that window afresh.

import { savedSeat } from "../saved.js";

export function createPause(session, signal) {
  let sending = false;
  let askedToPause = false;

  async function sync() {
    if (!session.view) return;
    const { id, lobby, you, status, timing } = session.view;
    // The chosen timing is saved with the seat, so it survives a reload in the middle of a pause.
    const chosen = savedSeat(id)?.timing.challenge_seconds;
    if (lobby || !you || status !== "playing" || !chosen || sending) return;
    const away =
      signal.aborted || document.hidden || Boolean(document.querySelector("dialog[open]"));
    // Pause only once, or a hidden tab would fight a visible one that has the same seat.
    if (away ? askedToPause : !askedToPause && timing.challenge_seconds === chosen) return;
    sending = true;
    try {
      const body = { timing: { challenge_seconds: away ? 0 : chosen } };
      await session.act("PATCH", "", body, { keepalive: true });
      askedToPause = away;
    } catch {
      return; // The next view to arrive tries again.
    } finally {
      sending = false;
    }
    if (!signal.aborted || !away) sync();
  }

  document.addEventListener("visibilitychange", sync, { signal });
  document.addEventListener("close", sync, { signal, capture: true });
  signal.addEventListener("abort", sync);
  return {
    sync,
    /** Forget what was asked, because a restore may have undone it. */
    reset() {
      askedToPause = false;
    },
  };
}
