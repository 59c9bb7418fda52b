// The picture on each kind's tile, made of the deck that it would be played with.

/** @import { Kind, Symbols } from "./types" */

import { el, spotStyle } from "../shared/dom.js";
import { places, turned } from "./layout.js";

const TILT_DEGREES = 25;

/**
 * Two cards, with their shared symbol ringed: the rule of the game, at a glance.
 * @param {string[]} pictures The first is on both.
 */
function twoCards([shared, ...others]) {
  const half = Math.floor(others.length / 2);
  return [others.slice(0, half), others.slice(half, 2 * half)].map((own) => {
    const spots = places(own.length + 1);
    const symbols = [shared, ...own].map((picture, index) =>
      el(
        "span",
        { className: index === 0 ? "ringed" : "", style: spotStyle(spots[index]) },
        turned(picture, TILT_DEGREES),
      ),
    );
    return el("span", { className: "drawn" }, symbols);
  });
}

/**
 * @param {Exclude<Kind, "camera">} kind
 * @param {Symbols} symbols Those with the closest look-alikes first.
 * @returns {Child}
 */
export function cover(kind, symbols) {
  const alike = [...symbols.values()].map(({ picture }) => picture);
  const unlike = [...alike].reverse();
  if (alike.length === 0) return [];
  if (kind === "beginner") return twoCards(unlike.slice(0, 7));
  if (kind === "normal") return twoCards(unlike.slice(0, 15).reverse());
  if (kind === "look-alikes") return twoCards(alike.slice(0, 15));
  return [unlike[0], alike[0], unlike[0]].map((src, index) =>
    el("img", { src, alt: "", className: index === 1 ? "" : "ringed" }),
  );
}
