// What the page says outside any screen: refusals, the connection, and lines for screen readers.

import { fill, h } from "./dom.js";

const TOAST_MS = 5000;
const QUICK_MS = 400;
const KEPT_ANNOUNCEMENTS = 30;

let toastTimer, connectionTimer;

export function toast(text) {
  fill(document.getElementById("toast"), h("p.notice", text));
  timeToast();
}

/** A toast's time runs only while the page is in sight, so that it does not pass unread. */
function timeToast() {
  clearTimeout(toastTimer);
  if (document.hidden) return;
  toastTimer = setTimeout(() => fill(document.getElementById("toast")), TOAST_MS);
}

document.addEventListener("visibilitychange", timeToast);

/**
 * Show a notice about the connection until the next call. An empty text clears it. With
 * `unlessQuick` it appears only after a moment, so that a quick load does not flash it.
 */
export function showConnection(text, { unlessQuick = false } = {}) {
  const element = document.getElementById("connection");
  clearTimeout(connectionTimer);
  if (unlessQuick) connectionTimer = setTimeout(() => showConnection(text), QUICK_MS);
  else if (element.textContent !== text) fill(element, text && h("p.notice.waiting", text));
}

export function announce(sentences) {
  const log = document.getElementById("announcer");
  log.append(...sentences.filter(Boolean).map((sentence) => h("p", sentence)));
  while (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}
