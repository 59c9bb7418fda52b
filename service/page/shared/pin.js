// The grown-up PIN. It is remembered only while the sheet that it was entered for stays open, and not for long.

import { askAbove } from "./confirm.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { sheet } from "./sheet.js";
import { t } from "./words.js";

const REMEMBERED_MS = 60_000; // one dispute
const STEP_MS = 5 * 60_000; // between two taps of a long task, such as sweeping a table and laying it out again

let pin = "";
let lastsUntil = 0;
let actions = 0; // under way, each of which may be about to open a sheet
/** @type {Promise<string> | undefined} */
let asking;

// By the clock, since a tablet that sleeps stops its timers.
export const rememberedPin = () => (Date.now() < lastsUntil ? pin : "");

/** @param {string} accepted */
export function rememberPin(accepted) {
  if (sheet.open || actions > 0) [pin, lastsUntil] = [accepted, Date.now() + REMEMBERED_MS];
}

/** Each step of a long task keeps a PIN that is still remembered until the next. */
export function prolongPin() {
  if (rememberedPin()) lastsUntil = Date.now() + STEP_MS;
}

export function forgetPin() {
  pin = "";
}

sheet.addEventListener("close", forgetPin);

/**
 * A PIN that is entered during an action lasts beyond it only if a sheet is then open.
 * @param {() => unknown} action
 */
export async function holdingPin(action) {
  actions += 1;
  try {
    await action();
  } finally {
    actions -= 1;
    if (!sheet.open) forgetPin();
  }
}

/**
 * Resolves to what was entered, or to "" if people gave up. Requests that are refused together share one question.
 * @param {string} reason
 */
export function askPin(reason) {
  asking ??= askAbove("pin", reason, (answer) => {
    const input = el("input", {
      type: "password",
      inputMode: "numeric",
      pattern: "[0-9]*",
      required: true,
      autocomplete: "off",
      "aria-label": t("shared.pin"),
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      answer(input.value);
    };
    const unlock = el("button", { className: "main" }, t("shared.unlock"));
    return el(
      "form",
      { onsubmit },
      icon("lock"),
      el("h2", {}, reason),
      input,
      el(
        "div",
        { className: "answers" },
        button(t("shared.cancel"), () => answer("")),
        unlock,
      ),
    );
  }).finally(() => {
    asking = undefined;
  });
  return asking;
}
