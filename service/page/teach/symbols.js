// The sheet of symbols seen on a box, and saying which are special.

import { emoji, specialLabel } from "../decks/cardkinds.js";
import { footer, inTurn, note, show } from "../decks/screens.js";
import { symbolForm } from "../decks/symbolform.js";
import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @param {Lesson} lesson */
export function symbolSheet(lesson) {
  const { symbols } = lesson.review;
  /** @param {Api["ShownSymbol"]} symbol */
  const symbolTile = (symbol) =>
    el(
      "button",
      { type: "button", "aria-pressed": symbol.special !== null, onclick: inTurn(() => showSymbol(lesson, symbol)) },
      el("img", { src: symbol.picture, alt: t("teach.symbol", { number: symbols.indexOf(symbol) + 1 }) }),
      el("b", {}, specialLabel(symbol)),
    );
  /** @param {Api["ShownSymbol"][]} some */
  const tiles = (some) => el("div", { className: "taught symbols" }, some.map(symbolTile));
  // They are folded away and not dropped, since a special that touches its neighbour looks torn too.
  const scraps = symbols.filter(({ scrap, special }) => scrap && !special);
  const sought = [
    [emoji("✌️"), t("teach.hand")],
    [emoji("👦"), t("teach.holder")],
    [emoji("😜"), t("teach.tongue")],
  ].map((special) => el("li", {}, special));
  return [
    el("ul", { className: "sought" }, sought),
    note(t("teach.mark-the-clearer")),
    tiles(symbols.filter((symbol) => !scraps.includes(symbol))),
    scraps.length > 0 &&
      el("details", {}, el("summary", {}, t("teach.scraps", { count: scraps.length })), tiles(scraps)),
  ];
}

/**
 * @param {Lesson} lesson
 * @param {Api["ShownSymbol"]} symbol
 */
function showSymbol(lesson, symbol) {
  const mark = lesson.changing((/** @type {Asked<"PUT", "teaching/{number}/symbols/{symbol}">["body"]} */ body) =>
    request("PUT", "teaching/{number}/symbols/{symbol}", { path: { ...lesson.path, symbol: symbol.id }, body }),
  );
  show(
    { id: "symbol", title: t("teach.what-symbol"), back: lesson.show },
    symbolForm(symbol, mark),
    footer(button(t("teach.nothing-special"), () => mark({ special: null }))),
  );
}
