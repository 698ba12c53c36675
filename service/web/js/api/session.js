// Follows one game by long polling and sends a seat's moves. Its listener gets each event once
// and in order, and never an older view after a newer one, whichever answer brought them.

import { sleep } from "../sleep.js";
import { showConnection } from "../ui/notices.js";
import { attempt, request } from "./client.js";

const WAIT_SECONDS = 25;
const SLOWEST_RETRY_MS = 4000;
const RECALLED_EVENTS = 30;

export class Session {
  /** The newest view, and when it came by `performance.now()`, which no wrong clock can upset. */
  view;
  receivedAt;
  /** The last few events, from before a reload too. */
  recent = [];

  #token;
  #signal;
  #listener;
  #cursor;
  #poll = new AbortController();

  constructor(id, token, signal) {
    this.path = `games/${encodeURIComponent(id)}`;
    this.#token = token;
    this.#signal = signal;
  }

  /** Call `listener(view, events)` at every change. Rejects if the game is closed to us. */
  async follow(listener) {
    this.#listener = listener;
    const signal = this.#signal;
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
        await (this.view ? this.#catchUp(wait) : this.#open());
        showConnection("");
        [failures, wait] = [0, WAIT_SECONDS];
      } catch (problem) {
        wait = 0;
        if (this.#poll.signal.aborted) continue;
        if (!problem.isTransient && problem.status !== 429 && problem.status !== 500) throw problem;
        showConnection("Connection lost. Getting you back to the table…");
        await sleep(Math.min(250 * 2 ** failures++, SLOWEST_RETRY_MS), this.#poll.signal);
      }
    }
  }

  /** Send a request that answers with the view. */
  async act(method, route, body, settings) {
    const path = `${this.path}${route}?after=${this.#cursor}`;
    this.#receive(await request(method, path, { token: this.#token, body, ...settings }));
  }

  /** Send a request that answers with something else. */
  ask(method, route) {
    return request(method, this.path + route, { token: this.#token });
  }

  #get(query, wait) {
    const settings = { token: this.#token, signal: this.#poll.signal, wait };
    return attempt("GET", this.path + query, settings);
  }

  async #open() {
    const { version } = await this.#get("");
    const view = await this.#get(`?after=${Math.max(0, version - RECALLED_EVENTS)}`);
    this.recent = view.events;
    // What came before is old news, unless the cards have only just been dealt.
    const justDealt = view.turn?.number === 1;
    this.#cursor = justDealt ? 0 : view.cursor;
    if (justDealt) this.recent = [];
    this.#receive(view);
  }

  async #catchUp(wait) {
    this.#receive(await this.#get(`?after=${this.#cursor}&wait=${wait}`, wait));
  }

  #receive(view) {
    if (this.#signal.aborted || view.version < this.view?.version) return;
    const events = view.events.filter(({ seq }) => seq > this.#cursor);
    this.#cursor = Math.max(this.#cursor, view.cursor);
    this.recent = [...this.recent, ...events].slice(-RECALLED_EVENTS);
    this.view = view;
    this.receivedAt = performance.now();
    this.#listener(view, events);
  }
}
