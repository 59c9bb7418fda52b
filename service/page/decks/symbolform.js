// Saying which special a symbol is. It is the same for a deck that is being taught and one that is saved.

import { segmented } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { emoji, specialLabel } from "./cardkinds.js";

const FINGERS = [2, 3, 4, 5];
const HELD = [1, 2, 3, 4, 5];
export const TONGUE_CARDS = 10;

/** @typedef {import("./cardkinds.js").Marking} Marking */

/**
 * @param {Marking & { picture: string }} symbol
 * @param {(marking: Marking) => unknown} mark
 * @param {Child} [above]
 * @param {Child} [below]
 */
export function symbolForm(symbol, mark, above, below) {
  /** @type {(character: string, title: string, special: Api["Special"], counts: number[]) => Child} */
  function choices(character, title, special, counts) {
    const options = counts.map((count) => ({ value: count, label: specialLabel({ special, count }) }));
    const count = special === "tongue" ? TONGUE_CARDS : symbol.count;
    const chosen = symbol.special === special ? count : null;
    const row = segmented(title, options, chosen, (wanted) => mark({ special, count: wanted }));
    return el("section", { className: "part" }, el("h3", {}, emoji(character), title), row);
  }
  return el(
    "div",
    { className: "one-card" },
    el("div", { className: "stack alone" }, el("img", { src: symbol.picture, alt: t("teach.the-symbol") })),
    el(
      "div",
      { className: "stack" },
      above,
      choices("✌️", t("teach.hand"), "fingers", FINGERS),
      choices("👦", t("teach.holder"), "holder", HELD),
      choices("😜", t("teach.tongue"), "tongue", [TONGUE_CARDS]),
      below,
    ),
  );
}
