// News that shows for a few seconds at the foot of the screen.

import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const SHORTEST_MS = 4000;
const LETTER_MS = 70; // a child's pace of reading
const UNDO_MS = 10_000; // to notice a slip and reach for the tablet

const place = el("div", { className: "toasts", "aria-live": "polite" });
let leaving = 0;

/** Keeps the news in reach: while a sheet is open, nothing outside it can be seen well or tapped. */
export function liftToast() {
  const top = document.querySelector("#sheet[open]") ?? document.body;
  if (place.parentNode !== top) top.append(place);
}

/**
 * Takes the place of any earlier news.
 * @param {string} text
 * @param {{ tone?: Tone, undo?: (event: MouseEvent) => unknown }} options `undo` is a handler, such as `trying` makes.
 */
export function toast(text, { tone = "good", undo } = {}) {
  const dismiss = () => place.replaceChildren();
  const undoing =
    undo &&
    button([icon("undo"), t("shared.undo")], (event) => {
      dismiss();
      undo(event);
    });
  const sign = icon(tone === "good" || tone === "win" ? "check" : "alert");
  liftToast();
  place.replaceChildren(el("div", { className: "toast", "data-tone": tone }, sign, el("p", {}, text), undoing));
  clearTimeout(leaving);
  leaving = setTimeout(dismiss, Math.max(undo ? UNDO_MS : SHORTEST_MS, LETTER_MS * text.length));
}

liftToast(); // a screen reader speaks only what is put into a place that was already there
