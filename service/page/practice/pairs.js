// Rounds on two cards that are drawn afresh.

/** @import { Spot, Stage, Symbols } from "./types" */

import { overlap, places } from "./layout.js";
import { round } from "./round.js";

/**
 * The shared symbol is kept clear of where the last one was, so that a second tap on that one cannot score.
 * @param {string[]} names
 * @param {string} shared
 * @param {Symbols} symbols
 * @param {Spot} [last]
 * @returns {Spot[]}
 */
function laidOut(names, shared, symbols, last) {
  const isOverLast = (/** @type {number[]} */ at) => last !== undefined && overlap(at, last.at);
  const all = places(names.length);
  const clear = all.find((at) => !isOverLast(at)) ?? all[0];
  const arranged = all.filter((at) => at !== clear);
  arranged.splice(names.indexOf(shared), 0, clear);
  return names.map((name, index) => ({
    name,
    label: name,
    ...symbols.get(name),
    at: arranged[index],
    isRight: name === shared,
    isOverLast: isOverLast(arranged[index]),
  }));
}

/**
 * @param {Stage} stage
 * @param {Api["Pair"][]} pairs They come round again if they run out.
 * @param {Symbols} symbols
 */
export async function* drawnPairs(stage, pairs, symbols) {
  /** @type {(Spot | undefined)[]} */
  let last = [];
  for (let number = 0; ; number++) {
    const { shared, cards } = pairs[number % pairs.length];
    const laid = cards.map((names, side) => ({ spots: laidOut(names, shared, symbols, last[side]) }));
    last = laid.map(({ spots }) => spots.find(({ isRight }) => isRight));
    yield await round(stage, shared, laid);
  }
}
