// @ts-nocheck
// The sheet of symbols seen on a box of Emojinks, and saying which are special.

import { button, el } from "../shared/dom.js";
import { choice, footer, group, showWithin } from "./steps.js";

const FINGERS = [2, 3, 4, 5],
  HELD = [1, 2, 3, 4, 5];

function label({ special, count }) {
  return { fingers: `${count} fingers`, holder: `Holds ${count}`, tongue: "Tongue" }[special];
}

export function symbolSheet(lesson) {
  const tiles = lesson.review.symbols.map((symbol, index) =>
    el(
      "button",
      { type: "button", "aria-pressed": symbol.special !== null, onclick: () => showSymbol(lesson, symbol) },
      el("img", { src: symbol.picture, alt: `Symbol ${index + 1}` }),
      symbol.special && el("b", {}, label(symbol)),
    ),
  );
  const advice =
    "They are the hands showing fingers, the winking face with its tongue out, and the boy holding cards. " +
    "If one is here twice, mark the clearer.";
  return [el("p", { className: "note" }, advice), el("div", { className: "taught symbols" }, tiles)];
}

function showSymbol(lesson, symbol) {
  const mark = (marking) =>
    lesson.change("PUT", "teaching/{number}/symbols/{symbol}", { path: { symbol: symbol.id }, body: marking });
  const answer = (marking) => choice(label(marking), label(marking) === label(symbol), mark(marking));
  const row = (title, special, counts) => [
    el("b", {}, title),
    group(
      title,
      counts.map((count) => answer({ special, count })),
    ),
  ];
  showWithin(
    lesson.show,
    "symbol",
    "What is this symbol?",
    el(
      "div",
      { className: "one-card" },
      el("div", { className: "stack" }, el("img", { src: symbol.picture, alt: "The symbol" })),
      el(
        "div",
        { className: "stack" },
        row("A hand", "fingers", FINGERS),
        row("A boy holding cards", "holder", HELD),
        row("The winking face", "tongue", [10]),
      ),
    ),
    footer(button("Nothing special", mark({ special: null }))),
  );
}
