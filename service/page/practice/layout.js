// Where symbols lie on a round card. A place is a middle and two radii, as shares of the card.

import { el } from "../shared/dom.js";

const MOST_IN_A_RING = 5; // with more, one lies in the middle
const RIM = 0.47; // from the card's middle, inside its border

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * Places of different sizes, in no order.
 * @param {number} count
 */
export function places(count) {
  const hasMiddle = count > MOST_IN_A_RING;
  const inRing = hasMiddle ? count - 1 : count;
  const ringRadius = hasMiddle ? 0.325 : 0.26;
  const largest = Math.min(ringRadius * Math.sin(Math.PI / inRing), RIM - ringRadius);
  const turn = between(0, 2 * Math.PI);
  const all = Array.from({ length: inRing }, (_, index) => {
    const radius = largest * between(0.7, 1);
    const slack = largest - radius;
    const angle = turn + (2 * Math.PI * index) / inRing + between(-slack, slack) / ringRadius;
    const reach = ringRadius + between(0, slack);
    return [0.5 + reach * Math.cos(angle), 0.5 + reach * Math.sin(angle), radius, radius];
  });
  const middleRadius = between(0.1, 0.165);
  if (hasMiddle) all.push([0.5, 0.5, middleRadius, middleRadius]);
  return all
    .map((place) => ({ place, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ place }) => place);
}

/** @type {(one: number[], other: number[]) => boolean} */
export const overlap = ([x, y, radius], [otherX, otherY, otherRadius]) =>
  Math.hypot(x - otherX, y - otherY) < radius + otherRadius;

/** @type {(src: string, mostDegrees?: number) => HTMLImageElement} */
export const turned = (src, mostDegrees = 180) =>
  el("img", { src, alt: "", draggable: false, style: { rotate: `${between(-mostDegrees, mostDegrees)}deg` } });
