// A checked photo with its cards outlined and numbered, on which a pair is ringed and symbols can be tapped.

import { url } from "../shared/api.js";
import { svg } from "../shared/dom.js";
import { t } from "../shared/words.js";

// Shares of the photo's longer side:
const NUMBER_RADIUS = 0.024;
const TAP_RADIUS = 0.011;
const RING_ROOM = 1.25; // times a symbol's own radius, so that its ring covers none of it

/**
 * @param {Api["CheckedPhoto"]} checked
 * @param {(points: number[][]) => unknown} tapped Called with the first tap, and then with both.
 */
export function markedPhoto({ id, size: [width, height], cards }, tapped) {
  const side = Math.max(width, height);
  const outlines = cards.map(({ outline }) => svg("polygon", { points: outline.join(" ") }));
  const rings = svg("g", { class: "rings" });
  const taps = svg("g", { class: "taps" });
  const node = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "checked", role: "img", "aria-label": t("photos.photo") },
    svg("image", { href: url("photos/{number}.jpg", { path: { number: id } }), width, height }),
    outlines,
    rings,
    cards.map(({ outline }, index) => numberOn(outline, index + 1, NUMBER_RADIUS * side)),
    taps,
  );
  /** @type {number[][]} */
  let points = [];
  node.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(node.getScreenCTM()?.inverse());
    points = [...(points.length === 1 ? points : []), [x, y]];
    taps.replaceChildren(...points.map(([cx, cy]) => svg("circle", { cx, cy, r: TAP_RADIUS * side })));
    tapped(points);
  });

  /** @param {Api["PhotoPair"] | undefined} pair */
  function ring(pair) {
    for (const [card, outline] of outlines.entries()) outline.classList.toggle("paired", !!pair?.cards.includes(card));
    rings.classList.toggle("unsure", !pair?.sure);
    const circles = pair?.points.map(([cx, cy], end) => svg("circle", { cx, cy, r: RING_ROOM * pair.radii[end] }));
    rings.replaceChildren(...(circles ?? []));
  }
  return { node, ring };
}

/**
 * On the card's upper edge, and within the photo.
 * @param {number[][]} outline
 * @param {number} number
 * @param {number} radius
 */
function numberOn(outline, number, radius) {
  const x = outline.reduce((sum, [across]) => sum + across, 0) / outline.length;
  const y = Math.max(Math.min(...outline.map(([, down]) => down)), radius);
  return svg(
    "g",
    { class: "number" },
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x, y, "font-size": 1.3 * radius }, number),
  );
}
