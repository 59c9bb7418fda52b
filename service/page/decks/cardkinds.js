// What a card or a symbol can be, in the players' words and in pictures.

import { svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";

/** @typedef {NonNullable<Api["ShownCard"]["role"]>} Role */
/** @typedef {Api["Effect"] | "none"} Effect */
/** @typedef {{ special: Api["Special"] | null, count: number }} Marking */

/** @type {(character: string, className?: string) => SVGElement} */
export const emoji = (character, className = "") =>
  svg(
    "svg",
    { class: `drawn-emoji ${className}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("text", { x: 12, y: 19 }, character),
  );

/** In the order in which a deck's cards are shown. */
export const roles = () => ({
  own: { label: t("decks.role-own"), heading: t("decks.all-own"), picture: icon("person") },
  any: { label: t("decks.role-any"), heading: t("decks.all-any"), picture: icon("people") },
  all: { label: t("decks.role-all"), heading: t("decks.all-all"), picture: emoji("🍆", "gold") },
  emoji: { label: t("decks.role-emoji"), heading: t("decks.all-emoji"), picture: emoji("😎") },
  weapon: { label: t("decks.role-weapon"), heading: t("decks.all-weapon"), picture: emoji("🪓") },
  action: { label: t("decks.role-action"), heading: t("decks.all-action"), picture: icon("bolt") },
  card: { label: t("decks.role-card"), heading: t("decks.all-card"), picture: icon("star") },
  back: { label: t("decks.role-back"), heading: t("decks.role-back"), picture: icon("cards") },
  nothing: { label: t("decks.role-nothing"), heading: t("decks.all-nothing"), picture: icon("close") },
});

/**
 * @template {Role} Some
 * @param {Some[]} values
 */
export const roleOptions = (values) => values.map((value) => ({ value, ...roles()[value] }));

/** @returns {import("../shared/controls.js").Option<Effect>[]} */
export const effectOptions = () => [
  { value: "reverse", label: t("decks.effect-reverse"), picture: emoji("🔄") },
  { value: "skip", label: t("decks.effect-skip"), picture: emoji("⏭️") },
  { value: "swap-decks", label: t("decks.effect-swap-decks"), picture: emoji("🔀") },
  { value: "bar-next-race", label: t("decks.effect-bar-next-race"), picture: emoji("🚫") },
  { value: "race", label: t("decks.effect-race"), picture: emoji("🍆") },
  { value: "all-flip", label: t("decks.effect-all-flip"), picture: emoji("🙌") },
  { value: "none", label: t("decks.effect-none"), picture: emoji("💬") },
];

/** @param {Marking} marking */
export function specialLabel({ special, count }) {
  if (special === "fingers") return t("decks.fingers", { count });
  if (special === "holder") return t("decks.holds", { count });
  return special && t("decks.tongue");
}
