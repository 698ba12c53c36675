// Requests to the public API.

import { sleep } from "../sleep.js";
import { showConnection } from "../ui/notices.js";

const API = new URL("../../../v1/", import.meta.url);
const PATIENCE_MS = 10_000;
const RETRY_DELAYS_MS = [300, 1000, 2000];

export const urlOf = (path) => new URL(path, API);

export const gamePath = (id) => `games/${encodeURIComponent(id)}`;

export const BUSY = "The table is busy. Trying again…";

/** A request that failed: the server's problem details, or the code `offline`. */
export class Problem extends Error {
  constructor({ code, detail, status, errors = [], retryAfterMs = 0 }) {
    super(detail ?? code);
    Object.assign(this, { code, status, errors, retryAfterMs });
  }

  get isTransient() {
    return this.code === "offline" || this.status > 500;
  }

  /** Whether the service was reached, and asked us to come back later. */
  get isBusy() {
    return this.status === 503 || this.status === 429;
  }

  /**
   * How long to wait before trying again: `leastMs` or the service's Retry-After, whichever is
   * longer. A random share is added, so that players refused together do not come back together.
   */
  delayMs(leastMs) {
    return Math.max(leastMs, this.retryAfterMs) * (1 + Math.random());
  }

  /** Whether the game is now at an earlier point than the one that the request started from. */
  get meansRestored() {
    return this.code === "restored" || this.errors[0]?.field === "after";
  }
}

export function problemIn(response, answer) {
  const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  return new Problem({ ...answer, status: response.status, retryAfterMs });
}

/** Send a request once. `wait` is the seconds for which the server may hold it before answering. */
export async function attempt(method, path, { token, body, key, signal, wait = 0, keepalive }) {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
    ...(key && { "Idempotency-Key": key }),
  };
  const timeout = AbortSignal.timeout(wait * 1000 + PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(urlOf(path), {
      method,
      headers,
      keepalive,
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    answer = response.status === 204 ? {} : await response.json();
  } catch {
    // There was no answer, or one that is not the service's, such as a proxy's error page.
    throw new Problem({ code: "offline" });
  }
  if (response.ok) return answer;
  throw problemIn(response, answer);
}

/** Send a request, and retry a few times if the failure may pass. `settings.once` forbids that. */
export async function request(method, path, settings = {}) {
  let saidBusy = false;
  try {
    for (const delay of RETRY_DELAYS_MS) {
      try {
        return await attempt(method, path, settings);
      } catch (problem) {
        if (!problem.isTransient || settings.once || settings.signal?.aborted) throw problem;
        saidBusy ||= problem.isBusy;
        if (problem.isBusy) showConnection(BUSY);
        await sleep(problem.delayMs(delay), settings.signal);
      }
    }
    return await attempt(method, path, settings);
  } finally {
    if (saidBusy) showConnection("");
  }
}

/** GET something that a screen needs. This keeps trying, and says so, until `signal` is aborted. */
export async function load(path, { token, signal }) {
  for (;;) {
    try {
      const answer = await attempt("GET", path, { token, signal });
      showConnection("");
      return answer;
    } catch (problem) {
      if (signal.aborted || !problem.isTransient) throw problem;
      showConnection(problem.isBusy ? BUSY : "Cannot reach the table. Trying again…");
      await sleep(problem.delayMs(RETRY_DELAYS_MS.at(-1)), signal);
    }
  }
}

/** For `.catch()`: gives `undefined` for a problem with one of these codes, and throws any other. */
export const unless =
  (...codes) =>
  (problem) => {
    if (!codes.includes(problem.code)) throw problem;
  };

let options;

export async function loadOptions(signal) {
  options ??= await load("options", { signal });
  return options;
}

// This avoids `crypto.randomUUID`, which is missing on plain HTTP, as on a home network.
export const idempotencyKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

const unansweredKeys = new Map();

/** The key is kept until an answer comes, so asking again makes one game. */
export async function createGame(body) {
  const wish = JSON.stringify(body);
  if (!unansweredKeys.has(wish)) unansweredKeys.set(wish, idempotencyKey());
  const seat = await request("POST", "games", { body, key: unansweredKeys.get(wish) });
  unansweredKeys.delete(wish);
  return seat;
}
