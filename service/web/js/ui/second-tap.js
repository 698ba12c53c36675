// A button that changes the page puts something else under the finger, and a double tap would
// press that too.

const DOUBLE_TAP_MS = 500;
const REACH_PX = 20;

let lastTap, guardedTap;

function onClick(event) {
  // A click that a key made has no place on the screen.
  lastTap = event.detail > 0 ? event : undefined;
  if (!lastTap || !guardedTap || event.timeStamp - guardedTap.timeStamp > DOUBLE_TAP_MS) return;
  const { clientX, clientY } = guardedTap;
  if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > REACH_PX) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", onClick, { capture: true });

/** Call this while handling a tap. Another in the same place just after it will do nothing. */
export function ignoreSecondTap() {
  guardedTap = lastTap;
}
