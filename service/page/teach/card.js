// @ts-nocheck
// Putting one card right before the deck is saved: what it is, its copies, and how it was grouped.

import { EFFECTS, kindsOf } from "../decks/cardkinds.js";
import { button, el, field, number, select } from "../shared/dom.js";
import { ask, choice, footer, group, inTurn, pictured, showWithin, slowly } from "./steps.js";

const DOUBTS = {
  alike: "Are these the same card?",
  unreadable: "I could not read this card back. Is it whole, sharp and free of glare?",
  miscut: "This is not the size or shape of the others. Is it one whole card?",
  "which-weapons": "Are these the weapons that kill it?",
  "which-kind": "What is this card?",
  "which-text": "I could not read all of this. What does it do?",
  "another-back": "This looks like another back, so I left it out. Is that right?",
};

const NOT_FACES = { back: "The back", nothing: "Leave it out" };

const rolesOf = (game) => ({ ...(game ? kindsOf(game) : { card: "A card" }), ...NOT_FACES });

const picture = ({ picture: src, name }) => el("img", { src, alt: name });

const merging = (lesson, id, into) =>
  slowly("Regrouping…", async () => {
    await lesson.send("POST", "teaching/{number}/cards/{card}/merge", { path: { card: id }, body: { card: into } });
    lesson.show();
  });

export function doubtPanel(lesson, card) {
  const said = (facts) =>
    lesson.change("PATCH", "teaching/{number}/cards/{card}", {
      path: { card: card.id },
      body: { ...facts, checked: true },
    });
  const edit = (label) => button(label, () => showCard(lesson, card.id));
  const effects = select({ "": "Choose…", ...EFFECTS }, "", {
    "aria-label": "What it does",
    onchange: () => said({ effect: effects.value })(),
  });
  const weapons = card.weapons.map(lesson.card).map(picture);
  const whole = [button("Keep it", said({})), button("Leave it out", said({ role: "nothing" }))];
  const answers = {
    alike: [button("The same", merging(lesson, card.id, card.like)), button("Different", said({}))],
    unreadable: whole,
    miscut: whole,
    "which-weapons": [card.weapons.length > 0 && button("Yes", said({})), edit("Choose them")],
    "which-kind": Object.entries(kindsOf(lesson.box.game)).map(([role, label]) =>
      button(
        label,
        lesson.change("PATCH", "teaching/{number}/cards/{card}", { path: { card: card.id }, body: { role } }),
      ),
    ),
    "which-text": [effects, edit("Type its text")],
    "another-back": [button("Yes", said({})), edit("No")],
  }[card.doubt];
  return el(
    "div",
    { className: "asked" },
    picture(card),
    card.like !== null && picture(lesson.card(card.like)),
    el(
      "div",
      { className: "stack" },
      el("b", {}, DOUBTS[card.doubt]),
      card.doubt === "which-weapons" && el("span", { className: "weapons" }, weapons),
      group(card.name, answers),
    ),
  );
}

export function showCard(lesson, id) {
  const { game } = lesson.box;
  const card = lesson.card(id);
  const tapped = (facts) =>
    lesson.change("PATCH", "teaching/{number}/cards/{card}", { path: { card: id }, body: facts }, () =>
      showCard(lesson, id),
    );
  // What is typed is sent without redrawing, so that the next thing tapped is still there.
  const typed = (read) =>
    inTurn(({ target }) =>
      lesson.send("PATCH", "teaching/{number}/cards/{card}", { path: { card: id }, body: read(target) }),
    );
  const step = (by) =>
    inTurn(async () => {
      await lesson.send("PATCH", "teaching/{number}/cards/{card}", {
        path: { card: id },
        body: { copies: Math.max(lesson.card(id).copies + by, 1) },
      });
      copies.value = lesson.card(id).copies;
    });
  const toggle = (weapon) =>
    inTurn(async () => {
      const { weapons } = lesson.card(id);
      const chosen = weapons.includes(weapon) ? weapons.filter((one) => one !== weapon) : [...weapons, weapon];
      await lesson.send("PATCH", "teaching/{number}/cards/{card}", { path: { card: id }, body: { weapons: chosen } });
      showCard(lesson, id);
    });

  const name = el("input", { value: card.name, maxLength: 100, onchange: typed(({ value }) => ({ name: value })) });
  const copies = number(card.copies, 1, {
    "aria-label": "Copies",
    onchange: typed(({ valueAsNumber }) => ({ copies: valueAsNumber })),
  });
  const action = el("input", {
    value: card.action,
    maxLength: 500,
    onchange: typed(({ value }) => ({ action: value })),
  });
  const effect = select(EFFECTS, card.effect ?? "none", { onchange: typed(({ value }) => ({ effect: value })) });
  const stepper = (label, sign, by) => el("button", { type: "button", "aria-label": label, onclick: step(by) }, sign);
  const roles = Object.entries(rolesOf(game)).map(([role, label]) =>
    choice(label, card.role === role, tapped({ role })),
  );
  const weapons = lesson.review.cards
    .filter(({ role }) => role === "weapon")
    .map((weapon) => pictured(weapon, card.weapons.includes(weapon.id), toggle(weapon.id)));

  showWithin(
    lesson.show,
    `card ${lesson.box.number} ${id}`,
    "Put this card right",
    el(
      "div",
      { className: "one-card" },
      el("div", { className: "stack" }, picture(card), button("Turn", tapped({ turn: 1 }))),
      el(
        "div",
        { className: "stack" },
        group("It is", roles),
        field("Name", name),
        el(
          "div",
          { className: "field" },
          el("span", {}, "Copies"),
          el("div", { className: "row" }, stepper("One fewer", "−", -1), copies, stepper("One more", "+", 1)),
        ),
        card.role === "action" && [field("It says", action), game === "emoji-party" && field("Effect", effect)],
        card.role === "emoji" && [el("b", {}, "Killed by"), group("Killed by", weapons)],
        el(
          "div",
          { className: "row" },
          button("It is the same as another", () => showOthers(lesson, id)),
          button(
            "Some copies are another card",
            inTurn(() => showCopies(lesson, id)),
          ),
        ),
      ),
    ),
    footer(button("Done", inTurn(lesson.show), "main")),
  );
}

function showOthers(lesson, id) {
  const card = lesson.card(id);
  const others = lesson.review.cards
    .filter((other) => other.id !== id)
    .map((other) => pictured(other, false, merging(lesson, id, other.id)));
  showWithin(
    () => showCard(lesson, id),
    "others",
    "Which card is the same?",
    el("div", { className: "asked answered" }, picture(card), group("Cards", others)),
    footer(button("Back", () => showCard(lesson, id))),
  );
}

async function showCopies(lesson, id) {
  const chosen = new Set();
  const pictures = await ask(lesson.box, "GET", "teaching/{number}/cards/{card}/copies", { path: { card: id } });
  const copies = pictures.map((picture, index) =>
    pictured({ picture, name: `Copy ${index + 1}` }, false, () => {
      if (!chosen.delete(index)) chosen.add(index);
      copies[index].setAttribute("aria-pressed", chosen.has(index));
    }),
  );
  const split = slowly("Regrouping…", async () => {
    await lesson.send("POST", "teaching/{number}/cards/{card}/split", {
      path: { card: id },
      body: { copies: [...chosen] },
    });
    lesson.show();
  });
  showWithin(
    () => showCard(lesson, id),
    "copies",
    "Tap those that are another card",
    el("div", { className: "large" }, group("Copies", copies)),
    footer(
      button("Back", () => showCard(lesson, id)),
      button("Set them apart", split, "main"),
    ),
  );
}
