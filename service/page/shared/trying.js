// Handlers for taps and forms, which say what went wrong instead of failing silently.

import { el } from "./dom.js";
import { holdingPin } from "./pin.js";
import { closeSheet, say } from "./sheet.js";
import { Cancelled, sentenceFor } from "./trouble.js";

const TAPS = ["click", "submit"]; // a change to a field is never dropped

/** @param {unknown} event */
function tapped(event) {
  const isTap = event instanceof Event && TAPS.includes(event.type);
  return isTap && event.currentTarget instanceof Element ? event.currentTarget : null;
}

/**
 * While the action is under way, the button or form that began it ignores further taps.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => Promise<void>}
 */
export function trying(action) {
  return async (...given) => {
    const [event] = given;
    if (event instanceof Event) event.preventDefault();
    const control = tapped(event);
    if (control?.hasAttribute("aria-busy")) return;
    control?.setAttribute("aria-busy", "true");
    try {
      await holdingPin(() => action(...given));
    } catch (error) {
      if (!(error instanceof Cancelled)) say(sentenceFor(error));
    } finally {
      control?.removeAttribute("aria-busy");
    }
  };
}

/**
 * A form that closes the sheet once it has been sent.
 * @param {Child} label
 * @param {() => unknown} submit
 * @param {...Child} content
 */
export function form(label, submit, ...content) {
  const onsubmit = trying(async () => {
    await submit();
    closeSheet();
  });
  return el("form", { onsubmit }, content, el("button", { className: "main" }, label));
}
