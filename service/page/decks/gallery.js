// A deck's cards, laid out by kind. It is the same for a deck that is being taught and one that is saved.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { effectOptions, roles } from "./cardkinds.js";

/**
 * @template Id
 * @typedef {object} CardView
 * @property {Id} id
 * @property {string} picture
 * @property {string} name
 * @property {import("./cardkinds.js").Role | null} role
 * @property {number} copies
 * @property {string} action
 * @property {import("./cardkinds.js").Effect | null} effect
 * @property {Id[]} weapons
 * @property {string | null} [doubt]
 */

/** @param {CardView<unknown>} card */
export const isInPlay = ({ role }) => role !== "back" && role !== "nothing";

/** @param {{ picture: string, name: string }} card */
export const cardPicture = ({ picture, name }) => el("img", { src: picture, alt: name });

/** @type {(emoji: CardView<unknown>, cards: CardView<unknown>[]) => Child} */
export function weaponsOf({ weapons }, cards) {
  const listed = weapons.flatMap((weapon) => cards.filter(({ id }) => id === weapon));
  return listed.length > 0 && el("span", { className: "listed-weapons" }, listed.map(cardPicture));
}

/**
 * A tile that is a button if there is anything to do with it.
 * @param {(() => unknown) | undefined} onclick
 * @param {...Child} content
 */
export const tile = (onclick, ...content) =>
  onclick ? el("button", { type: "button", onclick }, content) : el("div", {}, content);

/**
 * @template Id
 * @param {CardView<Id>[]} cards
 * @param {(id: Id) => unknown} [edit]
 */
export function gallery(cards, edit) {
  /** @param {CardView<Id>} card */
  function cardTile(card) {
    const effect = effectOptions().find(({ value }) => value === card.effect);
    const node = tile(
      edit && (() => edit(card.id)),
      el("img", { loading: "lazy", src: card.picture, alt: isInPlay(card) ? "" : card.name }),
      isInPlay(card) && [el("b", {}, card.name), el("span", { className: "times" }, `×${card.copies}`)],
      card.action && el("small", {}, `“${card.action}”`),
      effect && el("small", { className: "effect" }, effect.picture, effect.label),
      weaponsOf(card, cards),
    );
    node.classList.toggle("doubted", Boolean(card.doubt));
    return node;
  }

  const kinds = { unknown: { heading: t("decks.all-unknown"), picture: icon("help") }, ...roles() };
  const sections = Object.entries(kinds).map(([role, { heading, picture }]) => {
    const tiles = cards.filter((card) => (card.role ?? "unknown") === role).map(cardTile);
    const shown = el("div", { className: `taught role-${role}` }, tiles);
    return tiles.length > 0 && el("section", { className: "part" }, el("h3", {}, picture, heading), shown);
  });
  return el("div", { className: "gallery" }, sections);
}
