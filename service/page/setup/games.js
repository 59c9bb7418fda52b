// The games as pictures, box by box.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { drawTable } from "./sketch.js";

const CLOTHS = ["#d9ccff", "#ffe08f", "#ffc4b8", "#b5ecd0", "#bfe0ff"]; // one for each box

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
      drawTable(game.picture, games.indexOf(game)),
      el(
        "span",
        {},
        el("b", {}, game.title),
        el("small", {}, game.tagline),
        el("small", { className: "note" }, icon("people"), t("setup.player-range", { fewest, most })),
      ),
    );
  }

  const boxes = [...new Set(games.map(({ box }) => box))].map((box, index) => {
    const inside = games.filter((game) => game.box === box);
    const style = { "--games": inside.length, "--cloth": CLOTHS[index % CLOTHS.length] };
    return el("section", { className: "game-box", style }, el("h3", {}, box), el("div", {}, inside.map(tile)));
  });
  return el("div", { className: "game-boxes" }, boxes);
}
