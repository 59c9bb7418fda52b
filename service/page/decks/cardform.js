// Putting one card right: its name, its copies, and what it is.

import { chips, pictureTiles, stepper } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { effectOptions, roleOptions } from "./cardkinds.js";
import { cardPicture } from "./gallery.js";
import { inTurn, section } from "./screens.js";

const MOST_NAME = 100;
const MOST_ACTION = 500;

/**
 * @template Id
 * @typedef {object} Change
 * @property {string} [name]
 * @property {import("./cardkinds.js").Role} [role]
 * @property {number} [copies]
 * @property {string} [action]
 * @property {import("./cardkinds.js").Effect} [effect]
 * @property {Id[]} [weapons]
 */

/**
 * A name is never left empty: it goes back to the last one that was kept.
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => Promise<unknown>} keep
 */
export function nameField(label, name, keep) {
  const input = el("input", { value: name, maxLength: MOST_NAME });
  const renamed = inTurn(async (/** @type {string} */ typed) => {
    if (!typed) return Object.assign(input, { value: name });
    await keep(typed);
    name = typed;
  });
  input.addEventListener("change", () => renamed(input.value.trim()));
  return el("label", { className: "named" }, el("span", {}, label), input, icon("edit"));
}

/**
 * Only a new role redraws it, so that whatever is tapped after typing is still there.
 * @template Id
 * @param {object} editing
 * @param {import("./gallery.js").CardView<Id>} editing.card
 * @param {import("./gallery.js").CardView<Id>[]} editing.cards All of the deck's.
 * @param {Api["BoxKind"]} editing.kind
 * @param {(change: Change<Id>) => Promise<unknown>} editing.keep
 * @param {() => Promise<unknown>} editing.turn
 * @param {() => unknown} editing.redraw
 * @param {...Child} more
 */
export function cardForm({ card, cards, kind, keep, turn, redraw }, ...more) {
  const change = inTurn(keep);
  const changeRole = inTurn(async (/** @type {import("./cardkinds.js").Role} */ role) => {
    await keep({ role });
    redraw();
  });
  const turnIt = inTurn(async () => {
    await turn();
    redraw();
  });

  const action = el("input", { value: card.action, maxLength: MOST_ACTION });
  action.addEventListener("change", () => change({ action: action.value }));
  const effects = pictureTiles(t("decks.it-does"), effectOptions(), card.effect ?? "none", (effect) =>
    change({ effect }),
  );
  const weaponOptions = cards
    .filter(({ id, role }) => role === "weapon" && id !== card.id)
    .map(({ id, name, picture }) => ({ value: id, label: name, picture }));

  return el(
    "div",
    { className: "one-card" },
    el(
      "div",
      { className: "stack" },
      cardPicture(card),
      button([icon("turn"), t("decks.turn")], turnIt),
      stepper(t("decks.copies"), card.copies, { min: 1 }, (copies) => change({ copies })),
      el("small", { className: "note" }, t("decks.in-the-box")),
    ),
    el(
      "div",
      { className: "stack" },
      nameField(t("decks.name"), card.name, (name) => keep({ name })),
      section(t("decks.it-is"), pictureTiles(t("decks.it-is"), roleOptions(kind.roles), card.role, changeRole)),
      card.role === "action" && [
        el("label", { className: "named" }, el("span", {}, t("decks.it-says")), action, icon("edit")),
        kind.has_effects && section(t("decks.it-does"), effects),
      ],
      card.role === "emoji" &&
        section(
          t("decks.killed-by"),
          chips(t("decks.killed-by"), weaponOptions, card.weapons, (weapons) => change({ weapons })),
        ),
      more,
    ),
  );
}
