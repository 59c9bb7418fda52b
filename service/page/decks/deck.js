// One deck: its cards, and all that can be done with it.

import { openSetup } from "../setup/setup.js";
import { download, request, url } from "../shared/api.js";
import { stepper, toggle } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { forgetPin } from "../shared/pin.js";
import { t } from "../shared/words.js";
import { teachMore } from "../teach/begin.js";
import { nameField } from "./cardform.js";
import { specialLabel } from "./cardkinds.js";
import { pictureOf } from "./cover.js";
import { cardViews, showSavedCard, showSavedSymbol } from "./entry.js";
import { gallery, tile } from "./gallery.js";
import { footer, inTurn, note, show } from "./screens.js";

const FIRST_SIZE = 57; // offered for a deck that lists no cards, as a box of symbols does not
const FEWEST_CARDS = 2;

/** @typedef {import("./entry.js").Opened} Opened */
/** @typedef {{ show: () => unknown, remove: (deck: Api["Listing"]) => unknown }} Shelf */

/**
 * @param {Api["Listing"]} deck
 * @param {Shelf} shelf
 */
export function showDeck(deck, shelf) {
  /** @type {Opened} */
  const opened = { deck, show: () => draw(opened, shelf) };
  opened.show();
}

/**
 * @param {Opened} opened
 * @param {Shelf} shelf
 */
function draw(opened, shelf) {
  const { deck } = opened;
  const isEmpty = deck.cards.length === 0 && deck.symbols.length === 0;
  const editCard = (/** @type {string} */ name) => showSavedCard(opened, name);
  const teach = inTurn(() => teachMore(deck.id, opened.show));
  const play = inTurn(() => {
    forgetPin(); // the tablet goes back to the children
    return openSetup(deck);
  });
  const remove = inTurn(() => shelf.remove(opened.deck));
  show(
    { id: `deck ${deck.id}`, title: deck.name, back: shelf.show },
    el(
      "div",
      { className: "row deck-top" },
      deck.teachable && renaming(opened),
      !isEmpty && sharing(deck),
      deck.deletable && button([icon("trash"), t("decks.delete")], remove, "danger"),
    ),
    deck.teachable && deck.about && deck.size !== null && confirming(opened),
    isEmpty ? note(t("decks.empty")) : deck.teachable && note(t("decks.tap-to-change")),
    gallery(cardViews(deck), deck.teachable ? inTurn(editCard) : undefined),
    symbols(opened),
    deck.teachable && sizing(opened),
    footer(
      deck.teachable &&
        button([icon("plus"), deck.kind.roles.length > 0 ? t("decks.add-cards") : t("decks.mark-specials")], teach),
      button([icon("play"), t("decks.play")], play, "main"),
    ),
  );
}

/** @param {Opened} opened */
const renaming = (opened) =>
  nameField(t("decks.deck-name"), opened.deck.name, async (name) => {
    opened.deck = await request("PUT", "decks/{deck_id}/name", { path: { deck_id: opened.deck.id }, body: { name } });
    document.querySelector("#sheet.teach h2")?.replaceChildren(opened.deck.name);
  });

/** @param {Api["Listing"]} deck */
function sharing({ id }) {
  const path = { deck_id: id };
  /** @type {(paper: "a4" | "letter", label: string) => Child} */
  function printing(paper, label) {
    const href = url("decks/{deck_id}/print.pdf", { path, query: { paper } });
    return el("a", { className: "button", href, download: "" }, icon("print"), label);
  }
  const save = inTurn(() => download("decks/{deck_id}/deck.zip", { path }));
  return [
    printing("a4", t("decks.print-a4")),
    printing("letter", t("decks.print-letter")),
    button([icon("download"), t("decks.export")], save),
  ];
}

/** @param {Opened} opened */
function confirming(opened) {
  const confirm = inTurn(async () => {
    const path = { deck_id: opened.deck.id };
    opened.deck = await request("PUT", "decks/{deck_id}/confirmed", { path, body: { confirmed: true } });
    opened.show();
  });
  const question = el("span", {}, t("decks.unconfirmed"));
  return el("div", { className: "row notice" }, question, button([icon("check"), t("decks.confirm")], confirm));
}

/** @param {Opened} opened */
function symbols(opened) {
  const { id, teachable } = opened.deck;
  const tiles = opened.deck.symbols.map((symbol, index) =>
    tile(
      teachable ? inTurn(() => showSavedSymbol(opened, index)) : undefined,
      el("img", { loading: "lazy", src: pictureOf(id, symbol.name), alt: "" }),
      el("b", {}, symbol.title),
      symbol.special && el("small", { className: "effect" }, specialLabel(symbol)),
    ),
  );
  return tiles.length > 0 && el("div", { className: "taught symbols" }, tiles);
}

/** @param {Opened} opened */
function sizing(opened) {
  const { id, size, size_is_set: isSet } = opened.deck;
  /** @param {number | null} wanted */
  async function resize(wanted) {
    opened.deck = await request("PUT", "decks/{deck_id}/size", { path: { deck_id: id }, body: { size: wanted } });
  }
  const switched = inTurn(async (/** @type {boolean} */ isOn) => {
    await resize(isOn ? Math.max(size ?? FIRST_SIZE, FEWEST_CARDS) : null);
    opened.show();
  });
  return el(
    "div",
    { className: "row sizing" },
    toggle(t("decks.set-size"), isSet, switched),
    isSet && size !== null && stepper(t("decks.size"), size, { min: FEWEST_CARDS }, inTurn(resize)),
  );
}
