// The deck as it will be stored, the few questions about it, and the one confirmation.

import { nameField } from "../decks/cardform.js";
import { gallery, isInPlay } from "../decks/gallery.js";
import { footer, inTurn, note, sayOfDeck, show, slowly } from "../decks/screens.js";
import { openSetup } from "../setup/setup.js";
import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { forgetPin } from "../shared/pin.js";
import { t } from "../shared/words.js";
import { showCard } from "./card.js";
import { Lesson } from "./lesson.js";
import { questions } from "./questions.js";
import { stages } from "./stages.js";
import { symbolSheet } from "./symbols.js";

/**
 * @param {Api["Progress"]} box
 * @param {Api["Review"]} review
 * @param {() => unknown} toSpreads
 */
export function showReview(box, review, toSpreads) {
  new Lesson(box, review, (lesson) => draw(lesson, toSpreads)).show();
}

/** @param {Lesson} lesson */
async function save({ path, review }) {
  const deck = await request("POST", "teaching/{number}/deck", { path, body: {} });
  forgetPin(); // the tablet goes back to the children
  await openSetup(deck);
  const news = { ready: t("teach.saved-ready", { deck: deck.name }), arrived: t("teach.saved", { deck: deck.name }) };
  sayOfDeck(news, [...review.warnings, ...deck.caveats]);
}

/** @param {Lesson} lesson */
function cardsToCheck(lesson) {
  const { cards, has_back: hasBack, reads_text: readsText } = lesson.review;
  const edit = inTurn((/** @type {number} */ id) => showCard(lesson, id));
  return [
    questions(lesson),
    note(t("teach.tap-to-put-right")),
    !hasBack && note(t("teach.no-back-found")),
    !readsText && note(t("teach.no-reader")),
    gallery(cards, edit),
  ];
}

/** @param {Api["ShownCard"][]} cards */
function tally(cards) {
  const inPlay = cards.filter(isInPlay);
  return t("teach.tally", { count: inPlay.reduce((sum, card) => sum + card.copies, 0), different: inPlay.length });
}

/**
 * @param {Lesson} lesson
 * @param {() => unknown} toSpreads
 */
function draw(lesson, toSpreads) {
  const { box, review, path } = lesson;
  const hasCards = box.kind.roles.length > 0;
  const saving = slowly(t("teach.saving"), () => save(lesson));
  show(
    { id: `review ${box.number}`, title: hasCards ? tally(review.cards) : t("teach.tap-specials"), back: toSpreads },
    stages("check"),
    review.warnings.map((warning) => el("p", { className: "notice" }, warning)),
    hasCards ? cardsToCheck(lesson) : symbolSheet(lesson),
    nameField(t("decks.deck-name"), box.name, async (name) => {
      box.name = await request("PUT", "teaching/{number}/name", { path, body: { name } });
    }),
    footer(
      button([icon("plus"), t("teach.more-cards")], inTurn(toSpreads)),
      button([icon("check"), t("teach.save")], saving, "main"),
    ),
  );
}
