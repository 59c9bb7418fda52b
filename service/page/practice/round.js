// One round of spotting, on two cards that are drawn or real.

/** @import { Attempt, Spot, Stage } from "./types" */

import { button, el, spotStyle } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { turned } from "./layout.js";
import { sound } from "./sounds.js";
import { awaited, onPress, painted, secondsSince } from "./timing.js";

const PENALTY_MS = 600; // after a wrong tap, so that tapping everything does not pay
const REFLEX_MS = 250; // nobody answers a new picture sooner
const SECOND_COPY_MS = 1500; // that a child may take to tap the last symbol on the other card too
const MOST_MISTAKES = 100; // that the referee stores of a round

/**
 * Whether a wrong tap was meant for what showed before.
 * @param {Spot} spot
 * @param {number} ms Since the cards were painted.
 */
const isLeftOver = (spot, ms) => ms < (spot.isOverLast ? SECOND_COPY_MS : REFLEX_MS);

/**
 * Shows two cards, and resolves when their symbol is tapped.
 * @param {Stage} stage
 * @param {string} symbol
 * @param {{ spots: Spot[], photo?: HTMLImageElement }[]} cards
 * @param {Promise<unknown>} [swept] Ends the round with the symbol not found.
 * @returns {Promise<Attempt>}
 */
export async function round({ table, hasHints, shown }, symbol, cards, swept) {
  /** @type {string[]} */
  const mistakes = [];
  /** @type {ReturnType<typeof awaited<Event | undefined>>} */
  const answer = awaited();
  let start = Infinity;
  let blockedUntil = 0;

  /** @type {(spot: Spot, node: HTMLElement, event: Event) => void} */
  function press(spot, node, event) {
    if (event.timeStamp < Math.max(start, blockedUntil)) return;
    if (spot.isRight) return answer.resolve(event);
    if (isLeftOver(spot, event.timeStamp - start)) return;
    mistakes.push(spot.name);
    blockedUntil = event.timeStamp + PENALTY_MS;
    sound("wrong");
    node.classList.add("wrong");
    both.classList.add("blocked");
    setTimeout(() => both.classList.remove("blocked"), PENALTY_MS);
  }

  /** @param {Spot} spot */
  function target(spot) {
    /** @type {HTMLButtonElement} */
    const node = el(
      "button",
      {
        type: "button",
        "aria-label": spot.label,
        style: spotStyle(spot.at),
        ...onPress((event) => press(spot, node, event)),
      },
      spot.picture && turned(spot.picture),
    );
    return node;
  }

  const targets = cards.map(({ spots }) => spots.map(target));
  const wrongLeft = targets.map((nodes, side) => nodes.filter((_, index) => !cards[side].spots[index].isRight));
  const isGivenAway = () => wrongLeft.every((nodes) => nodes.length === 0);
  function hint() {
    for (const nodes of wrongLeft) {
      for (const node of nodes.splice(0, Math.ceil(nodes.length / 2))) node.disabled = true;
    }
    hinting.disabled = isGivenAway();
  }

  const hinting = button([icon("hint"), t("practice.hint")], hint);
  const both = el(
    "div",
    { className: "two-cards" },
    cards.map(({ photo }, side) => el("div", { className: photo ? "real" : "drawn" }, photo, targets[side])),
  );
  const task = el("div", { className: "task" }, el("p", {}, t("practice.task")), hasHints && hinting);
  table.replaceChildren(both, task);
  await Promise.allSettled([...both.querySelectorAll("img")].map((image) => image.decode()));
  start = await painted();
  shown(start);
  both.dataset.ready = "";
  swept?.then(() => answer.resolve(undefined));

  const tap = await answer.promise;
  const found = tap !== undefined && !(hasHints && isGivenAway());
  return { symbol, seconds: secondsSince(start, tap), mistakes: mistakes.slice(0, MOST_MISTAKES), found };
}
