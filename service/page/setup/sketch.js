// Draws a game's table from the `picture` in its rules, on a square of 100, with the built-in decks' artwork.

import { svg } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";

const SHARED = ["red-apple", "frog", "rocket", "rainbow", "red-heart", "star", "wrapped-gift", "penguin", "fire"];
const OTHERS = [
  "balloon",
  "cactus",
  "key",
  "droplet",
  "banana",
  "mushroom",
  "turtle",
  "carrot",
  "grapes",
  "umbrella",
  "pizza",
];
const FACES = ["star-struck", "smiling-face-with-sunglasses", "cowboy-hat-face", "smiling-face-with-horns"];
const TURNS = [-8, 7, -4, 10, -11, 3]; // degrees, so that cards look laid by hand
const RADIUS = 13.5;

/** @type {(name: string, x: number, y: number, size: number) => SVGElement} */
const art = (name, x, y, size) =>
  svg("image", { href: `art/${name}.svg`, x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @type {(names: string[], index: number) => string} */
const nth = (names, index) => names[index % names.length];

/** @param {Api["Heap"]} pile */
function blank({ look, seat }) {
  const card =
    look === "round"
      ? svg("circle", { class: "face", r: RADIUS })
      : svg("rect", { class: look === "back" ? "back" : "face", x: -10.5, y: -14, width: 21, height: 28, rx: 3 });
  if (seat !== null) card.style.setProperty("--owner", seatStyle(seat).style["--seat-fill"]);
  return card;
}

/**
 * @param {Api["Sketch"]} sketch
 * @param {number} index Of the pile.
 * @param {number} variety
 */
function printed({ piles }, index, variety) {
  const other = 2 * index + 5 * variety;
  const isRace = piles.some(({ look }) => look === "totem"); // which two like faces set off
  return {
    round: () => [
      art(nth(SHARED, variety), -3.4, -2.2, 14),
      art(nth(OTHERS, other), 7, -1.5, 7.5),
      art(nth(OTHERS, other + 1), 1.5, 7.8, 7.5),
    ],
    oblong: () => art(nth(FACES, isRace ? 0 : index), 0, 0, 17),
    back: () => art(isRace ? "party-popper" : "bomb", 0, 0, 13),
    totem: () => art("eggplant", 0, 0, 31),
  }[piles[index].look]();
}

/**
 * @param {Api["Sketch"]} sketch
 * @param {number} index
 * @param {number} variety
 */
function heap(sketch, index, variety) {
  const pile = sketch.piles[index];
  const depths = pile.look === "totem" ? [] : [2, 1, 0].slice(-pile.cards);
  const cards = depths.map((depth) => svg("g", { transform: `translate(${depth} ${1.8 * depth})` }, blank(pile)));
  const transform = `translate(${100 * pile.x} ${100 * pile.y}) rotate(${TURNS[index % TURNS.length]})`;
  return svg("g", { transform }, cards, printed(sketch, index, variety));
}

/**
 * A bowed arrow from one pile's edge to another's.
 * @param {Api["Heap"]} from
 * @param {Api["Heap"]} to
 */
function arrow(from, to) {
  const [across, down] = [100 * (to.x - from.x), 100 * (to.y - from.y)];
  const length = Math.hypot(across, down);
  const [tail, tip] = [Math.min(RADIUS + 1, 0.3 * length), Math.max(length - RADIUS - 1, 0.7 * length)];
  const d = `M${tail} 0Q${(tail + tip) / 2} ${(tail - tip) / 5} ${tip} 0M${tip - 5} 2.2L${tip} 0l-2.2 -5`;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const transform = `translate(${100 * from.x} ${100 * from.y}) rotate(${degrees})`;
  return svg("g", { transform }, svg("path", { class: "arrow-edge", d }), svg("path", { class: "arrow", d }));
}

/**
 * @param {Api["Sketch"]} sketch
 * @param {number} variety Any whole number. It chooses the symbols, so that like games look different.
 */
export function drawTable(sketch, variety) {
  return svg(
    "svg",
    { class: "sketch", viewBox: "-3 -3 106 106", "aria-hidden": "true" },
    sketch.piles.map((_, index) => heap(sketch, index, variety)),
    sketch.arrows.map(([from, to]) => arrow(sketch.piles[from], sketch.piles[to])),
  );
}
