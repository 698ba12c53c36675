// A solo player's hint. The clock stops from the moment that it is asked for until it is put away.

import { h } from "../ui/dom.js";

const LEADS = { doubt: "Doubt it. ", let_go: "Let it go. ", pass: "Pass. " };

export function createHint(session, pause) {
  const element = h("p.advice", { role: "status" });
  let asking, given;

  function clear() {
    asking = given = undefined;
    element.textContent = "";
    pause.hold(false);
  }

  /** The server's hint, or nothing if it was put away before it came. */
  async function ask() {
    // While a busy service keeps us waiting, more presses must not add to its load.
    if (asking) return undefined;
    pause.hold(true);
    const asked = (asking = session.ask("GET", "/hint"));
    const hint = await asked.catch((problem) => {
      if (asking !== asked) return;
      clear();
      throw problem;
    });
    if (asking !== asked) return undefined;
    [asking, given] = [undefined, hint];
    element.textContent = `Hint: ${LEADS[hint.action] ?? ""}${hint.reason}`;
    return hint;
  }

  return { element, ask, clear, given: () => given };
}
