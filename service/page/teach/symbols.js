// The sheet of symbols seen on a box, and saying which are special.

import { emoji, specialLabel } from "../decks/cardkinds.js";
import { footer, inTurn, note, show } from "../decks/screens.js";
import { request } from "../shared/api.js";
import { segmented } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const FINGERS = [2, 3, 4, 5];
const HELD = [1, 2, 3, 4, 5];
const ANY_COUNT = [1]; // the tongue always takes ten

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
  /** @type {(character: string, title: string, special: Api["Special"], counts: number[]) => Child} */
  function choices(character, title, special, counts) {
    const options = counts.map((count) => ({ value: count, label: specialLabel({ special, count }) }));
    const chosen = symbol.special === special ? symbol.count : null;
    const row = segmented(title, options, chosen, (count) => mark({ special, count }));
    return el("section", { className: "part" }, el("h3", {}, emoji(character), title), row);
  }
  show(
    { id: "symbol", title: t("teach.what-symbol"), back: lesson.show },
    el(
      "div",
      { className: "one-card" },
      el("div", { className: "stack alone" }, el("img", { src: symbol.picture, alt: t("teach.the-symbol") })),
      el(
        "div",
        { className: "stack" },
        choices("✌️", t("teach.hand"), "fingers", FINGERS),
        choices("👦", t("teach.holder"), "holder", HELD),
        choices("😜", t("teach.tongue"), "tongue", ANY_COUNT),
      ),
    ),
    footer(button(t("teach.nothing-special"), () => mark({ special: null }))),
  );
}
