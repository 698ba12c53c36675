// Shares connections out among tabs. Over HTTP/1.1 a browser opens only six to one server, so if
// every tab kept one open for news, none would be left for a move.

import { idempotencyKey } from "./keys.js";

const MOST_HOLDING = 3;

/**
 * Returns a function that says whether this tab may keep a connection open: only the few that were
 * looked at last may. `onChange` is called when its answer changes, until `signal` is aborted.
 */
export function takeTurnsWithTabs(onChange, signal) {
  const [channel, me] = [new BroadcastChannel("doubtit.tabs"), idempotencyKey()];
  const ahead = new Set();
  const mayHold = () => ahead.size < MOST_HOLDING;

  function change(action) {
    const before = mayHold();
    action();
    if (mayHold() !== before) onChange();
  }
  function comeFirst() {
    change(() => ahead.clear());
    channel.postMessage({ tab: me, following: true });
  }
  const dropOut = () => channel.postMessage({ tab: me, following: false });

  channel.onmessage = ({ data: { tab, following } }) =>
    change(() => (following ? ahead.add(tab) : ahead.delete(tab)));
  document.addEventListener("visibilitychange", () => document.hidden || comeFirst(), { signal });
  addEventListener("focus", comeFirst, { signal });
  addEventListener("pagehide", dropOut, { signal });
  signal.addEventListener("abort", () => {
    dropOut();
    channel.close();
  });
  comeFirst();
  return mayHold;
}
