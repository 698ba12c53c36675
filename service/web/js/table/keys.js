/** The key's name. In a layout of another script, a letter is named by its place on the keyboard. */
function nameOfKey({ key, code }) {
  const isLatin = /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key) && key !== "Process";
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** Play by keyboard, wherever the focus is, unless the focused control needs that key itself. */
export function listenForKeys({ element, hand, moves }, signal) {
  const commands = {
    arrowleft: () => hand.step(-1),
    arrowright: () => hand.step(1),
    arrowup: hand.raise,
    arrowdown: hand.lower,
    enter: moves.play,
    d: moves.doubt,
    s: moves.letGo,
    p: moves.pass,
    r: ({ shiftKey }) => moves.stepRank(shiftKey ? -1 : 1),
    h: moves.hint,
  };

  function onKey(event) {
    const key = nameOfKey(event);
    const isArrow = key.startsWith("arrow");
    if (!(key in commands) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (element.hidden || hand.element.hidden || document.querySelector("dialog[open]")) return;
    if (key === "enter" && event.target.closest("a, .button:enabled")) return;
    if (isArrow && event.target.closest("input")) return;
    event.preventDefault();
    // A key still held down must not answer the next play too.
    if (isArrow || !event.repeat) commands[key](event);
  }
  document.addEventListener("keydown", onKey, { signal });
}
