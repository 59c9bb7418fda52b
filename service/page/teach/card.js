// Putting one card right before the deck is saved: what it is, its copies, and how it was grouped.

import { cardForm } from "../decks/cardform.js";
import { cardPicture, tile } from "../decks/gallery.js";
import { footer, inTurn, show, slowly } from "../decks/screens.js";
import { request } from "../shared/api.js";
import { chips } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @type {(lesson: Lesson, card: number, into: number) => () => void} */
export const merging = (lesson, card, into) =>
  slowly(t("teach.regrouping"), async () => {
    const path = { ...lesson.path, card };
    lesson.review = await request("POST", "teaching/{number}/cards/{card}/merge", { path, body: { card: into } });
    lesson.show();
  });

/**
 * @param {Lesson} lesson
 * @param {number} id
 */
export function showCard(lesson, id) {
  const { kind, number } = lesson.box;
  const toOthers = inTurn(() => showOthers(lesson, id));
  const toCopies = inTurn(() => showCopies(lesson, id));
  const form = cardForm(
    {
      card: lesson.card(id),
      cards: lesson.review.cards,
      kind: { ...kind, roles: [...kind.roles, "back", "nothing"] },
      keep: (change) => lesson.describe(id, change),
      turn: () => lesson.describe(id, { turn: 1 }),
      redraw: () => showCard(lesson, id),
    },
    el("div", { className: "row" }, button(t("teach.merge"), toOthers), button(t("teach.split"), toCopies)),
  );
  show(
    { id: `card ${number} ${id}`, title: t("decks.put-right"), back: lesson.show },
    form,
    footer(button([icon("check"), t("decks.done")], inTurn(lesson.show), "main")),
  );
}

/**
 * @param {Lesson} lesson
 * @param {number} id
 */
function showOthers(lesson, id) {
  const others = lesson.review.cards
    .filter((other) => other.id !== id)
    .map((other) => tile(merging(lesson, id, other.id), cardPicture(other)));
  show(
    { id: "others", title: t("teach.which-is-same"), back: () => showCard(lesson, id) },
    el(
      "div",
      { className: "one-card" },
      el("div", { className: "stack alone" }, cardPicture(lesson.card(id))),
      el("div", { className: "taught" }, others),
    ),
  );
}

/**
 * @param {Lesson} lesson
 * @param {number} id
 */
async function showCopies(lesson, id) {
  const path = { ...lesson.path, card: id };
  const pictures = await request("GET", "teaching/{number}/cards/{card}/copies", { path });
  const options = pictures.map((picture, value) => ({ value, picture, label: t("teach.copy", { number: value + 1 }) }));
  /** @type {number[]} */
  let copies = [];
  const split = slowly(t("teach.regrouping"), async () => {
    lesson.review = await request("POST", "teaching/{number}/cards/{card}/split", { path, body: { copies } });
    lesson.show();
  });
  const choices = chips(t("decks.copies"), options, [], (chosen) => {
    copies = chosen;
  });
  show(
    { id: "copies", title: t("teach.tap-others"), back: () => showCard(lesson, id) },
    el("div", { className: "large" }, choices),
    footer(button(t("teach.set-apart"), split, "main")),
  );
}
