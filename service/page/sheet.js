// The one dialog, and messages about commands that failed.

import { button, el } from "./dom.js";

const sheet = document.getElementById("sheet");

export function openSheet(kind, title, ...content) {
  sheet.className = kind;
  sheet.replaceChildren(
    el("div", { className: "sheet-head" }, el("h2", { id: "sheet-title" }, title), button("Close", closeSheet)),
    el("p", { className: "message", role: "alert" }),
    ...content.flat().filter(Boolean),
  );
  if (!sheet.open) sheet.showModal();
}

export const closeSheet = () => sheet.close();

export const sheetIs = (kind) => sheet.open && sheet.className === kind;

export function say(text, tone = "bad") {
  if (!sheet.open) openSheet("notice", "That did not work");
  const message = sheet.querySelector(".message");
  message.textContent = text;
  message.dataset.tone = tone;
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
