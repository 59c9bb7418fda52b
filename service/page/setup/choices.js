// What few games need changed: the deck, house rules and head starts.

import { oneChip, segmented, stepper, toggle } from "../shared/controls.js";
import { el, nodesOf } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { lookOf, nameOf } from "./players.js";

/** @typedef {import("./draft.js").Draft} Draft */

const MOST_HEAD_START = 20; // that the referee takes
const SHORT_GAME_CARDS = 30; // offered first for a deck that nobody has counted

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) => el("section", { className: "stack" }, el("h3", {}, title), content);

/** @param {Draft} draft */
function deckChoices(draft) {
  const counting = el("div", { className: "stack" });

  /** @param {number | null} cards */
  function setCards(cards) {
    draft.cards = cards;
  }

  function showCounting() {
    const count = el("div", { className: "labelled" });
    function showCount() {
      const label = t("setup.cards-in-play");
      const input = draft.cards && stepper(label, draft.cards, { min: draft.players.length }, setCards);
      count.replaceChildren(...nodesOf(input ? [el("span", {}, label), input] : []));
    }
    const isCounted = toggle(t("setup.count-cards"), draft.cards !== null, (isOn) => {
      setCards(isOn ? (draft.deck.size ?? SHORT_GAME_CARDS) : null);
      showCount();
    });
    showCount();
    counting.replaceChildren(isCounted, count);
  }

  const options = draft.fittingDecks.map(({ id, name }) => ({ value: id, label: name }));
  const decks = oneChip(t("setup.deck"), options, draft.deck.id, (id) => {
    draft.chooseDeck(id);
    showCounting();
  });
  const underWay = toggle(t("setup.under-way"), draft.isUnderWay, (isOn) => {
    draft.isUnderWay = isOn;
  });
  showCounting();
  return section(t("setup.deck"), decks, counting, underWay);
}

/** @param {Api["HouseRuleChoice"]} rule */
const isOffOrOn = ({ values }) => [...values].sort().join() === "off,on";

/**
 * @param {Draft} draft
 * @param {string} name
 */
function houseRule(draft, name) {
  const rule = draft.game.rules[name];
  const about = el("span", { className: "about-rule" }, el("b", {}, rule.title), el("small", {}, rule.help));
  /** @param {string} value */
  const set = (value) => Object.assign(draft.rules, { [name]: value });
  if (isOffOrOn(rule)) return toggle(about, draft.rule(name) === "on", (isOn) => set(isOn ? "on" : "off"));
  const options = rule.values.map((value) => ({ value, label: rule.labels[value] }));
  return el("div", { className: "stack" }, about, segmented(rule.title, options, draft.rule(name), set));
}

/** @param {Draft} draft */
function headStarts(draft) {
  const rows = draft.players.map((player) => {
    const name = nameOf(draft, player);
    const amount = stepper(name, player.headStart, { max: MOST_HEAD_START }, (value) => {
      player.headStart = value;
    });
    return el("div", { className: "labelled" }, lookOf(draft, player).shape, el("span", {}, name), amount);
  });
  return section(t("setup.head-start"), el("p", { className: "note" }, draft.game.head_start), rows);
}

/** @param {Draft} draft */
export function choices(draft) {
  const rules = Object.keys(draft.game.rules).map((name) => houseRule(draft, name));
  return el(
    "div",
    { className: "more-choices" },
    el("div", { className: "stack" }, deckChoices(draft), headStarts(draft)),
    rules.length > 0 && section(t("setup.house-rules"), rules),
  );
}

/**
 * The deck, and all that is not as usual, so that nothing is played unseen.
 * @param {Draft} draft
 */
export function chosenInWords(draft) {
  const lines = [draft.deck.name];
  if (draft.cards) lines.push(t("setup.card-count", { count: draft.cards }));
  for (const [name, { title, values, labels }] of Object.entries(draft.game.rules)) {
    const value = draft.rule(name);
    if (value !== values[0]) lines.push(t("setup.rule-is", { rule: title, value: labels[value] }));
  }
  for (const player of draft.players.filter(({ headStart }) => headStart > 0)) {
    lines.push(t("setup.head-start-of", { player: nameOf(draft, player), amount: player.headStart }));
  }
  if (draft.isUnderWay) lines.push(t("setup.under-way"));
  return lines;
}
