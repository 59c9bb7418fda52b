// The shelf of decks: teaching a new one, importing, and bringing back those that were deleted.

import { request } from "../shared/api.js";
import { button, el, fileButton } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { chooseBox } from "../teach/begin.js";
import { deckTile } from "./cover.js";
import { showDeck } from "./deck.js";
import { group, inTurn, note, open, sayOfDeck, section, slowly } from "./screens.js";

/** @type {import("./deck.js").Shelf} */
const shelf = {
  show: openDecks,
  async remove(deck) {
    await request("DELETE", "decks/{deck_id}", { path: { deck_id: deck.id } });
    await openDecks();
    toast(t("decks.deleted", { deck: deck.name }), { undo: restoring(deck.id) });
  },
};

/** @param {string} id */
const restoring = (id) =>
  inTurn(async () => {
    const deck = await request("POST", "decks/{deck_id}/restore", { path: { deck_id: id } });
    await openDecks();
    toast(t("decks.restored", { deck: deck.name }));
  });

/** @param {File[]} files */
async function takeIn([file]) {
  const deck = await request("POST", "decks/import", { body: file });
  showDeck(deck, shelf);
  const news = {
    ready: t("decks.imported-ready", { deck: deck.name }),
    arrived: t("decks.imported", { deck: deck.name }),
  };
  sayOfDeck(news, deck.caveats);
}

/** @param {Api["Shelved"]} deck */
const summary = ({ box, size }) => (size && box ? t("decks.summary", { box, count: size }) : box);

/** @param {Api["Shelved"]} deck */
function shelved(deck) {
  const look = inTurn(async () =>
    showDeck(await request("GET", "decks/{deck_id}", { path: { deck_id: deck.id } }), shelf),
  );
  if (deck.teachable) return deckTile(deck, deck.name, summary(deck), look);
  return deckTile(deck, deck.box, deck.size && t("decks.cards", { count: deck.size }), look);
}

/** @param {Api["Shelved"]} deck */
const binned = (deck) =>
  group(
    deck.name,
    el("span", {}, el("b", {}, deck.name), el("small", { className: "note" }, deck.fault ?? summary(deck))),
    button([icon("undo"), t("decks.restore")], restoring(deck.id)),
  );

export async function openDecks() {
  const [decks, deleted] = await Promise.all([
    request("GET", "decks"),
    request("GET", "decks", { query: { deleted: true } }),
  ]);
  const yours = decks.filter((deck) => deck.saved);
  const builtIn = decks.filter((deck) => !deck.teachable && !deck.fault);
  const teach = inTurn(() => chooseBox(openDecks));
  const importing = slowly(t("decks.importing"), takeIn);
  const importButton = fileButton([icon("upload"), t("decks.import")], { accept: ".zip,application/zip" }, importing);
  const teachButton = button([icon("camera"), t("teach.title")], teach, "main big");
  for (const one of [teachButton, importButton]) one.classList.add("grown-up");
  open(
    { id: "shelf", title: t("decks.title") },
    el("div", { className: "row beginnings" }, teachButton, importButton),
    section(
      t("decks.yours"),
      yours.length > 0 ? el("div", { className: "shelf" }, yours.map(shelved)) : note(t("decks.none-yet")),
      decks.map(({ fault }) => fault && el("p", { className: "notice" }, fault)),
    ),
    section(t("decks.built-in"), el("div", { className: "shelf" }, builtIn.map(shelved))),
    deleted.length > 0 && section(t("decks.bin"), el("div", { className: "bin" }, deleted.map(binned))),
  );
}
