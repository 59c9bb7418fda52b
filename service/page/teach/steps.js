// @ts-nocheck
// What the teaching screens share.

import { request } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { leaveBy, openSheet, say, sheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";

// A card is turned, or set back to what it just was, by the same PATCH again.
export const ask = (box, method, route, { path, body } = {}) =>
  request(method, route, { path: { number: box.number, ...path }, body, repeat: method === "PATCH" });

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let queue = Promise.resolve(),
  isBusy = false;

// A handler that waits for those before it, so that a quick tap never overtakes what was typed.
export const inTurn = (action) => (event) => {
  queue = queue.then(() => trying(() => action(event))());
};

// The same for work that takes a while: it says so, and a second tap meanwhile does nothing.
export const slowly = (message, action) => (event) => {
  if (isBusy) return;
  isBusy = true;
  say(message, "doubt");
  sheet.setAttribute("aria-busy", "true");
  inTurn(async () => {
    try {
      await action(event);
    } finally {
      isBusy = false;
      sheet.removeAttribute("aria-busy");
    }
  })();
};

const scrolled = new Map();
const controls = () => [...sheet.querySelectorAll("button:not([hidden]), input, select")];

// Shows a screen where it was left, unless the sheet was closed while the answer was on its way.
export function show(screen, title, ...content) {
  if (!sheet.open) return;
  const isSame = sheet.dataset.screen === screen;
  const focused = controls().indexOf(document.activeElement);
  scrolled.set(sheet.dataset.screen, sheet.scrollTop);
  openSheet("teach", title, ...content);
  sheet.dataset.screen = screen;
  controls()[isSame ? Math.max(focused, 0) : 0]?.focus({ preventScroll: true });
  sheet.scrollTop = scrolled.get(screen) ?? 0;
}

// Shows a screen that was reached from another, to which Close goes back.
export function showWithin(goBack, ...screen) {
  show(...screen);
  leaveBy(inTurn(goBack));
}

export const choice = (label, isChosen, onclick) =>
  el("button", { type: "button", "aria-pressed": isChosen, onclick }, label);

export const pictured = ({ picture, name }, isChosen, onclick) =>
  el(
    "button",
    { type: "button", className: "pictured", "aria-pressed": isChosen, onclick },
    el("img", { src: picture, alt: name }),
  );

export const group = (label, ...content) =>
  el("div", { className: "row", role: "group", "aria-label": label }, ...content);

export const footer = (...content) => el("div", { className: "row footer" }, ...content);
