// The lobby's invite: its code, its link, and what to do when no friend could open that link.

import { idempotencyKey } from "../api/keys.js";
import { button, h } from "../ui/dom.js";
import { shareLink } from "../ui/fields.js";
import { askFirst } from "./membership.js";

const LOOPBACK = /^https?:\/\/(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|([^/]*\.)?localhost)(:\d+)?\//;

function localNetworkNote(url) {
  const { port } = new URL(url);
  return h(
    "p.note.local-only",
    h("strong", "This link works only on this computer. "),
    "To play with friends on your network, start the server with ",
    h("code", 'make run ARGS="--host 0.0.0.0"'),
    " and make the room at this computer's own address, such as ",
    h("code", `http://192.168.1.20${port && `:${port}`}`),
  );
}

function changeCode(session) {
  const key = idempotencyKey();
  const consequence = "The old code and link will stop working. Everyone here keeps their seat.";
  const change = () => session.act("POST", "/invite", undefined, { key });
  askFirst("Change the invite code?", consequence, "Change", change);
}

export function invitePanel(session, { code, url, hosting }) {
  if (!code) {
    const note = "You will see the game once it is dealt.";
    return [h("h1", "You have no seat in this room"), h("p.note", note)];
  }
  return [
    h("h1", "Invite your friends"),
    h("p.invite-code", code.replace(/^(\w{4})(\w{4})$/, "$1 $2")),
    shareLink("Invite link", url),
    LOOPBACK.test(url) && localNetworkNote(url),
    hosting && button(".quiet", () => changeCode(session), "Change the code"),
  ];
}
