// Builds elements, and keeps this device's settings. Everything goes in as text, never as markup.

export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key === "style") Object.entries(value).forEach(([name, setting]) => node.style.setProperty(name, setting));
    else if (key.includes("-") || key === "role" || key === "capture") node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

const SHAPES = "●▲■◆★✚⬟♥♣⬢♠☾";

// A colour and a shape, since colour alone fails some eyes.
export const seatStyle = (index) => ({ shape: `${SHAPES[index % SHAPES.length]}\uFE0E`, style: { "--hue": (index * 137.5 + 250) % 360 } });

export const clockTime = (seconds) => new Date(1000 * Math.max(seconds, 0)).toISOString().slice(seconds < 3600 ? 14 : 12, 19);

// The slack is for a time that was rounded on its way here.
export const signedTime = (seconds) => `${seconds < -0.0005 ? "−" : "+"}${Math.abs(seconds).toFixed(2)} s`;

const percent = (share) => `${100 * share}%`;

// The style that lays an element over a symbol, whose middle and radii are shares of its card.
export const spotStyle = ([x, y, across, down]) => ({ left: percent(x - across), top: percent(y - down), width: percent(2 * across), height: percent(2 * down) });

export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);

// A button that asks for files, and calls `chosen` with a list of them.
export function fileButton(label, properties, chosen) {
  const onchange = ({ target }) => {
    const files = [...target.files];
    target.value = ""; // so that the same file can be chosen again
    if (files.length > 0) chosen(files);
  };
  const input = el("input", { type: "file", className: "unseen", onchange, ...properties });
  return el("label", { className: "button" }, label, input);
}

export const field = (label, input) => el("label", { className: "field" }, el("span", {}, label), input);

export function select(options, value, properties = {}) {
  const choices = (Array.isArray(options) ? options : Object.entries(options)).map(([key, label]) => el("option", { value: key, selected: key === String(value) }, label));
  return el("select", properties, choices);
}

export const number = (value, min, properties = {}) =>
  el("input", { type: "number", inputMode: "numeric", value: value ?? "", min, max: 10000, ...properties });

// Rebuilds a part of the page only when what it shows has changed, so that a button never vanishes under a finger.
export function update(node, data, build) {
  const key = JSON.stringify(data);
  if (node.shows === key) return;
  node.shows = key;
  node.replaceChildren(...[build()].flat(2).filter(Boolean));
}

export function report(text) {
  Object.assign(document.getElementById("trouble"), { hidden: !text, textContent: text ?? "" });
}

// localStorage throws when it is full or cookies are blocked. What it refuses lasts as long as the page.
const refused = new Map();

export function recalled(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

// Returns whether the text will outlast the page.
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}
