// The games as pictures, box by box.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { drawTable } from "./sketch.js";

const CLOTHS = ["#ffe08f", "#ffc4b8", "#d9ccff", "#b5ecd0", "#bfe0ff"]; // one for each box

/**
 * Those with the fewest games come first, so that they share a row.
 * @param {Api["GameChoice"][]} games
 */
function boxesOf(games) {
  /** @param {string} box */
  const size = (box) => games.filter((game) => game.box === box).length;
  return [...new Set(games.map(({ box }) => box))].sort((a, b) => size(a) - size(b));
}

/**
 * @param {Api["GameChoice"][]} games
 * @param {Api["GameChoice"]} game
 */
export function gamePicture(games, game) {
  const picture = drawTable(game.picture, games.indexOf(game));
  picture.style.setProperty("--cloth", CLOTHS[boxesOf(games).indexOf(game.box) % CLOTHS.length]);
  return picture;
}

/**
 * @param {Api["GameChoice"][]} games
 * @param {(game: Api["GameChoice"]) => unknown} chosen
 */
export function gameTiles(games, chosen) {
  /** @param {Api["GameChoice"]} game */
  function tile(game) {
    const [fewest, most] = game.players;
    return el(
      "button",
      { type: "button", className: "game-tile", onclick: () => chosen(game) },
      gamePicture(games, game),
      el(
        "span",
        {},
        el("b", {}, game.title),
        el("small", {}, game.tagline),
        el("small", { className: "note" }, icon("people"), t("setup.player-range", { fewest, most })),
      ),
    );
  }

  const boxes = boxesOf(games).map((box) => {
    const inside = games.filter((game) => game.box === box);
    const style = { "--games": inside.length };
    return el("section", { className: "game-box", style }, el("h3", {}, box), el("div", {}, inside.map(tile)));
  });
  return el("div", { className: "game-boxes" }, boxes);
}
