// @ts-nocheck
// One saved deck: what is stored of each card, and putting it right.

import { download, request, url } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { button, el, field, number, select } from "../shared/dom.js";
import { openSheet, say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { teachMore } from "../teach/begin.js";
import { EFFECTS, kindsOf } from "./cardkinds.js";

const THINNED = {
  "": "As its name says",
  never: "Never",
  "small-table": "One copy, with 3 or 4 players",
  fiesta: "That, and all in Fiesta",
};

function kindOf(card) {
  if (card.weapon) return "weapon";
  if (card.weapons.length > 0) return "emoji";
  return card.action === null ? (card.reward ?? "") : "action";
}

// `toShelf` shows the list of decks, and is given this one if it was deleted.
export async function openDeck(id, toShelf) {
  const path = { deck_id: id };
  let deck = await request("GET", "decks/{deck_id}", { path });
  let saving = Promise.resolve(); // in turn, since each save finds its card by the name that the last one gave it
  const inTurn = (action) => (event) => {
    saving = saving.then(() => trying(() => action(event))());
  };
  const pictureOf = (name) => url("decks/{deck_id}/picture.jpg", { path, query: { name }, version: Date.now() });

  async function change(changed) {
    deck = await changed;
    showCounts();
  }

  const removeButton = (entry) =>
    button(
      "Remove",
      inTurn(async ({ target }) => {
        const question = `Remove ${entry.name} from this deck? To have it back, you would teach it again.`;
        if (!target.isConnected || !(await isSure(question, "Keep it", "Remove it"))) return;
        await change(request("DELETE", "decks/{deck_id}/card", { path, query: { name: entry.name } }));
        showEntries();
        say(`Removed ${entry.name}.`, "good");
      }),
    );

  function cardEntry(card) {
    const picture = el("img", { src: pictureOf(card.name), alt: "" });
    const name = el("input", { value: card.name, maxLength: 100 });
    const copies = number(card.copies, 1);
    const kind = select({ "": "Not said", ...kindsOf(deck.game) }, kindOf(card));
    const action = el("input", { value: card.action ?? "", maxLength: 500 });
    const effect = select(EFFECTS, card.effect ?? "none");
    const thinned = select(THINNED, card.thinned ?? "");
    const forParty = deck.game !== "kill-them-all" && [field("Effect", effect), field("Left out", thinned)];
    const acting = el("div", { hidden: kind.value !== "action" }, field("It says", action), forParty);
    const boxes = deck.cards
      .filter((other) => other.weapon)
      .map((weapon) => [weapon, el("input", { type: "checkbox", checked: card.weapons.includes(weapon.name) })]);
    const killing = el(
      "div",
      { className: "ticks", role: "group", "aria-label": "Killed by", hidden: kind.value !== "emoji" },
      boxes.map(([weapon, box]) => el("label", {}, box, weapon.name)),
    );

    const onchange = inTurn(async () => {
      acting.hidden = kind.value !== "action";
      killing.hidden = kind.value !== "emoji";
      const facts = {
        action: {
          action: action.value,
          effect: effect.value === "none" ? null : effect.value,
          thinned: thinned.value || null,
        },
        emoji: { weapons: boxes.filter(([, box]) => box.checked).map(([weapon]) => weapon.name) },
        weapon: { weapon: true },
      }[kind.value] ?? { reward: kind.value || null };
      const details = { name: name.value.trim(), copies: copies.valueAsNumber, ...facts };
      const weaponsChange = card.weapon !== Boolean(facts.weapon);
      await change(request("PUT", "decks/{deck_id}/card", { path, query: { name: card.name }, body: details }));
      card.name = details.name;
      if (weaponsChange) showEntries();
      say(`Saved ${card.name}.`, "good");
    });
    const turn = inTurn(async () => {
      await change(
        request("POST", "decks/{deck_id}/card/turn", { path, query: { name: card.name }, body: {}, repeat: true }),
      );
      picture.src = pictureOf(card.name);
    });
    const forget =
      deck.views[card.name] > 0 &&
      button(
        "Forget its corrections",
        inTurn(async () => {
          await change(request("DELETE", "decks/{deck_id}/card/views", { path, query: { name: card.name } }));
          forget.remove();
        }),
      );
    return el(
      "div",
      { className: "entry", onchange },
      picture,
      el(
        "div",
        {},
        field("Name", name),
        field("Copies", copies),
        field("Kind", kind),
        acting,
        killing,
        el("div", { className: "row" }, button("Turn", turn), removeButton(card), forget),
      ),
    );
  }

  const symbolEntry = (symbol) =>
    el(
      "div",
      { className: "entry" },
      el("img", { src: pictureOf(symbol.name), alt: "" }),
      el("div", {}, el("p", {}, symbol.name), removeButton(symbol)),
    );

  const entries = el("div", { className: "entries" });
  const showEntries = () => entries.replaceChildren(...deck.cards.map(cardEntry), ...deck.symbols.map(symbolEntry));

  const size = number(null, 2, {
    onchange: inTurn(() =>
      change(request("PUT", "decks/{deck_id}/size", { path, body: { size: size.valueAsNumber || null } })),
    ),
  });
  const guessed = el(
    "div",
    { className: "row undo" },
    el("span", {}, "Games count “about” until these copies are confirmed."),
    button(
      "The copies are right",
      inTurn(() => change(request("PUT", "decks/{deck_id}/confirmed", { path, body: { confirmed: true } }))),
    ),
  );
  function showCounts() {
    size.value = deck.size ?? "";
    guessed.hidden = !deck.about || deck.size === null;
  }

  const rename = inTurn(async () => {
    await change(request("PUT", "decks/{deck_id}/name", { path, body: { name: title.value } }));
    document.getElementById("sheet-title").textContent = deck.name;
  });
  const title = el("input", { value: deck.name, maxLength: 100, onchange: rename });
  const remove = inTurn(async () => {
    await request("DELETE", "decks/{deck_id}", { path });
    await toShelf(deck);
  });
  const hasContent = deck.cards.length > 0 || deck.symbols.length > 0;
  openSheet(
    "teach",
    deck.name,
    el(
      "div",
      { className: "row" },
      button(
        "All decks",
        inTurn(() => toShelf()),
      ),
      button(
        deck.game === "emojinks" ? "Mark specials" : "Add cards",
        inTurn(() => teachMore(id)),
        "main",
      ),
      hasContent &&
        button(
          "Export",
          inTurn(() => download("decks/{deck_id}/deck.zip", { path })),
        ),
      button("Delete", remove),
    ),
    field("The deck's name", title),
    field("Cards in the deck", size),
    guessed,
    el("p", { className: "note" }, "Changes are saved at once, and count from the next game."),
    entries,
  );
  showCounts();
  showEntries();
}
