// Builds elements. Text only ever becomes text nodes, so a player's name can never be markup.

const SVG = "http://www.w3.org/2000/svg";

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(parts));
  return element;
}

/** `h("p.note", {id: "x", onclick, "--size": 2}, "text", child)`; the attributes are optional. */
export const h = (selector, ...parts) =>
  build((tag) => document.createElement(tag), selector, parts);

export const svg = (selector, ...parts) =>
  build((tag) => document.createElementNS(SVG, tag), selector, parts);

export const fill = (element, ...children) => element.replaceChildren(...present(children));

export const button = (classes, onclick, ...parts) => {
  const element = h(`button.button${classes}`, ...parts);
  element.type = "button";
  element.addEventListener("click", onclick);
  return element;
};

/** Wrap `draw` so that it skips repeats, which would drop focus and restart animations. */
export function whenChanged(draw) {
  let drawn;
  return (...values) => {
    const key = JSON.stringify(values);
    if (key !== drawn) draw(...values);
    drawn = key;
  };
}
