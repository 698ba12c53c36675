// Follows one game by long polling and sends a seat's moves. Its listener gets each event once
// and in order, and never an older view after a newer one, whichever answer brought them. The
// exception is a restore of the service's database, after which the Session starts over.

import { sleep } from "../sleep.js";
import { showConnection } from "../ui/notices.js";
import { attempt, BUSY, gamePath, Problem, request } from "./client.js";
import { contradicts, includesEvent } from "./history.js";
import { Series } from "./series.js";

const WAIT_SECONDS = 25;
const SLOWEST_RETRY_MS = 2500;
const RECALLED_EVENTS = 30;
const LOST = "Connection lost. Getting you back to the table…";
// A refusal with one of these statuses can mean that the view on screen is out of date.
const STALE_STATUSES = [401, 403, 404, 409, 422];

export class Session {
  /** The newest view. */
  view;
  /** When that view came, by `performance.now()`, which a wrong device clock cannot upset. */
  receivedAt;
  /** The last few events, including those from before the page was loaded. */
  recent = [];
  /** The game and its rematches. It is fetched only for a screen that calls its `keepUpWith`. */
  series;
  /** Aborted when the player goes to another screen. */
  signal;

  #token;
  #listener;
  /** The number of the last event received. It is undefined while the game has to be opened. */
  #cursor;
  #poll = new AbortController();
  /** Aborted at a restore, which cancels every request made before it, and their retries. */
  #history = new AbortController();

  constructor(id, token, signal) {
    this.path = gamePath(id);
    this.series = new Series(id, token, signal);
    this.#token = token;
    this.signal = signal;
  }

  /**
   * Call `listener(view, events, restored)` at every change. `restored` is true when the view does
   * not follow from the earlier ones. Rejects if the token does not open the game.
   */
  async follow(listener) {
    this.#listener = listener;
    const signal = this.signal;
    const askAfresh = () => this.#poll.abort();
    signal.addEventListener("abort", askAfresh);
    // A held request can die unnoticed when the network changes or the device sleeps.
    for (const type of ["online", "offline"]) addEventListener(type, askAfresh, { signal });
    document.addEventListener("visibilitychange", askAfresh, { signal });

    showConnection("Finding your table…", { unlessQuick: true });
    let failures = 0;
    let wait = 0;
    while (!signal.aborted) {
      this.#poll = new AbortController();
      try {
        await (this.#cursor === undefined ? this.#open() : this.#catchUp(wait));
        showConnection("");
        [failures, wait] = [0, WAIT_SECONDS];
      } catch (problem) {
        wait = 0;
        if (this.#poll.signal.aborted) continue;
        if (problem.meansRestored) this.#startOver();
        else if (problem.isBusy) showConnection(BUSY);
        else if (problem.isTransient || problem.status === 500) showConnection(LOST);
        else throw problem;
        const backOffMs = Math.min(250 * 2 ** failures++, SLOWEST_RETRY_MS);
        await sleep(problem.delayMs(backOffMs), this.#poll.signal);
      }
    }
  }

  /** Send a request that answers with the view. */
  async act(method, route, body, settings) {
    const before = this.view;
    const view = await this.#send(method, `${route}?after=${this.#cursor}`, { body, ...settings });
    if (!contradicts(before, view)) return this.#receive(view);
    this.#startOver();
    this.#poll.abort();
    throw new Problem({ code: "restored" });
  }

  /** Say "I am here", which ends being away, and from the host answers a guest's claim. */
  here() {
    return this.act("POST", "/here");
  }

  /** Say that this turn's window is on screen, which starts its clock. */
  seen(turn) {
    return this.act("POST", "/seen", { turn });
  }

  /** Send a request that answers with something else. */
  ask(method, route) {
    return this.#send(method, route);
  }

  async #send(method, route, settings) {
    if (this.#cursor === undefined) throw new Problem({ code: "restored" });
    const { signal } = this.#history;
    try {
      const path = this.path + route;
      const answer = await request(method, path, { token: this.#token, signal, ...settings });
      signal.throwIfAborted();
      return answer;
    } catch (problem) {
      if (problem.meansRestored && !signal.aborted) this.#startOver();
      if (STALE_STATUSES.includes(problem.status)) this.#poll.abort();
      throw signal.aborted ? new Problem({ code: "restored" }) : problem;
    }
  }

  #startOver() {
    this.#history.abort();
    this.#history = new AbortController();
    this.#cursor = undefined;
  }

  async #get(query, wait) {
    const { signal } = this.#poll;
    const view = await attempt("GET", this.path + query, { token: this.#token, signal, wait });
    signal.throwIfAborted();
    return view;
  }

  async #open() {
    const { version } = await this.#get("");
    const view = await this.#get(`?after=${Math.max(0, version - RECALLED_EVENTS)}`);
    if (view.version < version) throw new Problem({ code: "restored" });
    const restored = Boolean(this.view);
    // Earlier events are remembered but not acted out, unless the cards have only just been dealt.
    const justDealt = view.turn?.number === 1 && !restored;
    this.recent = justDealt ? [] : view.events;
    this.#cursor = justDealt ? 0 : view.cursor;
    this.view = undefined;
    this.#receive(view, restored);
  }

  async #catchUp(wait) {
    const [before, last] = [this.view, this.recent.at(-1)];
    // During a break, a restored game may have passed our cursor again with other events. So a
    // request that does not wait also asks for the last event we have, to see if it still stands.
    const checking = !wait || this.#cursor < before.version;
    const query = checking ? `?after=${last.seq - 1}` : `?after=${this.#cursor}&wait=${wait}`;
    const view = await this.#get(query, checking ? 0 : wait);
    if (contradicts(before, view) || (checking && !includesEvent(view, last))) {
      throw new Problem({ code: "restored" });
    }
    this.#receive(view);
  }

  #receive(view, restored = false) {
    if (this.signal.aborted || view.version < this.view?.version) return;
    const events = view.events.filter(({ seq }) => seq > this.#cursor);
    this.#cursor = Math.max(this.#cursor, view.cursor);
    this.recent = [...this.recent, ...events].slice(-RECALLED_EVENTS);
    this.view = view;
    this.receivedAt = performance.now();
    this.#listener(view, events, restored);
  }
}
