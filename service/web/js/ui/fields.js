// Form controls.

import { button, h } from "./dom.js";
import { copyText } from "./share.js";

let lastId = 0;
const newId = () => `field-${++lastId}`;

export function field(label, control, note) {
  control.id = newId();
  const help = note && h("p.note", { id: newId() }, note);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div.field", h("label", { for: control.id }, label), control, help);
}

export const nameInput = (value = "") =>
  h("input", { value, autocomplete: "nickname", placeholder: "Optional" });

/** Radio buttons drawn as one bar. `choices` are `[value, label]`, and values keep their type. */
export function segmented(legend, choices, onPick) {
  const name = newId();
  const radios = choices.map(([value]) =>
    h("input", { type: "radio", name, onchange: () => onPick(value) }),
  );
  const labels = choices.map(([, label], index) => h("label", radios[index], h("span", label)));
  return {
    element: h("fieldset.field", h("legend", legend), h("div.segmented", labels)),
    set(current) {
      choices.forEach(([value], index) => (radios[index].checked = value === current));
    },
  };
}

/** A drop-down list, which takes the same `choices` as `segmented`. */
export function dropDown(label, choices, onPick, note) {
  const select = h(
    "select",
    { onchange: () => onPick(choices[select.selectedIndex][0]) },
    choices.map(([, text]) => h("option", text)),
  );
  return {
    element: field(label, select, note),
    set: (current) => (select.selectedIndex = choices.findIndex(([value]) => value === current)),
  };
}

/** A whole number; one outside its range is reported and not passed on. */
export function wholeNumber(label, { minimum, maximum }, onPick, note) {
  const onchange = () => input.reportValidity() && onPick(input.valueAsNumber);
  const input = h("input", {
    type: "number",
    min: minimum,
    max: maximum,
    required: true,
    onchange,
  });
  return {
    element: field(label, input, note),
    set(current) {
      if (document.activeElement !== input) input.value = current;
    },
  };
}

/** A link to hand to someone, with Copy and, where the device has it, Share. */
export function shareLink(label, url) {
  const input = h("input", { readonly: true, value: url, onfocus: () => input.select() });
  const result = h("span.note", { role: "status" });
  async function copy() {
    const copied = await copyText(url);
    if (!copied) input.focus();
    result.textContent = copied
      ? "Copied."
      : "This browser won't let the page copy. The link is selected for you.";
  }
  // Sharing rejects when the person closes the sheet, which is no fault.
  const share = () => navigator.share({ title: "I Doubt It", url }).catch(() => {});
  const buttons = [button("", copy, "Copy"), navigator.share && button("", share, "Share")];
  return h("div", h("div.inline", field(label, input), buttons), result);
}
