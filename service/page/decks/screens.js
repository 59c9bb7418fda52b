// What the screens of decks and of teaching share.

import { el } from "../shared/dom.js";
import { prolongPin } from "../shared/pin.js";
import { backTo, openSheet, say, sheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";

/** @typedef {{ id: string, title: string, back?: () => unknown }} Screen */

let queue = Promise.resolve();
const working = el("p", { className: "working", role: "status" });

/**
 * A handler that waits for those before it, so that a quick tap never overtakes what was typed.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => void}
 */
export function inTurn(action) {
  const step = trying(async (/** @type {Given} */ given) => {
    await action(...given);
    prolongPin();
  });
  return (...given) => {
    queue = queue.then(() => step(given));
  };
}

/**
 * The same for work that takes a while: it says so, and a second tap meanwhile does nothing.
 * @template {unknown[]} Given
 * @param {string} message
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => void}
 */
export function slowly(message, action) {
  const work = inTurn(async (/** @type {Given} */ given) => {
    try {
      await action(...given);
    } finally {
      sheet.removeAttribute("aria-busy");
      sayWorking("");
    }
  });
  return (...given) => {
    if (sheet.hasAttribute("aria-busy")) return;
    sheet.setAttribute("aria-busy", "true");
    sayWorking(message);
    work(given);
  };
}

/** @param {string} message */
export function sayWorking(message) {
  working.textContent = message;
}

/** @type {Map<string | undefined, number>} */
const scrolled = new Map();
/** @returns {HTMLElement[]} */
const controls = () => Array.from(sheet.querySelectorAll("button:not([hidden]), input, summary"));

/**
 * Shows a screen where it was left, unless the sheet was closed while the answer was on its way.
 * @param {Screen} screen
 * @param {...Child} content
 */
export function show(screen, ...content) {
  if (sheet.open) open(screen, ...content);
}

/**
 * The same for a screen that opens the sheet.
 * @param {Screen} screen
 * @param {...Child} content
 */
export function open({ id, title, back }, ...content) {
  const isSame = sheet.dataset.screen === id;
  const focused = controls().findIndex((control) => control === document.activeElement);
  if (sheet.open) scrolled.set(sheet.dataset.screen, sheet.scrollTop);
  else scrolled.clear();
  openSheet("wide teach", title, ...content);
  sheet.querySelector(".sheet-head")?.append(working);
  if (back) backTo(inTurn(back));
  sheet.dataset.screen = id;
  controls()[isSame ? Math.max(focused, 0) : 0]?.focus({ preventScroll: true });
  sheet.scrollTop = scrolled.get(id) ?? 0;
}

/**
 * Says that a deck has arrived, and calls it ready only if nothing is wanting.
 * @param {{ ready: string, arrived: string }} news
 * @param {string[]} caveats
 */
export function sayOfDeck({ ready, arrived }, caveats) {
  if (caveats.length === 0) toast(ready);
  else say([arrived, ...caveats].join(" "), "doubt");
}

/** @type {(label: string, ...content: Child[]) => HTMLElement} */
export const group = (label, ...content) =>
  el("div", { className: "row", role: "group", "aria-label": label }, content);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) => el("section", { className: "part" }, el("h3", {}, title), content);

/** @type {(text: string) => HTMLElement} */
export const note = (text) => el("p", { className: "note" }, text);

/** @type {(...content: Child[]) => HTMLElement} */
export const footer = (...content) => el("div", { className: "row footer" }, content);
