// Leaving a game, removing someone from it, and letting others look on.

import { gameLink } from "../addresses.js";
import { oneAtATime } from "../api/refusals.js";
import { updateSeat } from "../saved.js";
import { button, h } from "../ui/dom.js";
import { shareLink } from "../ui/fields.js";
import { iconButton, openDialog } from "../ui/screen.js";
import { ignoreSecondTap } from "../ui/second-tap.js";
import { labelOf, named } from "../words.js";

const remove = (session, playerId) => session.ask("DELETE", `/players/${playerId}`);

/** Ask before doing what cannot be undone. `label` names the button that does it. */
export function askFirst(question, consequence, label, action) {
  ignoreSecondTap();
  async function agree() {
    await action();
    dialog.close();
  }
  const cancel = button("", () => dialog.close(), "Cancel");
  const choices = h("div.field-pair", cancel, button(".danger", oneAtATime(agree), label));
  const dialog = openDialog(
    question,
    typeof consequence === "string" ? h("p", consequence) : consequence,
    choices,
  );
}

/** A CPU goes at once, since it can be added again. `onRemoved` is optional. */
export function removeButton(session, seat, onRemoved) {
  async function removeSeat() {
    await remove(session, seat.player_id);
    onRemoved?.();
  }
  function ask() {
    const consequence =
      session.view.status === "lobby"
        ? "They will be told. To keep them from joining again, also change the invite code."
        : "A CPU will play their cards, and they will not be in the rematch.";
    askFirst(`Remove ${named(seat)}?`, consequence, "Remove", removeSeat);
  }
  const onclick = seat.kind === "cpu" ? oneAtATime(removeSeat) : ask;
  return iconButton("close", `Remove ${labelOf(seat)}`, onclick);
}

export async function leave(session) {
  const { id, you } = session.view;
  if (you) {
    await remove(session, you.player_id);
    updateSeat(id, { over: true, departure: "left" });
  }
  location.hash = "";
}

function consequenceOfLeaving({ kind, lobby, result, seats, you }) {
  if (kind === "match") {
    if (seats[you.seat].place) return "You have gone out, so you keep your place.";
    return "A CPU will play your cards, and you will be rated below everyone who stays.";
  }
  if (result) return "The others will not wait for you. If you come back, your score starts again.";
  if (lobby) return "A CPU will play your cards, and you cannot take them back.";
  return "The game will end with no winner.";
}

export function confirmLeaving(session) {
  const question = session.view.result ? "Leave the table?" : "Leave this game?";
  askFirst(question, consequenceOfLeaving(session.view), "Leave", () => leave(session));
}

export const watchLink = (view) => shareLink("Watch link: shows no hands", gameLink(view));
