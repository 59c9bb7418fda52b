// The grown-up PIN. It is remembered only while the sheet that it was entered for stays open, and a minute at most.

import { askAbove } from "./confirm.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { sheet } from "./sheet.js";
import { t } from "./words.js";

const REMEMBERED_MS = 60_000; // one dispute

let pin = "";
let enteredAt = 0;
let actions = 0; // under way, each of which may be about to open a sheet
/** @type {Promise<string> | undefined} */
let asking;

// By the clock, since a tablet that sleeps stops its timers.
export const rememberedPin = () => (Date.now() < enteredAt + REMEMBERED_MS ? pin : "");

/** @param {string} accepted */
export function rememberPin(accepted) {
  if (sheet.open || actions > 0) [pin, enteredAt] = [accepted, Date.now()];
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
