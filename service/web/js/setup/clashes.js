// Rules that make no sense together, which the service would refuse.

import { hasLeads } from "../words.js";

// These need a rank that is due in advance, so no order with leads can have them.
const NEED_A_DUE_RANK = { claim: "adjacent", passing: "next_rank", after_caught_lie: "same_rank" };

/** The names of the rules that must go back to standard for `changed` to be possible. */
export function displacedBy(changed, rules) {
  const wanted = { ...rules, ...changed };
  if (!hasLeads(wanted)) return [];
  const clashes = Object.keys(NEED_A_DUE_RANK).filter((it) => wanted[it] === NEED_A_DUE_RANK[it]);
  return clashes.some((name) => name in changed) ? ["rank_order"] : clashes;
}
