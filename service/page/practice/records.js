// What a player's runs add up to.

/** @import { Attempt, Contest, Run } from "./types" */

export const DECK_PAIRS = 28; // as many as 57 cards make
export const SPRINT_S = 60;
export const UNNAMED = "?"; // a mistake that was no known symbol

/** @param {number[]} values */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} key
 */
export function grouped(items, key) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const name = JSON.stringify(key(item));
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  }
  return [...groups.values()];
}

/** @typedef {<One extends Attempt>(attempts: One[]) => One[]} Filter */

/** @type {Filter} */
export const found = (attempts) => attempts.filter((attempt) => attempt.found);

/** @type {Filter} Pairs that went by with no tap. */
export const missed = (attempts) => attempts.filter((attempt) => !attempt.found && attempt.mistakes.length === 0);

/** @type {Filter} */
export const mistaken = (attempts) => attempts.filter(({ mistakes }) => mistakes.length > 0);

/** @param {Attempt[]} attempts */
export const medianTime = (attempts) => median(found(attempts).map(({ seconds }) => seconds));

/** @param {Attempt[]} attempts */
export const accuracy = (attempts) =>
  found(attempts).filter(({ mistakes }) => mistakes.length === 0).length / attempts.length;

/** @param {Attempt[]} attempts */
export const totalTime = (attempts) => attempts.reduce((sum, { seconds }) => sum + seconds, 0);

/**
 * @typedef {object} Score More points are better, and with equal points fewer seconds. Both are rounded as they are shown.
 * @property {number} points
 * @property {number} seconds
 */

/**
 * @param {Run} run
 * @returns {Score}
 */
export function scoreOf({ kind, mode, attempts }) {
  if (kind === "drill") {
    return { points: Math.round(100 * accuracy(attempts)), seconds: Number(medianTime(attempts).toFixed(2)) };
  }
  const seconds = mode === "sprint" ? SPRINT_S : Number(totalTime(attempts).toFixed(1));
  return { points: found(attempts).length, seconds };
}

/** @type {(one: Score, other: Score) => boolean} */
export const beats = (one, other) =>
  one.points === other.points ? one.seconds < other.seconds : one.points > other.points;

/** @param {Run} run */
export const canBeBest = ({ complete, mode, attempts }) => complete && mode !== "untimed" && found(attempts).length > 0;

/** @param {Contest} contest */
const keyOf = ({ deck, kind, mode }) => JSON.stringify([deck, kind, mode]);

/**
 * The best of each contest.
 * @param {Run[]} runs
 */
export const bests = (runs) =>
  grouped(runs.filter(canBeBest), keyOf).map((group) =>
    group.reduce((best, run) => (beats(scoreOf(run), scoreOf(best)) ? run : best)),
  );

/** @type {(runs: Run[], contest: Contest) => Run | undefined} */
export const bestAt = (runs, contest) => bests(runs).find((run) => keyOf(run) === keyOf(contest));
