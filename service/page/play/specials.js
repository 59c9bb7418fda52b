// What can be said about the last take: that its symbol is special, and who pays for the tongue.

import { TONGUE_CARDS } from "../decks/symbolform.js";
import { request } from "../shared/api.js";
import { pictureTiles, stepper } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openSheet } from "../shared/sheet.js";
import { form } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { nameTag, symbolPicture } from "./pictures.js";

const MOST_FINGERS = 10;

/** @param {Api["Game"]} game */
export function takeButtons(game) {
  const { taken } = game.panel;
  if (!taken) return null;
  const isPaidFor = Object.values(taken.tongue_shares).some(Boolean);
  return [
    isPaidFor && button([icon("people"), t("play.change-who-pays")], () => openSplit(game, taken), "grown-up"),
    game.teachable &&
      taken.seen &&
      button([icon("star"), t("play.is-special")], () => openSpecial(game, taken), "grown-up"),
  ];
}

/**
 * @param {Api["Game"]} game
 * @param {Api["TakenRound"]} taken
 */
function openSplit(game, taken) {
  const shares = new Map(Object.entries(taken.tongue_shares));
  const rows = [...shares].map(([player, count]) => {
    const amount = stepper(player, count, { max: TONGUE_CARDS }, (wanted) => shares.set(player, wanted));
    return el("div", { className: "amount" }, nameTag(game, player), amount);
  });
  const save = () =>
    request("POST", "rounds/{number}/split", {
      path: { number: taken.id },
      body: { game: game.number, shares: Object.fromEntries(shares) },
    });
  openSheet("split", t("play.how-many-from-each"), form(t("play.save"), save, rows));
}

/**
 * @param {Api["Game"]} game
 * @param {Api["TakenRound"]} taken
 */
function openSpecial(game, { id }) {
  /** @type {Api["Special"]} */
  let special = "fingers";
  let count = 2;
  const counter = stepper(t("play.how-many"), count, { min: 1, max: MOST_FINGERS }, (wanted) => (count = wanted));
  const amount = el("div", { className: "amount" }, t("play.how-many"), counter);
  /** @type {import("../shared/controls.js").Option<Api["Special"]>[]} */
  const kinds = [
    { value: "fingers", label: t("play.special-fingers"), picture: el("span", { "aria-hidden": "true" }, "✌️") },
    { value: "tongue", label: t("play.special-tongue"), picture: el("span", { "aria-hidden": "true" }, "😜") },
    { value: "holder", label: t("play.special-holder"), picture: el("span", { "aria-hidden": "true" }, "👦") },
  ];
  const tiles = pictureTiles(t("play.what-symbol"), kinds, special, (chosen) => {
    special = chosen;
    amount.hidden = chosen === "tongue";
  });
  function save() {
    const names = {
      fingers: t("play.name-fingers", { count }),
      tongue: t("play.name-tongue"),
      holder: t("play.name-holder", { count }),
    };
    const symbol = { name: names[special], special, count: special === "tongue" ? TONGUE_CARDS : count };
    return request("POST", "rounds/{number}/special", { path: { number: id }, body: { game: game.number, symbol } });
  }
  openSheet("special", t("play.what-symbol"), form(t("play.remember"), save, symbolPicture(game, id), tiles, amount));
}
