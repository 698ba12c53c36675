// Pauses a solo game while its player is not looking, by setting the time to doubt to "no limit".
// The server then waits at the player's next decision. Putting the limit back restarts the clock.

import { savedSeat } from "../saved.js";
import { toast } from "../ui/notices.js";

export function createPause(session, signal) {
  let sending = false;
  let askedToPause = false;
  let usedUp = false; // A game takes only so many changes of settings, and no retry cures that.
  const changes = new EventTarget();

  const isWaiting = () => session.view.timing.challenge_seconds === 0;

  /** Why the game can no longer be paused, or nothing if it can. */
  function limitNote() {
    if (!usedUp) return undefined;
    const result = isWaiting() ? "you now have no time limit to doubt" : "its clock keeps running";
    return `This game has been paused too many times, so ${result}.`;
  }

  async function sync() {
    if (!session.view) return;
    changes.dispatchEvent(new Event("change"));
    const { id, lobby, you, status, timing } = session.view;
    // The chosen timing is saved with the seat, so it survives a reload in the middle of a pause.
    const chosen = savedSeat(id)?.timing.challenge_seconds;
    if (lobby || !you || status !== "playing" || !chosen || sending || usedUp) return;
    const away =
      signal.aborted || document.hidden || Boolean(document.querySelector("dialog[open]"));
    // Pause only once, or a hidden tab would fight a visible one that has the same seat.
    if (away ? askedToPause : !askedToPause && timing.challenge_seconds === chosen) return;
    sending = true;
    try {
      const body = { timing: { challenge_seconds: away ? 0 : chosen } };
      await session.act("PATCH", "", body, { keepalive: true });
      askedToPause = away;
    } catch (problem) {
      if (problem.code !== "limit_reached") return; // The next view to arrive tries again.
      usedUp = true;
      // The menu shows the same words, and after leaving the table they are of no use.
      if (!signal.aborted && !document.querySelector("dialog[open]")) toast(limitNote());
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
    limitNote,
    /** Whether the service has really stopped the clock. */
    isPaused: () => !usedUp && isWaiting(),
    /** Call `listener` whenever `limitNote` or `isPaused` may have changed, until `signal` ends. */
    watch: (listener, signal) => changes.addEventListener("change", listener, { signal }),
    /** Forget what was asked, because a restore may have undone it. */
    reset() {
      askedToPause = usedUp = false;
    },
  };
}
