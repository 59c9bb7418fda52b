// One card or symbol of a saved deck. Each change is saved at once.

import { request } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { segmented } from "../shared/controls.js";
import { button } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { t } from "../shared/words.js";
import { cardForm, nameField } from "./cardform.js";
import { pictureOf } from "./cover.js";
import { footer, inTurn, note, section, show } from "./screens.js";
import { symbolForm } from "./symbolform.js";

/** @typedef {{ deck: Api["Listing"], show: () => void }} Opened A deck as it now is, and the way to its screen. */
/** @typedef {import("./cardform.js").Change<string> & { thinned?: Api["Thinned"] }} Change */

let turns = 0; // a turned picture has the same address

/** @param {Api["Listing"]} deck */
export const cardViews = ({ id, cards }) =>
  cards.map((card) => ({
    ...card,
    id: card.name,
    name: card.title,
    action: card.text,
    picture: pictureOf(id, card.name, turns),
  }));

/**
 * What the deck's list will say of a card. It has the facts of one role only.
 * @param {Api["ListedCard"]} card
 * @param {Change} changes
 * @returns {Asked<"PUT", "decks/{deck_id}/card">["body"]}
 */
function detailsOf(card, changes) {
  const { name, copies, role, action, effect, thinned, weapons } = { ...card, ...changes };
  if (role === "own" || role === "any" || role === "all") return { name, copies, reward: role };
  if (role === "emoji") return { name, copies, weapons };
  if (role !== "action") return { name, copies, weapon: role === "weapon" };
  return { name, copies, action: action ?? "", effect: effect === "none" ? null : effect, thinned };
}

/**
 * @param {Opened} opened
 * @param {() => { name: string, title: string }} entry As it is called by now.
 */
function entryFooter(opened, entry) {
  const remove = inTurn(async () => {
    const { name, title } = entry();
    if (!(await isSure(t("decks.remove-question", { card: title }), t("decks.keep-it"), t("decks.remove-it")))) return;
    const path = { deck_id: opened.deck.id };
    opened.deck = await request("DELETE", "decks/{deck_id}/card", { path, query: { name } });
    opened.show();
    toast(t("decks.removed", { card: title }));
  });
  return footer(
    button([icon("trash"), t("decks.remove")], remove, "danger"),
    button([icon("check"), t("decks.done")], inTurn(opened.show), "main"),
  );
}

/**
 * @param {Opened} opened
 * @param {string} name
 */
export function showSavedCard(opened, name) {
  const index = opened.deck.cards.findIndex((card) => card.name === name); // a renamed card keeps its place
  const before = opened.deck.cards[index];
  const now = () => opened.deck.cards[index];
  const naming = () => ({ path: { deck_id: opened.deck.id }, query: { name: now().name } });
  /** @type {Change} All so far, since an Emoji is not stored as one until it has a weapon. */
  let changes = {};

  /** @param {Change} change */
  async function keep(change) {
    const body = detailsOf(before, { ...changes, ...change });
    opened.deck = await request("PUT", "decks/{deck_id}/card", { ...naming(), body });
    changes = { ...changes, ...change };
  }
  async function turn() {
    opened.deck = await request("POST", "decks/{deck_id}/card/turn", { ...naming(), body: {}, repeat: true });
    turns += 1;
  }
  const forget = inTurn(async () => {
    opened.deck = await request("DELETE", "decks/{deck_id}/card/views", naming());
    redraw();
    toast(t("decks.forgotten"));
  });

  function redraw() {
    const { kind, views } = opened.deck;
    const cards = cardViews(opened.deck);
    const card = { ...cards[index], ...changes };
    const thin = inTurn((/** @type {Api["Thinned"]} */ thinned) => keep({ thinned }));
    const thinning = segmented(t("decks.thinned"), thinningOptions(), now().thinning, thin);
    show(
      { id: `saved card ${index}`, title: t("decks.put-right"), back: opened.show },
      cardForm(
        { card, cards, kind, keep, turn, redraw },
        card.role === "action" && kind.has_effects && section(t("decks.thinned"), thinning),
        views[now().name] > 0 && button(t("decks.forget"), forget),
        note(t("decks.saved-at-once")),
      ),
      entryFooter(opened, now),
    );
  }
  redraw();
}

/** @returns {import("../shared/controls.js").Option<Api["Thinned"]>[]} */
const thinningOptions = () => [
  { value: "never", label: t("decks.thinned-never") },
  { value: "small-table", label: t("decks.thinned-small-table") },
  { value: "fiesta", label: t("decks.thinned-fiesta") },
];

/**
 * @param {Opened} opened
 * @param {number} index A renamed symbol keeps its place.
 */
export function showSavedSymbol(opened, index) {
  const now = () => opened.deck.symbols[index];

  /** @param {Partial<Api["ListedSymbol"]>} change */
  async function keep(change) {
    const { name, special, count } = { ...now(), ...change };
    const body = { name, special, count: count || null };
    const naming = { path: { deck_id: opened.deck.id }, query: { name: now().name } };
    opened.deck = await request("PUT", "decks/{deck_id}/symbol", { ...naming, body, repeat: true });
  }
  const mark = inTurn(async (/** @type {import("./cardkinds.js").Marking} */ marking) => {
    try {
      await keep(marking);
    } finally {
      showSavedSymbol(opened, index);
    }
  });

  const symbol = now();
  const unmark = button([icon("close"), t("teach.nothing-special")], () => mark({ special: null, count: 0 }), "quiet");
  show(
    { id: `saved symbol ${index}`, title: t("teach.what-symbol"), back: opened.show },
    symbolForm(
      { ...symbol, picture: pictureOf(opened.deck.id, symbol.name) },
      mark,
      nameField(t("decks.name"), symbol.title, (name) => keep({ name })),
      [symbol.special && unmark, note(t("decks.saved-at-once"))],
    ),
    entryFooter(opened, now),
  );
}
