// One profile on several devices: both sides of a link code, and signing the others out.

import { oneAtATime } from "../api/refusals.js";
import { askFirst } from "../room/membership.js";
import { preferences } from "../saved.js";
import { button, h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { toast } from "../ui/notices.js";
import { openDialog } from "../ui/screen.js";
import { named } from "../words.js";
import { ensureProfile, makeLinkCode, signOthersOut, useLinkCode } from "./account.js";
import { savedProfile } from "./saved-profile.js";

const CODE_LENGTH = 12;

/** Phones add spaces and long dashes, and some keyboards type full-width letters. */
const plain = (typed) => typed.normalize("NFKC").replace(/[^a-z0-9]/gi, "");

async function showCode() {
  await ensureProfile(preferences().name);
  const { code } = await makeLinkCode();
  openDialog(
    "Link another device",
    h("p", "On the other device, open ", h("strong", "Profile"), " and type this code."),
    h("p.invite-code.link-code", code.match(/.{1,4}/g).join(" ")),
    h(
      "p.note",
      "It works once, for 10 minutes. Whoever has it gets your profile, so keep it to yourself.",
    ),
  );
}

function confirmSigningOut() {
  async function signOut() {
    await signOthersOut();
    toast("Your other devices are signed out.");
  }
  const consequence =
    "Only this browser will have your profile and its games. You can link the others again.";
  askFirst("Sign your other devices out?", consequence, "Sign out", signOut);
}

export function codeForm() {
  const code = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  code.addEventListener("input", () => {
    const fits = plain(code.value).length === CODE_LENGTH;
    code.setCustomValidity(fits ? "" : `A link code has ${CODE_LENGTH} letters and digits.`);
  });
  async function link() {
    await useLinkCode(plain(code.value).toUpperCase());
    code.value = "";
    toast(`This browser now plays as ${named(savedProfile())}.`);
  }
  function submit() {
    const own = savedProfile();
    if (!own) return link();
    const consequence =
      `This browser has a profile already: ${named(own)}, rated ${own.rating}. ` +
      "The two are not merged, and unless another device has that one, it is lost for good.";
    askFirst("Replace this browser's profile?", consequence, "Replace", link);
  }
  return h(
    "form.inline",
    { "aria-label": "Use a profile from another device", onsubmit: oneAtATime(submit) },
    field("Code from another device", code),
    h("button.button", "Link"),
  );
}

export const linkButton = () => button("", oneAtATime(showCode), "Link another device");

export const signOutButton = () => button(".quiet", confirmSigningOut, "Sign other devices out");
