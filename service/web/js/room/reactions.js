import { tryTo } from "../api/refusals.js";
import { button, h } from "../ui/dom.js";
import { speak } from "../ui/players.js";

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
      const send = () => tryTo(() => session.act("POST", "/reactions", { emote }, { once: true }));
      return button(".quiet.round", send, { "aria-label": label, title: label }, face);
    });
  return h("div.reactions", { role: "group", "aria-label": "Reactions" }, buttons);
}

export function showReactions(events) {
  for (const { type, player_id, emote } of events) {
    if (type === "reacted" && emote in EMOTES) speak(player_id, EMOTES[emote].face, "emote");
  }
}
