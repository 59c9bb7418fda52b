// A deck as a tile, known by a few of its cards.

import { url } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @type {(deckId: string, name: string, version?: number) => string} */
export const pictureOf = (deckId, name, version) =>
  url("decks/{deck_id}/picture.jpg", { path: { deck_id: deckId }, query: { name }, version });

/**
 * @param {Api["Shelved"]} deck
 * @param {Child} title
 * @param {Child} below
 * @param {() => unknown} onclick
 */
export function deckTile({ id, cover }, title, below, onclick) {
  const pictures = cover.map((name) => el("img", { src: pictureOf(id, name), alt: "" }));
  const fan = el("span", { className: "fanned" }, pictures.length > 0 ? pictures : icon("cards"));
  return el(
    "button",
    { type: "button", className: "shelved", onclick },
    fan,
    el("b", {}, title),
    below && el("small", {}, below),
  );
}
