// What cannot be worked out from the pictures alone. An answered question stays in its place, so nothing jumps.

import { effectOptions, emoji, roleOptions } from "../decks/cardkinds.js";
import { cardPicture, weaponsOf } from "../decks/gallery.js";
import { group, inTurn, note } from "../decks/screens.js";
import { request } from "../shared/api.js";
import { pictureTiles } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { merging, showCard } from "./card.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @param {Lesson} lesson */
export function questions(lesson) {
  const { icons, leaflet, cards } = lesson.review;
  const all = [
    ...icons.map((shown, index) => iconQuestion(lesson, shown, index)),
    ...cards.flatMap((card) => (card.doubt ? [doubtQuestion(lesson, card, card.doubt)] : [])),
    ...leaflet.map((name) => leafletQuestion(lesson, name)),
  ];
  const left = all.filter((question) => !question.classList.contains("answered")).length;
  return el(
    "section",
    { className: "part" },
    el("h3", {}, icon(left > 0 ? "help" : "check"), t("teach.questions-left", { count: left })),
    el("div", { className: "questions" }, all),
  );
}

/**
 * @param {{ pictures: Child, question: string, more?: Child, isAnswered?: boolean }} asking
 * @param {Child} answers
 */
const asked = ({ pictures, question, more, isAnswered }, answers) =>
  el(
    "div",
    { className: isAnswered ? "asked answered" : "asked" },
    el("div", { className: "about" }, pictures, el("div", {}, el("b", {}, question), more)),
    answers,
  );

/**
 * @param {Lesson} lesson
 * @param {Api["ShownIcon"]} shown
 * @param {number} index
 */
function iconQuestion(lesson, { id, picture, meaning, cards }, index) {
  const name = t("teach.icon", { number: index + 1 });
  const explain = lesson.changing((/** @type {Api["IconMeaning"]["meaning"]} */ said) =>
    request("PUT", "teaching/{number}/icons/{icon}", { path: { ...lesson.path, icon: id }, body: { meaning: said } }),
  );
  /** @type {import("../shared/controls.js").Option<Api["IconMeaning"]["meaning"]>[]} */
  const options = [
    ...roleOptions(["own", "any", "all"]),
    { value: "nothing", label: t("teach.not-an-icon"), picture: icon("close") },
  ];
  return asked(
    {
      pictures: cardPicture({ picture, name }),
      question: t("teach.what-icon"),
      more: note(t("teach.icon-is-on", { count: cards.length })),
      isAnswered: meaning !== null,
    },
    pictureTiles(name, options, meaning, explain),
  );
}

/**
 * @param {Lesson} lesson
 * @param {Api["ShownCard"]} card
 * @param {NonNullable<Api["ShownCard"]["doubt"]>} doubt
 */
function doubtQuestion(lesson, card, doubt) {
  const describe = lesson.changing((/** @type {import("./lesson.js").AboutCard} */ about) =>
    lesson.describe(card.id, about),
  );
  const confirm = (/** @type {string} */ label) => button(label, () => describe({ checked: true }));
  const edit = inTurn(() => showCard(lesson, card.id));
  const buttons = (/** @type {Child[]} */ ...some) => group(card.name, some);
  const keepOrNot = () =>
    buttons(
      confirm(t("teach.yes-keep")),
      button(t("teach.no-leave-out"), () => describe({ role: "nothing", checked: true })),
    );
  const twin = card.like === null ? null : lesson.card(card.like);
  const effects = pictureTiles(card.name, effectOptions(), null, (effect) => describe({ effect, checked: true }));

  /** @type {Record<typeof doubt, [string, Child]>} */
  const byDoubt = {
    alike: [
      t("teach.doubt-alike"),
      twin && buttons(button(t("teach.same"), merging(lesson, card.id, twin.id)), confirm(t("teach.different"))),
    ],
    unreadable: [t("teach.doubt-unreadable"), keepOrNot()],
    miscut: [t("teach.doubt-miscut"), keepOrNot()],
    "which-weapons":
      card.weapons.length > 0
        ? [t("teach.doubt-these-weapons"), buttons(confirm(t("teach.yes")), button(t("teach.no"), edit))]
        : [t("teach.doubt-which-weapons"), buttons(button(t("teach.choose-weapons"), edit))],
    "which-kind": [
      t("teach.doubt-which-kind"),
      pictureTiles(card.name, roleOptions(lesson.box.kind.roles), null, (role) => describe({ role })),
    ],
    "which-text": [t("teach.doubt-which-text"), [effects, button([icon("edit"), t("teach.type-text")], edit)]],
    "another-back": [t("teach.doubt-another-back"), buttons(confirm(t("teach.yes")), button(t("teach.no"), edit))],
  };
  const [question, answers] = byDoubt[doubt];
  const pictures = [cardPicture(card), twin && cardPicture(twin)];
  return asked({ pictures, question, more: weaponsOf(card, lesson.review.cards) }, answers);
}

/**
 * @param {Lesson} lesson
 * @param {Api["Review"]["leaflet"][number]} name
 */
function leafletQuestion(lesson, name) {
  const [character, question, why] = {
    smoke: ["💨", t("teach.which-smoke"), t("teach.why-smoke")],
    nauseous: ["🤢", t("teach.which-nauseous"), t("teach.why-leaflet")],
    lips: ["👄", t("teach.which-lips"), t("teach.why-leaflet")],
    ghost: ["👻", t("teach.which-ghost"), t("teach.why-leaflet")],
  }[name];
  const actions = lesson.review.cards.filter(({ role }) => role === "action");
  /** @type {import("../shared/controls.js").Option<number | "none">[]} */
  const options = [
    ...actions.map((card) => ({ value: card.id, label: card.name, picture: card.picture })),
    { value: "none", label: t("teach.none-of-these"), picture: icon("close") },
  ];
  const chosen = lesson.review.absent.includes(name) ? "none" : actions.find((card) => card.leaflet === name)?.id;
  const choose = lesson.changing((/** @type {number | "none"} */ card) =>
    card === "none"
      ? request("DELETE", "teaching/{number}/leaflet/{name}", { path: { ...lesson.path, name } })
      : lesson.describe(card, { leaflet: name }),
  );
  return asked(
    { pictures: emoji(character), question, more: note(why), isAnswered: chosen !== undefined },
    el("div", { className: "of-cards" }, pictureTiles(question, options, chosen, choose)),
  );
}
