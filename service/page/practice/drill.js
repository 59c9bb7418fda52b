// The Emoji Party drill: grab on a pair, and hold back on near misses.

/** @import { Attempt, Stage, Symbols } from "./types" */

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { turned } from "./layout.js";
import { UNNAMED } from "./records.js";
import { awaited, onPress, painted, pause, secondsSince } from "./timing.js";
import { inSeconds } from "./titles.js";

const PILES = 4;
const TILT_DEGREES = 6;
const GRAB_WITHIN_S = 2;
const READING_MS = 1200; // that the flips wait, at the start and after each grab or miss

/**
 * @param {Attempt} attempt
 * @returns {[string, Tone]}
 */
function verdictOn({ found, mistakes, seconds }) {
  if (found) return [t("practice.grabbed-in", { time: inSeconds(seconds, 2) }), "good"];
  return mistakes.length > 0 ? [t("practice.false-grab"), "bad"] : [t("practice.missed-that"), "doubt"];
}

/**
 * @param {Stage} stage
 * @param {Api["DrillFlip"][]} flips
 * @param {Symbols} symbols
 */
export async function* drill({ table }, flips, symbols) {
  const piles = Array.from({ length: PILES }, () => el("div"));
  const said = el("p", { role: "status" });
  /** @type {ReturnType<typeof awaited<Event>>} */
  let grabbed = awaited();
  const grab = el(
    "button",
    { type: "button", className: "grab", ...onPress((event) => grabbed.resolve(event)) },
    el("span", { "aria-hidden": "true" }, "🍆 "),
    t("practice.grab"),
  );
  const view = el("div", { className: "drill" }, el("div", { className: "piles" }, piles), said, grab);

  /** @type {(text: string, tone: Tone, cards: (string | null)[]) => void} */
  function tell(text, tone, cards) {
    said.textContent = text;
    view.dataset.tone = tone;
    for (const pile of piles) pile.classList.toggle("marked", cards.includes(pile.dataset.card ?? ""));
  }

  table.replaceChildren(view);
  grab.focus();
  tell(t("practice.drill-task"), "", []);
  await pause(READING_MS);
  for (const { pile, card, wait_s: wait, pair, near_miss: nearMiss } of flips) {
    const { picture = "", label = card } = symbols.get(card) ?? {};
    const image = Object.assign(turned(picture, TILT_DEGREES), { alt: label });
    await image.decode();
    piles[pile].replaceChildren(image);
    piles[pile].dataset.card = card;
    const start = await painted();
    grabbed = awaited();
    const tap = await Promise.race([grabbed.promise, pause(1000 * (pair ? GRAB_WITHIN_S : wait))]);
    if (!pair && !tap) continue;

    const mistakes = pair ? [] : [nearMiss ?? UNNAMED];
    const attempt = { symbol: card, seconds: secondsSince(start, tap), found: pair && tap !== undefined, mistakes };
    tell(...verdictOn(attempt), [card, nearMiss]);
    yield attempt;
    await pause(READING_MS);
    tell(t("practice.drill-task"), "", []);
    for (const cleared of pair ? piles : []) {
      cleared.replaceChildren();
      delete cleared.dataset.card;
    }
  }
}
