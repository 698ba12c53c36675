// One game from lobby to standings: follows it, and shows whichever screen its status calls for.

import { showAddress, wantsToStay } from "./addresses.js";
import { loadOptions } from "./api/client.js";
import { PLAIN_WORDS } from "./api/refusals.js";
import { Session } from "./api/session.js";
import { keepCommitment } from "./fairness/commitment.js";
import { createWait } from "./match/wait.js";
import { narrate } from "./narration.js";
import { createLobby } from "./room/lobby.js";
import { onMutesChanged } from "./room/muted.js";
import { isNews, newsOf } from "./room/news.js";
import { isRoom, prefer, savedSeat, tokenFor } from "./saved.js";
import { noteSeat, recoverSeat } from "./seat-checks.js";
import { laterGameLink } from "./series/links.js";
import { createOnlooker } from "./series/onlooker.js";
import { createPause } from "./table/pause.js";
import { createTable } from "./table/table.js";
import { h } from "./ui/dom.js";
import { announce, clearNews, forgetWhatWasSaid, showNews, toast } from "./ui/notices.js";
import { showScreen } from "./ui/screen.js";

const MOST_ANNOUNCED = 12;
const MOST_SHOWN = 6;

/** Say what happened. The first view's comings and goings are from before this person arrived. */
function tell(events, view, before) {
  const context = { view, before, me: savedSeat(view.id)?.player };
  const news = (event) => (before ? newsOf(event, context) : "");
  const sentence = (event) => (isNews(event) ? news(event) : narrate(event, view));
  announce(events.slice(-MOST_ANNOUNCED).map(sentence));
  // A claim has a panel of its own, which lasts as long as it does.
  const shown = events.filter((event) => isNews(event) && event.type !== "host_claimed");
  showNews(shown.map(news).filter(Boolean).slice(-MOST_SHOWN));
}

/** An admin has replaced a name, so nothing here may go on showing or offering the old one. */
function forgetOldNames(events, session) {
  const renamed = events.filter(({ type }) => type === "renamed");
  if (!renamed.length) return;
  forgetWhatWasSaid();
  session.series.forget();
  const me = session.view.you?.player_id;
  if (renamed.some(({ player_id }) => player_id === me)) prefer({ name: "" });
}

function screenFor({ status, kind }) {
  if (status !== "lobby") return createTable;
  return kind === "match" ? createWait : createLobby;
}

export async function gameScreen(route, signal) {
  const [id, token] = [route.get("game"), tokenFor(route)];
  const isOwnSeat = token === savedSeat(id)?.token;
  const session = new Session(id, token, signal);
  const options = await loadOptions(signal);
  const pause = createPause(session, signal);
  const onlooker = createOnlooker(session, options, signal);
  onMutesChanged(forgetWhatWasSaid, signal);
  let create, screen, showing, shown;

  function show(view, events, restored) {
    if (isOwnSeat) noteSeat(view);
    keepCommitment(view);
    showAddress(view);
    const wanted = screenFor(view);
    // After a restore the screen is built again, so that no animation or lifted card outlives it.
    if (wanted !== create || restored) {
      showing?.abort();
      showing = new AbortController();
      create = wanted;
      clearNews();
      const whileShown = AbortSignal.any([signal, showing.signal]);
      screen = create({ session, options, route, pause, signal: whileShown });
      showScreen(h("div.game", onlooker.element, screen.element));
    }
    if (restored) {
      pause.reset();
      toast(PLAIN_WORDS.restored);
    }
    screen.update(view, events);
    if (shown) forgetOldNames(events, session);
    // A match leads to no next game, and seats no onlooker.
    if (view.kind !== "match") {
      onlooker.update(view);
      session.series.keepUpWith(view);
    }
    tell(events, view, shown);
    shown = view;
  }

  try {
    // A player's own solo game is not worth the request: nobody else can have moved it on.
    const stay = wantsToStay(route) || (isOwnSeat && !isRoom(savedSeat(id)));
    const later = !stay && (await laterGameLink(id, token, signal));
    if (signal.aborted) return;
    if (later) return location.replace(later);
    await session.follow(show);
  } catch (problem) {
    showing?.abort();
    if (problem.code !== "token_invalid" || !isOwnSeat) throw problem;
    await recoverSeat(id, signal);
  }
}
