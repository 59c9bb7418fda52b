// Puts keys into the reader's language. `play.undo` is the message `undo` in words/en/play.ftl and words/ko/play.ftl.

import { FluentBundle, FluentResource } from "../vendor/fluent-bundle.js";
import { withParticle } from "./korean.js";
import { recalled, remember } from "./storage.js";

const TOPICS = [
  "decks",
  "devices",
  "disputes",
  "history",
  "photos",
  "play",
  "practice",
  "recordings",
  "setup",
  "shared",
  "teach",
];

/** @typedef {"en" | "ko"} Language */
/** @typedef {string | number | Date | string[]} Argument A list is said as "A, B and C". */

/** @type {Language[]} */
const LANGUAGES = ["en", "ko"];

const fixed = document.documentElement.dataset.language; // a report is written in one
const wanted = [fixed ?? recalled("language") ?? "", ...navigator.languages].map(
  (tag) => tag.toLowerCase().split("-")[0],
);

/** The one that was chosen on this device, or else the first of the browser's that cardref speaks. */
export const language = wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? "en";

/** @param {Language} chosen */
export function switchLanguage(chosen) {
  remember("language", chosen);
  location.reload();
}

/** @type {Map<string, FluentBundle>} */
const catalogues = new Map();

/** @param {string} topic */
async function loadTopic(topic) {
  const response = await fetch(new URL(`../words/${language}/${topic}.ftl`, import.meta.url));
  addCatalogue(topic, await response.text());
}

/**
 * @param {string} topic
 * @param {string} messages
 */
export function addCatalogue(topic, messages) {
  const catalogue = new FluentBundle(language, {
    functions: { PARTICLE: ([word], { pair }) => withParticle(String(word.valueOf()), String(pair)) },
    useIsolating: false,
  });
  catalogue.addResource(new FluentResource(messages));
  catalogues.set(topic, catalogue);
}

export async function loadWords() {
  document.documentElement.lang = language;
  await Promise.all(TOPICS.map(loadTopic));
}

/** @param {string[]} items */
function listed(items) {
  if (items.length < 2) return items.join("");
  return t("shared.list", { most: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/**
 * @param {string} key
 * @param {Record<string, Argument>} values
 */
function formatted(key, values = {}) {
  const [topic, name] = key.split(".");
  const catalogue = catalogues.get(topic);
  const pattern = catalogue?.getMessage(name)?.value;
  if (!catalogue || !pattern) {
    console.error("cardref: a message is missing:", key);
    return key;
  }
  const variables = Object.entries(values).map(([label, value]) => [
    label,
    Array.isArray(value) ? listed(value) : value,
  ]);
  /** @type {Error[]} */
  const errors = [];
  const text = catalogue.formatPattern(pattern, Object.fromEntries(variables), errors);
  if (errors.length > 0) console.error("cardref: a message cannot be filled in:", key, ...errors);
  return text;
}

/**
 * Always write the key and the names of its arguments out whole, so that a test can find them in every language.
 * @type {(key: string, values?: Record<string, Argument>) => string}
 */
export const t = formatted;

/** Fills in the HTML's own text, whose keys are in `data-t`, `data-t-label` and `data-t-alt`. */
export function translateMarkup() {
  for (const node of document.querySelectorAll("*")) {
    if (!(node instanceof HTMLElement)) continue;
    const { t: text, tLabel: label, tAlt: alt } = node.dataset;
    if (text) node.textContent = formatted(text);
    if (label) node.setAttribute("aria-label", formatted(label));
    if (alt) node.setAttribute("alt", formatted(alt));
  }
}
