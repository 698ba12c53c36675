// The standings' way on from a match: what it did to the rating, and another match.

import { loadOptions } from "../api/client.js";
import { oneAtATime } from "../api/refusals.js";
import { listGames, refreshProfile } from "../profile/account.js";
import { savedProfile } from "../profile/saved-profile.js";
import { preferences } from "../saved.js";
import { button, fill, h } from "../ui/dom.js";
import { playOnline } from "./play-online.js";
import { ratingChange } from "./rating-change.js";

const SEARCHED_PAGES = [10, 100, 100, 100];

/** Only the profile's list of games says what a match did. It is nearly always the newest there. */
async function findListed(id, signal) {
  let before;
  for (const limit of SEARCHED_PAGES) {
    const { games, next } = await listGames({ limit, ...(before && { before }) }, signal);
    const game = games.find((game) => game.id === id);
    if (game || !next) return game;
    before = next;
  }
}

function ratingWords({ rating_change: change }, { rating }, { seats }) {
  const now = ["Your rating is ", h("strong", rating)];
  if (change !== undefined) return h("p.rated", ratingChange(change), " ", h("span", now));
  const wasAlone = seats.filter(({ kind, left }) => kind === "human" || left).length < 2;
  const why = wasAlone ? "A match is rated only if two people play." : "This match was not rated.";
  return h("p.note.centred", why, " ", now, ".");
}

export function createAfterMatch(session) {
  const { signal } = session;
  const rating = h("div", { role: "status" });
  let asked = false;

  async function playAgain() {
    const { rules } = session.view;
    const fits = (set) => Object.entries(set.rules).every(([name, is]) => rules[name] === is);
    const ruleSet = (await loadOptions(signal)).rule_sets.find(fits)?.name;
    await playOnline(ruleSet, savedProfile() ? undefined : preferences().name, signal);
  }
  const again = button(".primary.large", oneAtATime(playAgain), "Play online again");

  async function drawRating() {
    try {
      const [game, profile] = await Promise.all([
        findListed(session.view.id, signal),
        refreshProfile(signal),
      ]);
      fill(rating, game && profile && ratingWords(game, profile, session.view));
    } catch {
      asked = false;
      fill(rating, h("p.note.centred", "Your rating could not be fetched. Your profile has it."));
    }
  }

  function draw() {
    const me = savedProfile()?.id;
    const played = me && session.view.seats.some(({ profile_id }) => profile_id === me);
    again.textContent = played ? "Play online again" : "Play online";
    if (!played || asked) return;
    asked = true;
    drawRating();
  }
  return { element: h("div.way-on", rating, again), draw };
}
