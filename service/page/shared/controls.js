// Ready-made controls. They are the browser's own inputs underneath, so keyboards and screen readers work.

import { el, number } from "./dom.js";
import { icon } from "./icons.js";
import { language, switchLanguage, t } from "./words.js";

/**
 * @template Value
 * @typedef {object} Option
 * @property {Value} value
 * @property {Child} label
 * @property {Node | string} [picture] An element, or the address of an image.
 * @property {string} [note]
 * @property {boolean} [disabled]
 */

let groups = 0;

/**
 * @param {Option<unknown>} option
 * @param {Properties<"input">} properties
 */
function choice({ label, picture, note, disabled }, properties) {
  const shown = typeof picture === "string" ? el("img", { src: picture, alt: "" }) : picture;
  const face = el("span", {}, shown, el("b", {}, label), note && el("small", {}, note));
  return el("label", { className: "choice" }, el("input", { disabled, ...properties }), face);
}

/** @param {string} className */
function oneOf(className) {
  /**
   * @template Value
   * @param {string} label
   * @param {Option<Value>[]} options
   * @param {Value | null | undefined} chosen
   * @param {(value: Value) => unknown} changed
   */
  return (label, options, chosen, changed) => {
    const name = `choice-${groups++}`;
    const choices = options.map((option) =>
      choice(option, { type: "radio", name, checked: option.value === chosen, onchange: () => changed(option.value) }),
    );
    return el("div", { className, role: "radiogroup", "aria-label": label }, choices);
  };
}

/** One of several, chosen by its picture. */
export const pictureTiles = oneOf("picture-tiles");

/** One of two to four, side by side. */
export const segmented = oneOf("segmented");

/** One of several, in a row that wraps. */
export const oneChip = oneOf("chips");

/**
 * Any number of several.
 * @template Value
 * @param {string} label
 * @param {Option<Value>[]} options
 * @param {Value[]} chosen
 * @param {(values: Value[]) => unknown} changed
 */
export function chips(label, options, chosen, changed) {
  const values = new Set(chosen);
  const choices = options.map((option) => {
    const onchange = () => {
      if (!values.delete(option.value)) values.add(option.value);
      changed([...values]);
    };
    return choice(option, { type: "checkbox", checked: values.has(option.value), onchange });
  });
  return el("div", { className: "chips", role: "group", "aria-label": label }, choices);
}

/**
 * A switch, with its label beside it.
 * @param {Child} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} changed
 */
export function toggle(label, isOn, changed) {
  const input = el("input", { type: "checkbox", role: "switch", checked: isOn });
  input.addEventListener("change", () => changed(input.checked));
  return el("label", { className: "switch" }, el("span", {}, label), input);
}

/**
 * A whole number, between − and +. What is typed is brought within its range, so it is never invalid.
 * @param {string} label
 * @param {number} value
 * @param {{ min?: number, max?: number }} range
 * @param {(value: number) => unknown} changed
 */
export function stepper(label, value, { min = 0, max = 10_000 }, changed) {
  const input = number(value, min, { max, "aria-label": label });
  const fewer = iconButton("minus", t("shared.fewer"), () => set(value - 1));
  const more = iconButton("plus", t("shared.more"), () => set(value + 1));
  function show() {
    input.value = String(value);
    fewer.disabled = value <= min;
    more.disabled = value >= max;
  }
  /** @param {number} wanted */
  function set(wanted) {
    const before = value;
    if (!Number.isNaN(wanted)) value = Math.min(Math.max(Math.round(wanted), min), max);
    show();
    if (value !== before) changed(value);
  }
  input.addEventListener("change", () => set(input.valueAsNumber));
  show();
  return el("div", { className: "stepper", role: "group", "aria-label": label }, fewer, input, more);
}

/**
 * A round button that shows only an icon. Its label is for screen readers and for a resting mouse.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  el("button", { type: "button", className: "round", "aria-label": label, title: label, onclick }, icon(name));

/** Each language is named in itself. Choosing one reloads the page. */
export function languageSwitch() {
  /** @type {Option<import("./words.js").Language>[]} */
  const options = [
    { value: "en", label: el("span", { lang: "en" }, t("shared.english")) },
    { value: "ko", label: el("span", { lang: "ko" }, t("shared.korean")) },
  ];
  return el(
    "div",
    { className: "language" },
    icon("globe"),
    segmented(t("shared.language"), options, language, switchLanguage),
  );
}
