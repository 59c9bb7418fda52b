// A player's progress: their bests at everything, and for each kind its charts and what they find hard.

/** @import { Choices, Kind, Run, Symbols } from "./types" */

import { segmented } from "../shared/controls.js";
import { el, nodesOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { language, t } from "../shared/words.js";
import { chart } from "./chart.js";
import { keeper, symbolsOf } from "./keeper.js";
import { accuracy, bests, found, grouped, medianTime, missed, UNNAMED } from "./records.js";
import { inPercent, inSeconds, KINDS, MODES, nameOf, resultOf } from "./titles.js";

const MOST_FIGURES = 6;
const MOST_DAYS = 30;

/** @type {(title: string, content: Child) => HTMLElement} */
const panel = (title, content) => el("section", { className: "panel" }, el("h3", {}, title), content);

/** @param {{ when: string }} run */
const dateOf = ({ when }) => new Date(when).toDateString();

/** @type {(a: unknown[], b: unknown[]) => number} */
const largestFirst = (a, b) => b.length - a.length;

/** @type {(runs: Run[], choices: Choices) => Child} */
function bestsOf(runs, { decks }) {
  const trophies = bests(runs).map((run) => {
    const isOneOfSeveral = runs.some(({ kind, deck }) => kind === run.kind && deck !== run.deck);
    const deck = isOneOfSeveral && decks.find(({ id }) => id === run.deck)?.name;
    const contest = [KINDS[run.kind], run.kind !== "drill" && MODES[run.mode], deck].filter(Boolean).join(" · ");
    return el("li", { "data-kind": run.kind }, icon("trophy"), el("b", {}, resultOf(run)), el("small", {}, contest));
  });
  if (trophies.length === 0) return el("p", { className: "note" }, t("practice.no-bests"));
  return el("ul", { className: "trophies", "aria-label": t("practice.bests") }, trophies);
}

/**
 * @param {Run[]} runs Of one kind.
 * @param {Map<string, Symbols>} symbols By deck.
 */
function details(runs, symbols) {
  const attempts = runs.flatMap(({ deck, when, attempts: all }) => all.map((attempt) => ({ ...attempt, deck, when })));
  const days = grouped(attempts, dateOf).slice(-MOST_DAYS);
  /** @param {(ofDay: typeof attempts) => number} measure */
  const byDay = (measure) =>
    days.map((ofDay) => ({
      day: new Date(ofDay[0].when).toLocaleDateString(language, { day: "numeric", month: "short" }),
      value: measure(ofDay),
    }));

  /** @type {(deck: string, names: string[], caption: string) => Child} */
  function figure(deck, names, caption) {
    const pictures = names.map((name) => {
      const symbol = symbols.get(deck)?.get(name);
      return symbol ? el("img", { src: symbol.picture, alt: symbol.label }) : el("span", {}, name);
    });
    return el("figure", {}, pictures, el("figcaption", {}, caption));
  }
  /** @type {(title: string, figures: Child[]) => Child} */
  const gallery = (title, figures) =>
    figures.length > 0 && panel(title, el("div", { className: "gallery" }, figures.slice(0, MOST_FIGURES)));
  /** @param {typeof attempts} some */
  const bySymbol = (some) => grouped(some, ({ deck, symbol }) => [deck, symbol]);

  const slowest = bySymbol(found(attempts))
    .sort((a, b) => medianTime(b) - medianTime(a))
    .map((group) => figure(group[0].deck, [group[0].symbol], inSeconds(medianTime(group))));
  const mostMissed = bySymbol(missed(attempts))
    .sort(largestFirst)
    .map((group) => figure(group[0].deck, [group[0].symbol], t("practice.times", { count: group.length })));
  const mixUps = attempts.flatMap(({ deck, symbol, mistakes }) =>
    mistakes.filter((other) => other !== UNNAMED).map((other) => ({ deck, pair: [symbol, other].sort() })),
  );
  const confused = grouped(mixUps, (mixUp) => mixUp)
    .sort(largestFirst)
    .map((group) => figure(group[0].deck, group[0].pair, t("practice.times", { count: group.length })));
  return [
    panel(
      t("practice.usual-time"),
      chart(byDay(medianTime), (seconds) => inSeconds(seconds, 2)),
    ),
    panel(t("practice.right-first-time"), chart(byDay(accuracy), inPercent)),
    gallery(t("practice.slowest"), slowest),
    gallery(t("practice.most-missed"), mostMissed),
    gallery(t("practice.most-confused"), confused),
  ];
}

/**
 * It opens on the kind that was played last.
 * @param {Choices} choices
 * @param {string} player
 */
export async function progress(choices, player) {
  const runs = (await keeper.runs(player)).sort((a, b) => Date.parse(a.when) - Date.parse(b.when));
  const heading = el("h2", {}, t("practice.progress-of", { player: nameOf(player) }));
  const latest = runs.at(-1);
  if (!latest) return [heading, el("p", { className: "note" }, t("practice.nothing-yet"))];

  /** @type {Map<string, Symbols>} */
  const symbols = new Map();
  const decks = [...new Set(runs.map(({ deck }) => deck))];
  await Promise.allSettled(decks.map(async (deck) => symbols.set(deck, await symbolsOf(choices, deck)))); // some may have gone
  const panels = el("div", { className: "panels" });
  /** @param {Kind} shown */
  function show(shown) {
    const ofKind = runs.filter(({ kind }) => kind === shown);
    panels.replaceChildren(...nodesOf(details(ofKind, symbols)));
  }
  const played = /** @type {Kind[]} */ (Object.keys(KINDS)).filter((kind) => runs.some((run) => run.kind === kind));
  const kinds = played.map((kind) => ({ value: kind, label: KINDS[kind] }));
  const pairs = found(runs.flatMap(({ attempts }) => attempts)).length;
  show(latest.kind);
  return [
    heading,
    el("p", { className: "note" }, t("practice.in-all", { pairs, days: grouped(runs, dateOf).length })),
    bestsOf(runs, choices),
    segmented(t("practice.level"), kinds, latest.kind, show),
    panels,
  ];
}
