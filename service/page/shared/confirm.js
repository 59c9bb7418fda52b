// Questions that must be answered before anything else, above the page and its sheet.

import { button, el, nodesOf } from "./dom.js";

/**
 * Resolves to what `answer` is called with, or to "" on Escape.
 * @param {string} kind
 * @param {string} question
 * @param {(answer: (value: string) => void) => Child} build
 * @returns {Promise<string>}
 */
export function askAbove(kind, question, build) {
  const dialog = el("dialog", { className: `above ${kind}`, role: "alertdialog", "aria-label": question });
  dialog.append(...nodesOf(build((value) => dialog.close(value))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Asks before something that cannot be undone, and resolves to whether to go ahead. The safe answer is the bright one.
 * @param {string} question
 * @param {string} no
 * @param {string} yes
 */
export async function isSure(question, no, yes) {
  const given = await askAbove("sure", question, (answer) => [
    el("p", {}, question),
    el(
      "div",
      { className: "answers" },
      button(no, () => answer("no"), "main"),
      button(yes, () => answer("yes"), "danger"),
    ),
  ]);
  return given === "yes";
}
