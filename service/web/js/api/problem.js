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

/** For `.catch()`: throws the problem again, under a new code if `codes` has one for it. */
export const renaming = (codes) => (problem) => {
  throw problem.code in codes ? new Problem({ ...problem, code: codes[problem.code] }) : problem;
};

export function problemIn(response, answer) {
  const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  return new Problem({ ...answer, status: response.status, retryAfterMs });
}
