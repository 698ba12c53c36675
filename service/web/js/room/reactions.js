import { tryTo } from "../api/refusals.js";
import { button, h } from "../ui/dom.js";

const BUBBLE_MS = 2500;

export const EMOTES = {
  thumbs_up: { face: "👍", label: "Thumbs up" },
  laugh: { face: "😂", label: "Laugh" },
  wow: { face: "😮", label: "Wow" },
  think: { face: "🤔", label: "Thinking" },
  suspicious: { face: "🤨", label: "Suspicious" },
  cry: { face: "😭", label: "Cry" },
  good_game: { face: "🤝", label: "Good game" },
};

export function reactionBar(session, options) {
  const buttons = options.emotes
    .filter((emote) => emote in EMOTES)
    .map((emote) => {
      const { face, label } = EMOTES[emote];
      const send = () => tryTo(() => session.act("POST", "/reactions", { emote }));
      return button(".quiet.round", send, { "aria-label": label, title: label }, face);
    });
  return h("div.reactions", { role: "group", "aria-label": "Reactions" }, buttons);
}

/** Show a speech bubble over a player for a moment. Screen readers hear it from the announcer. */
export function speak(playerId, text, kind) {
  const selector = `[data-player="${CSS.escape(playerId)}"] .avatar`;
  for (const avatar of document.querySelectorAll(selector)) {
    const bubble = h(`span.bubble.${kind}`, text);
    avatar.querySelector(".bubble")?.remove();
    avatar.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}

export function showReactions(events) {
  for (const { type, player_id, emote } of events) {
    if (type === "reacted" && emote in EMOTES) speak(player_id, EMOTES[emote].face, "emote");
  }
}
