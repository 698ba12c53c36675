// A game and its rematches, with the running score. No poll of one game tells when a later one is
// dealt or ends, so this asks at intervals for as long as that can matter.

import { sleep } from "../sleep.js";
import { attempt, gamePath, load } from "./client.js";

const EAGER_MS = 2000;
const IDLE_MS = 10_000;

export const loadSeries = (id, token, signal) => load(`${gamePath(id)}/series`, { token, signal });

export class Series {
  /** The last answer, `{games, standings}`. It is undefined until there is one. */
  latest;

  #path;
  #token;
  #signal;
  #stage;
  #asking = new AbortController();
  #changes = new EventTarget();

  constructor(id, token, signal) {
    [this.#path, this.#token, this.#signal] = [`${gamePath(id)}/series`, token, signal];
  }

  /** Call `listener` after each answer, until `signal` is aborted. */
  watch(listener, signal) {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** Call the listeners now, as when this browser's own place in the series has changed. */
  notify() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** Ask again at the next view, because a name has changed. */
  forget() {
    this.#stage = undefined;
  }

  /** Call this with each view. A player in a game that is not over has no need of the series. */
  keepUpWith({ status, result, rematch_id, you }) {
    const stage = JSON.stringify([status, rematch_id, Boolean(you)]);
    if (stage === this.#stage) return;
    this.#stage = stage;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (you && !result) return;
    const repeat = Boolean(rematch_id) || status === "lobby";
    this.#ask(repeat, AbortSignal.any([this.#signal, this.#asking.signal]));
  }

  async #ask(repeat, signal) {
    while (!signal.aborted) {
      let delayMs;
      try {
        const answer = await attempt("GET", this.#path, { token: this.#token, signal });
        if (signal.aborted) return;
        this.latest = answer;
        this.notify();
        if (!repeat) return;
        delayMs = answer.games.at(-1).status === "lobby" ? EAGER_MS : IDLE_MS;
      } catch (problem) {
        if (["token_invalid", "signed_out"].includes(problem.code)) return; // The game's own poll will say so.
        delayMs = problem.delayMs(EAGER_MS);
      }
      await sleep(delayMs, signal);
    }
  }
}
