// @ts-nocheck
// The deck as it will be stored, the few questions about it, and the one confirmation.

import { sayOfDeck } from "../decks/arrival.js";
import { EFFECTS, REWARDS } from "../decks/cardkinds.js";
import { openSetup } from "../setup/setup.js";
import { button, el, field } from "../shared/dom.js";
import { doubtPanel, showCard } from "./card.js";
import { ask, choice, counted, footer, group, inTurn, pictured, show, slowly } from "./steps.js";
import { symbolSheet } from "./symbols.js";

const MEANINGS = { ...REWARDS, nothing: "Not an icon" };
const LEAFLET_PICTURES = {
  smoke: "a puff of smoke 💨",
  nauseous: "a green, sick face 🤢",
  lips: "lips 👄",
  ghost: "a ghost 👻",
};
const SECTIONS = [
  [null, "Not yet known"],
  ["own", "Smileys with one person"],
  ["any", "Smileys with a group"],
  ["all", "Smileys with the gold eggplant"],
  ["emoji", "Emojis"],
  ["weapon", "Weapons"],
  ["action", "Action cards"],
  ["card", "Cards"],
  ["back", "The back"],
  ["nothing", "Left out"],
];

// A lesson is what the review's screens work on: the `box`, its latest `review`, and the ways to change and show it.
export function showReview(box, review, toSpreads) {
  const lesson = {
    box,
    review,
    card: (id) => lesson.review.cards.find((card) => card.id === id),
    async send(method, route, asked) {
      lesson.review = await ask(box, method, route, asked);
    },
    // A handler that changes something and then shows the review, or another screen.
    change: (method, route, asked, next = lesson.show) =>
      inTurn(async () => {
        await lesson.send(method, route, asked);
        next();
      }),
    show: () => draw(lesson, toSpreads),
  };
  lesson.show();
}

function draw(lesson, toSpreads) {
  const { box, review } = lesson;
  const rename = inTurn(async () => {
    if (name.value.trim()) box.name = await ask(box, "PUT", "teaching/{number}/name", { body: { name: name.value } });
  });
  const name = el("input", { value: box.name, maxLength: 100, oninput: rename });
  const save = slowly("Saving…", async () => {
    const deck = await ask(box, "POST", "teaching/{number}/deck", { body: { name: name.value.trim() || null } });
    await openSetup(deck);
    sayOfDeck(`${deck.name} is saved`, [...review.warnings, ...deck.caveats]);
  });
  const inPlay = review.cards.filter(({ role }) => role !== "back" && role !== "nothing");
  const total = inPlay.reduce((sum, card) => sum + card.copies, 0);
  show(
    `review ${box.number}`,
    box.game === "emojinks" ? "Tap each special symbol" : `${counted(total, "card")}, ${inPlay.length} different`,
    review.warnings.map((warning) => el("p", { className: "undo" }, warning)),
    box.game === "emojinks" ? symbolSheet(lesson) : [questions(lesson), ...notes(review), ...sections(lesson)],
    field("The deck's name", name),
    footer(button("More cards", toSpreads), button("Save the deck", save, "main")),
  );
}

function notes({ has_back: hasBack, reads_text: readsText }) {
  return [
    "This is what will be stored. Tap a card to put it right.",
    !hasBack && "No back was found. If it is below, tap it and say so. Otherwise show it with More cards.",
    !readsText && "To have titles and texts read for you, install cardref[text] on the computer.",
  ]
    .filter(Boolean)
    .map((note) => el("p", { className: "note" }, note));
}

function questions(lesson) {
  const { icons, leaflet, cards } = lesson.review;
  return el(
    "div",
    { className: "questions" },
    icons.map((icon, index) => iconQuestion(lesson, icon, index)),
    cards.filter((card) => card.doubt).map((card) => doubtPanel(lesson, card)),
    leaflet.map((name) => leafletQuestion(lesson, name)),
  );
}

function iconQuestion(lesson, icon, index) {
  const answers = Object.entries(MEANINGS).map(([meaning, label]) =>
    choice(
      label,
      icon.meaning === meaning,
      lesson.change("PUT", "teaching/{number}/icons/{icon}", { path: { icon: icon.id }, body: { meaning } }),
    ),
  );
  return el(
    "div",
    { className: icon.meaning ? "asked answered" : "asked" },
    el("img", { className: "icon", src: icon.picture, alt: `Icon ${index + 1}` }),
    el(
      "div",
      { className: "stack" },
      el("b", {}, `What is this icon, on ${counted(icon.cards.length, "kind")} of card?`),
      group(`Icon ${index + 1}`, answers),
    ),
  );
}

const absent = new Set(); // the leaflet's cards that a box was said to lack, such as "1 smoke"

function leafletQuestion(lesson, name) {
  const actions = lesson.review.cards.filter(({ role }) => role === "action");
  const answers = actions.map((card) => {
    const isChosen = card.leaflet === name;
    return pictured(
      card,
      isChosen,
      lesson.change("PATCH", "teaching/{number}/cards/{card}", {
        path: { card: card.id },
        body: { leaflet: isChosen ? "none" : name },
      }),
    );
  });
  const key = `${lesson.box.number} ${name}`;
  const chosen = actions.find((card) => card.leaflet === name);
  const none = choice(
    "None of these",
    !chosen && absent.has(key),
    inTurn(async () => {
      absent.add(key);
      if (chosen)
        await lesson.send("PATCH", "teaching/{number}/cards/{card}", {
          path: { card: chosen.id },
          body: { leaflet: "none" },
        });
      lesson.show();
    }),
  );
  const why =
    name === "smoke"
      ? "The rules take one out with 3 or 4 players, and all of them in Fiesta, where everyone flips at once."
      : "The rules take one out with 3 or 4 players.";
  return el(
    "div",
    { className: chosen || absent.has(key) ? "asked answered" : "asked" },
    el(
      "div",
      { className: "stack" },
      el("p", {}, el("b", {}, `Which action card shows ${LEAFLET_PICTURES[name]}? `), why),
      group(`The ${name} card`, answers, none),
    ),
  );
}

function sections(lesson) {
  return SECTIONS.flatMap(([role, title]) => {
    const cards = lesson.review.cards.filter((card) => card.role === role);
    if (cards.length === 0) return [];
    const tiles = el(
      "div",
      { className: `taught ${role}` },
      cards.map((card) => tile(lesson, card)),
    );
    return el("section", { className: "kind" }, el("h3", {}, title), tiles);
  });
}

function tile(lesson, card) {
  const isCounted = card.role !== "back" && card.role !== "nothing";
  const weapons = card.weapons.map(lesson.card).map(({ picture, name }) => el("img", { src: picture, alt: name }));
  return el(
    "button",
    { type: "button", className: card.doubt ? "doubted" : "", onclick: () => showCard(lesson, card.id) },
    el("img", { src: card.picture, alt: isCounted ? "" : card.name }),
    isCounted && [el("b", {}, card.name), el("span", { className: "copies" }, `×${card.copies}`)],
    card.action && el("small", {}, `“${card.action}”`),
    card.effect && el("small", {}, EFFECTS[card.effect]),
    weapons.length > 0 && el("span", { className: "weapons" }, weapons),
  );
}
