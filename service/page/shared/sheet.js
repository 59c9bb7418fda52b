// The one sheet that opens over the page, and fills a phone's screen.

import { iconButton } from "./controls.js";
import { el, nodesOf } from "./dom.js";
import { liftToast, toast } from "./toast.js";
import { t } from "./words.js";

export const sheet = el("dialog", { id: "sheet", "aria-labelledby": "sheet-title" });
document.body.append(sheet);

export const closeSheet = () => sheet.close();

/** @type {() => unknown} */
let leave = closeSheet;
/** @type {(() => unknown) | undefined} */
let goBack;

const message = el("p", { className: "message", role: "alert" });
const back = iconButton("back", t("shared.back"), () => goBack?.());

/**
 * Takes the place of whatever the sheet was showing.
 * @param {string} kind Its class. `wide` is for two columns.
 * @param {string} title
 * @param {...Child} content
 */
export function openSheet(kind, title, ...content) {
  sheet.className = kind;
  [leave, goBack] = [closeSheet, undefined];
  back.hidden = true;
  message.textContent = "";
  const close = iconButton("close", t("shared.close"), () => leave());
  const head = el("div", { className: "sheet-head" }, back, el("h2", { id: "sheet-title" }, title), close, message);
  sheet.replaceChildren(head, ...nodesOf(content));
  if (!sheet.open) sheet.showModal();
  if (!history.state?.isSheet) history.pushState({ isSheet: true }, "");
  liftToast();
}

/**
 * Gives the screen that is showing a Back button, which Escape and the browser's Back press too.
 * @param {() => unknown} showEarlier
 */
export function backTo(showEarlier) {
  goBack = showEarlier;
  back.hidden = false;
}

/**
 * Makes Close do something else on the screen that is showing, such as asking first.
 * @param {() => unknown} instead
 */
export function leaveBy(instead) {
  leave = instead;
}

/** @param {string} kind */
export const sheetIs = (kind) => sheet.open && sheet.classList.contains(kind);

/**
 * Says something at the top of the sheet, or as a toast if none is open.
 * @param {string} text
 * @param {Tone} tone
 */
export function say(text, tone = "bad") {
  if (!sheet.open) return toast(text, { tone });
  message.textContent = text;
  message.dataset.tone = tone;
}

sheet.addEventListener("close", liftToast);
sheet.addEventListener("cancel", (event) => {
  if (event.target !== sheet || !event.cancelable) return; // a file picker's own "cancel" bubbles up to here
  event.preventDefault();
  (goBack ?? leave)();
});

// The sheet has one entry in the browser's history, so that Back steps through its screens before it leaves the page.
addEventListener("popstate", () => {
  if (history.state?.isSheet) return;
  if (!sheet.open) return history.back(); // the entry outlasted its sheet
  const question = document.querySelector("dialog.above");
  if (question instanceof HTMLDialogElement) question.close();
  else (goBack ?? leave)();
  if (sheet.open) history.forward();
});
