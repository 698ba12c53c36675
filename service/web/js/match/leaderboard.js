// The highest ratings.

import { load } from "../api/client.js";
import { savedProfile } from "../profile/saved-profile.js";
import { h } from "../ui/dom.js";
import { nameOf } from "../ui/players.js";
import { narrowPage, showScreen } from "../ui/screen.js";
import { counted } from "../words.js";

const HEADINGS = ["Rank", "Player", "Rating", "Games"];

function row(player, isMe) {
  return h(
    isMe ? "tr.mine" : "tr",
    h("td", player.rank),
    h("th", { scope: "row" }, h("div", nameOf(player), isMe && h("span.tag", "You"))),
    h("td.rating", player.rating),
    h("td", player.rated_games),
  );
}

export async function leaderboardScreen(_route, signal) {
  const { players } = await load("leaderboard?limit=100", { signal });
  const me = savedProfile();
  const isMe = ({ profile_id }) => profile_id === me?.id;
  const headings = HEADINGS.map((text) => h("th", { scope: "col" }, text));
  const rows = players.map((player) => row(player, isMe(player)));
  const mine =
    me &&
    !players.some(isMe) &&
    `Your rating is ${me.rating}, after ${counted(me.rated_games, "rated game")}.`;
  const panel = h(
    "section.panel.stack",
    h("h1", "Leaderboard"),
    h("p.note", "The best of those who have played enough rated matches. ", mine),
    rows.length
      ? h("table.leaders", h("thead", h("tr", headings)), h("tbody", rows))
      : h("p", "Nobody is on it yet."),
    h("a.button", { href: "#" }, "Back to the start"),
  );
  showScreen(narrowPage(panel));
}
