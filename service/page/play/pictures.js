// Small pictures of cards, symbols and players.

import { url } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";
import { t } from "../shared/words.js";

/**
 * A picture that the referee may no longer have, and then takes no room.
 * @param {string} className
 * @param {string} src
 * @param {string} alt
 */
export function pictureIfAny(className, src, alt) {
  const picture = el("img", { className, src, alt });
  picture.addEventListener("error", () => picture.remove());
  return picture;
}

/** @type {(game: Api["Game"], card: Api["NamedCard"]) => HTMLImageElement} */
export const cardPicture = (game, { name, label }) =>
  el("img", { className: "card", src: url("card.jpg", { query: { name }, version: game.number }), alt: label });

/** @type {(game: Api["Game"], round: number) => HTMLImageElement} */
export const symbolPicture = (game, round) =>
  pictureIfAny(
    "symbol",
    url("rounds/{number}/symbol.jpg", { path: { number: round }, version: `${game.number}.${game.revision}` }),
    t("play.shared-symbol"),
  );

/** @type {(game: Api["Game"], player: string) => ReturnType<typeof seatStyle>} */
export const styleOf = (game, player) => seatStyle(game.seats.findIndex(({ name }) => name === player));

/**
 * A player's shape and name, on their colour.
 * @param {Api["Game"]} game
 * @param {string} player
 * @param {string} label
 */
export function nameTag(game, player, label = player) {
  const { shape, style } = styleOf(game, player);
  return el("span", { className: "name-tag", style }, shape, el("span", {}, label));
}
