// Choosing which box to teach.

import { deckTile } from "../decks/cover.js";
import { inTurn, note, open, section } from "../decks/screens.js";
import { request } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { prolongPin } from "../shared/pin.js";
import { t } from "../shared/words.js";
import { showSpreads } from "./spreads.js";

/** @typedef {Asked<"POST", "teaching">["body"]} Beginning */

async function findUnfinished() {
  const box = await request("GET", "teaching");
  return box && box.spreads.length > 0 ? box : null;
}

/**
 * @param {Beginning} what
 * @param {Api["Progress"] | null} unfinished
 * @param {() => unknown} back
 */
async function begin(what, unfinished, back) {
  if (unfinished) {
    const question = t("teach.drop-question", { deck: unfinished.name, count: unfinished.cards });
    if (!(await isSure(question, t("teach.keep-them"), t("teach.drop-them")))) return;
  }
  showSpreads(await request("POST", "teaching", { body: what }), back);
}

/**
 * Offers to go on with an unfinished box, since beginning another drops it.
 * @param {Api["Progress"]} box
 * @param {() => unknown} back
 */
const goingOn = (box, back) =>
  button(
    [icon("play"), t("teach.go-on", { deck: box.name, count: box.cards })],
    () => showSpreads(box, back),
    "main big",
  );

export const openTeaching = () => chooseBox();

/** @param {() => unknown} [back] */
export async function chooseBox(back) {
  const [unfinished, decks] = await Promise.all([findUnfinished(), request("GET", "decks")]);
  const again = () => chooseBox(back);
  const boxes = decks
    .filter((deck) => !deck.teachable && !deck.fault)
    .map((deck) => {
      const choose = inTurn(() => begin(/** @type {Beginning} */ ({ game: deck.game }), unfinished, again));
      return deckTile(deck, deck.box, null, choose);
    });
  open(
    { id: "boxes", title: t("teach.title"), back },
    unfinished ? goingOn(unfinished, again) : note(t("teach.why")),
    section(unfinished ? t("teach.or-another") : t("teach.which-box"), el("div", { className: "shelf boxes" }, boxes)),
    note(t("teach.no-need")),
  );
  prolongPin();
}

/**
 * @param {string} deck Its id.
 * @param {() => unknown} back
 */
export async function teachMore(deck, back) {
  const unfinished = await findUnfinished();
  const beginAgain = () => begin({ deck }, unfinished, back);
  if (!unfinished) return beginAgain();
  open(
    { id: "unfinished", title: t("teach.title"), back },
    goingOn(unfinished, back),
    button(t("teach.begin-again"), inTurn(beginAgain)),
  );
}
