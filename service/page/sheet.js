// The one sheet, questions before anything is lost, and messages about commands that failed.

import { button, el } from "./dom.js";

const sheet = document.getElementById("sheet");

export function openSheet(kind, title, ...content) {
  sheet.className = kind;
  leave = closeSheet;
  sheet.replaceChildren(
    el("div", { className: "sheet-head" }, el("h2", { id: "sheet-title" }, title), button("Close", () => leave())),
    el("p", { className: "message", role: "alert" }),
    ...content.flat().filter(Boolean),
  );
  if (!sheet.open) sheet.showModal();
}

export const closeSheet = () => sheet.close();

let leave = closeSheet;

// Makes Close and Escape go back from the screen that is showing, instead of closing the sheet.
export function leaveBy(goBack) {
  leave = goBack;
}

sheet.addEventListener("cancel", (event) => {
  if (event.target !== sheet || !event.cancelable) return; // a file picker's own "cancel" bubbles up to here
  event.preventDefault();
  leave();
});

// Asks, above the sheet, before something that cannot be undone. Resolves to whether to go ahead.
export function isSure(question, no, yes) {
  const answer = (label, value) => button(label, () => dialog.close(value));
  const dialog = el(
    "dialog", { className: "sure", role: "alertdialog", "aria-label": question },
    el("div", { className: "stack" }, el("p", {}, question), answer(no, "no"), answer(yes, "yes")),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}

export const sheetIs = (kind) => sheet.open && sheet.className === kind;

export function say(text, tone = "bad") {
  if (!sheet.open) openSheet("notice", "That did not work");
  const message = sheet.querySelector(".message");
  message.textContent = text;
  message.dataset.tone = tone;
}

// Says that a deck has arrived, and calls it ready only if nothing is wanting.
export function sayOfDeck(news, caveats) {
  if (caveats.length === 0) say(`${news}, and ready to play.`, "good");
  else say(`${news}. ${caveats.join(" ")}`, "doubt");
}

// A handler that shows what went wrong instead of failing silently.
export const trying = (action) => async (event) => {
  event?.preventDefault?.();
  try {
    await action(event);
  } catch (error) {
    say(error.message);
  }
};

export function form(label, submit, ...content) {
  const onsubmit = trying(async () => {
    await submit();
    closeSheet();
  });
  return el("form", { onsubmit }, content, el("button", { className: "main" }, label));
}
