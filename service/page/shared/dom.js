// Builds elements. Everything goes in as text, never as markup.

const ATTRIBUTES = ["role", "capture", "list"]; // that not every browser lets a script set as properties

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
export function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties<Tag>} [properties] Those that are undefined are left out.
 * @param {...Child} children
 */
export function el(tag, properties, ...children) {
  const node = document.createElement(tag);
  for (const [name, setting] of Object.entries(properties?.style ?? {})) node.style.setProperty(name, String(setting));
  for (const [key, value] of Object.entries(properties ?? {})) {
    if (key === "style" || value === undefined) continue;
    if (key.includes("-") || ATTRIBUTES.includes(key)) node.setAttribute(key, String(value));
    else Object.assign(node, { [key]: value });
  }
  node.append(...nodesOf(children));
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...nodesOf(children));
  return node;
}

/**
 * An element that the HTML is known to have.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/**
 * The style that lays an element over a symbol.
 * @param {number[]} spot Its middle and radii, as shares of its card.
 */
export const spotStyle = ([x, y, across, down]) => ({
  left: percent(x - across),
  top: percent(y - down),
  width: percent(2 * across),
  height: percent(2 * down),
});

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} className Any of main, big, quiet and danger.
 */
export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);

/**
 * A button that asks for files.
 * @param {Child} label
 * @param {Properties<"input">} properties
 * @param {(files: File[]) => unknown} chosen
 */
export function fileButton(label, properties, chosen) {
  const input = el("input", { type: "file", className: "unseen", ...properties });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be chosen again
    if (files.length > 0) chosen(files);
  });
  return el("label", { className: "button" }, label, input);
}

/**
 * @param {Child} label
 * @param {Child} input
 */
export const field = (label, input) => el("label", { className: "field" }, el("span", {}, label), input);

/**
 * @param {string[][] | Record<string, string>} options Each value with its label.
 * @param {unknown} value
 * @param {Properties<"select">} [properties]
 */
export function select(options, value, properties) {
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  return el(
    "select",
    properties,
    pairs.map(([key, label]) => el("option", { value: key, selected: key === String(value) }, label)),
  );
}

/**
 * @param {number | null | undefined} value
 * @param {number} min
 * @param {Properties<"input">} [properties]
 */
export const number = (value, min, properties) =>
  el("input", { type: "number", inputMode: "numeric", value: value ?? "", min, max: 10000, ...properties });

/** @type {WeakMap<Element, string>} */
const showing = new WeakMap();

/**
 * Rebuilds a part of the page only when what it shows has changed, so that a button never vanishes under a finger.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Child} build
 */
export function update(node, data, build) {
  const key = JSON.stringify([data]);
  if (showing.get(node) === key) return;
  showing.set(node, key);
  node.replaceChildren(...nodesOf(build()));
}

/**
 * Shows a trouble that lasts, above the page. With no text it is over.
 * @param {string | null} [text]
 */
export function report(text) {
  Object.assign(byId("trouble"), { hidden: !text, textContent: text ?? "" });
}
