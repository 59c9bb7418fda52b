// How a run stands: a race along two lanes, or a drill's tallies.

/** @import { Run } from "./types" */
/** @import { Rival } from "./rivals.js" */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { DECK_PAIRS, found, missed, mistaken, SPRINT_S } from "./records.js";
import { inSeconds } from "./titles.js";

const SHORTEST_LANE = 10; // pairs, so that the first few do not look like the finish
const HURRY_S = 10;

/**
 * @param {string} name
 * @param {string} face
 */
function lane(name, face) {
  const count = el("b");
  const track = el(
    "div",
    { className: "track", "aria-hidden": "true" },
    el("i", {}, el("span", { "data-face": face }, face)),
  );
  return {
    node: el("div", { className: "lane" }, el("span", {}, name), track, count),
    /** @type {(pairs: number, length: number) => void} */
    show(pairs, length) {
      if (count.textContent !== String(pairs)) count.replaceChildren(el("span", {}, String(pairs)));
      track.style.setProperty("--share", String(pairs / length));
    },
  };
}

/**
 * `show` brings it up to date, at so many seconds into the run.
 * @param {Run} run
 * @param {Rival} [rival]
 */
export function race(run, rival) {
  const mine = lane(t("practice.you"), "🏃");
  const theirs = rival && lane(rival.name, rival.face);
  const time = el("span");
  const clock = el("p", { className: "clock", hidden: run.mode === "untimed" }, icon("clock"), time);
  return {
    node: el("div", { className: "race" }, el("div", { className: "lanes" }, mine.node, theirs?.node), clock),
    /** @param {number} seconds */
    show(seconds, pairs = found(run.attempts).length) {
      const length = run.mode === "deck" ? DECK_PAIRS : Math.max(pairs + 1, rival?.score.points ?? 0, SHORTEST_LANE);
      mine.show(pairs, length);
      theirs?.show(rival?.pairsAfter(seconds) ?? 0, length);
      const left = Math.max(Math.ceil(SPRINT_S - seconds), 0);
      time.textContent = inSeconds(run.mode === "sprint" ? left : Math.floor(seconds), 0);
      clock.dataset.tone = run.mode === "sprint" && left <= HURRY_S ? "bad" : "";
    },
  };
}

/** @param {Run} run */
export function tallies({ attempts }) {
  /** @type {(tone: Tone, text: string) => Child} */
  const tally = (tone, text) => el("li", { "data-tone": tone }, text);
  return el(
    "ul",
    { className: "tallies" },
    tally("good", t("practice.grabbed", { count: found(attempts).length })),
    tally("doubt", t("practice.missed", { count: missed(attempts).length })),
    tally("bad", t("practice.false-grabs", { count: mistaken(attempts).length })),
  );
}
