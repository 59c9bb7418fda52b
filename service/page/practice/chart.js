// A line over the days on which someone practised.

import { svg } from "../shared/dom.js";
import { t } from "../shared/words.js";

const [WIDTH, HEIGHT] = [320, 145];
const [MARGIN, FLOOR, RISE] = [34, 120, 96];

/**
 * @param {{ day: string, value: number }[]} days Those with no value are left out.
 * @param {(value: number) => string} label
 */
export function chart(days, label) {
  const known = days.filter(({ value }) => Number.isFinite(value));
  const top = Math.max(...known.map(({ value }) => value)) || 1;
  const points = known.map(({ day, value }, index) => ({
    day,
    text: label(value),
    x: known.length > 1 ? MARGIN + ((WIDTH - 2 * MARGIN) * index) / (known.length - 1) : WIDTH / 2,
    y: FLOOR - (RISE * value) / top,
  }));
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1);
  const inWords = points.map(({ day, text }) => `${day}: ${text}`).join(", ") || t("practice.none-so-far");
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "chart", role: "img", "aria-label": inWords },
    points.map(({ x, y }) => svg("line", { x1: x, x2: x, y1: y, y2: FLOOR })),
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    points.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 4.5 })),
    ends.map(({ x, y, day, text }) => [svg("text", { x, y: y - 10 }, text), svg("text", { x, y: HEIGHT - 5 }, day)]),
  );
}
