// Who a run is raced against.

/** @import { Mode, Run } from "./types" */

import { t } from "../shared/words.js";
import { DECK_PAIRS, found, scoreOf, SPRINT_S, totalTime } from "./records.js";

export const MY_BEST = "best";

/** An opponent's id is the seconds that it takes for a pair. */
export const RIVALS = [
  { id: "8", face: "🐢", name: t("practice.turtle") },
  { id: "5", face: "🐰", name: t("practice.rabbit") },
  { id: "3", face: "🐆", name: t("practice.cheetah") },
  { id: "1.8", face: "🚀", name: t("practice.rocket") },
  { id: MY_BEST, face: "🏆", name: t("practice.my-best") },
];

/**
 * @typedef {object} Rival
 * @property {string} id
 * @property {string} face
 * @property {string} name
 * @property {(seconds: number) => number} pairsAfter
 * @property {import("./records.js").Score} score At the finish.
 */

/**
 * @param {string} id
 * @param {Mode} mode
 * @param {Run} [best] Without one there is no best run to race.
 * @returns {Rival | undefined}
 */
export function rivalOf(id, mode, best) {
  const chosen = RIVALS.find((rival) => rival.id === id);
  if (!chosen) return undefined;
  if (id === MY_BEST) return best && { ...chosen, score: scoreOf(best), pairsAfter: replayOf(best) };
  const pace = Number(id);
  const score =
    mode === "sprint"
      ? { points: Math.floor(SPRINT_S / pace), seconds: SPRINT_S }
      : { points: DECK_PAIRS, seconds: Number((DECK_PAIRS * pace).toFixed(1)) };
  return { ...chosen, score, pairsAfter: (seconds) => Math.min(Math.floor(seconds / pace), score.points) };
}

/**
 * How many pairs a run had after so many seconds.
 * @param {Run} run
 */
export function replayOf({ attempts }) {
  const timed = attempts.map((attempt, index) => ({ ...attempt, at: totalTime(attempts.slice(0, index + 1)) }));
  return (/** @type {number} */ seconds) => found(timed).filter(({ at }) => at <= seconds).length;
}
