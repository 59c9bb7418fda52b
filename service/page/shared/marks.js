// Draws what the referee sees over a picture of the table: cards, hands with their arms, and the eggplant.

import { request } from "./api.js";
import { el } from "./dom.js";
import { t } from "./words.js";

const [CARD, HAND, TOTEM] = ["#00e676", "#ffffff", "#ffcf4a"];
const REFRESH_MS = 70;
const READING_MS = 800; // that the caption stands before it changes

/**
 * @typedef {{ outline: number[][], hand: number[], entry: number[], player?: string | null }} Arm
 * @typedef {{ cards: number[][][], arms: Arm[], totem?: number[] | null }} Marks A circle is its middle and its radius.
 * @typedef {{ size: number[], marks?: Marks | null, trouble?: string | null }} Seen
 */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Marks} marks
 * @param {number[]} box The part of the picture that shows.
 */
export function mark(pen, { cards, arms, totem }, [left, top, right, bottom]) {
  const unit = (right - left) / 400;
  /** @type {(colour: string, width: number, path: () => void) => void} */
  const stroke = (colour, width, path) => {
    pen.beginPath();
    path();
    pen.closePath();
    Object.assign(pen, { strokeStyle: "#000", lineWidth: (width + 1.2) * unit }).stroke(); // an edge, to show on any cloth
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * unit }).stroke();
  };
  /** @type {(points: number[][], colour: string, width: number) => void} */
  const outline = (points, colour, width) => stroke(colour, width, () => points.forEach(([x, y]) => pen.lineTo(x, y)));
  /** @type {(circle: number[], colour: string) => void} */
  const ring = ([x, y, radius], colour) => stroke(colour, 1.8, () => pen.arc(x, y, radius, 0, 2 * Math.PI));
  Object.assign(pen, {
    lineJoin: "round",
    font: `bold ${14 * unit}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
  });
  arms.forEach((arm) => outline(arm.outline, HAND, 0.6));
  cards.forEach((card) => outline(card, CARD, 1.8));
  arms.forEach((arm) => ring(arm.hand, HAND));
  if (totem) ring(totem, TOTEM);
  Object.assign(pen, { lineWidth: 3 * unit, strokeStyle: "#000", fillStyle: "#fff" });
  for (const { player, entry } of arms) {
    if (!player) continue;
    const half = pen.measureText(player).width / 2 + 4 * unit;
    const x = Math.min(Math.max(entry[0], left + half), right - half);
    const y = Math.min(Math.max(entry[1], top + 12 * unit), bottom - 12 * unit);
    pen.strokeText(player, x, y);
    pen.fillText(player, x, y);
  }
}

/** @param {Marks} marks */
function inWords({ cards, arms, totem }) {
  const things = [];
  if (cards.length > 0) things.push(t("shared.seen-cards", { count: cards.length }));
  if (arms.length > 0) things.push(t("shared.seen-hands", { count: arms.length }));
  if (totem) things.push(t("shared.seen-eggplant"));
  if (things.length === 0) return t("shared.seen-nothing");
  return arms.length > 0 ? t("shared.seen", { things }) : t("shared.seen-without-hands", { things });
}

/**
 * A canvas to lay over the live picture, and a caption for it. They follow the table until their sheet is closed.
 * @param {(seen: Api["Seen"] | null) => unknown} [tell] Gets each answer, or null if none came.
 */
export function liveMarks(tell) {
  const canvas = el("canvas", { className: "marks", "aria-hidden": "true" });
  const caption = el("p", { className: "note seen" }, t("shared.looking"));
  let captioned = -Infinity;

  /** @param {Seen} seen */
  function show({ size, marks, trouble }) {
    [canvas.width, canvas.height] = size; // which also clears it
    const pen = canvas.getContext("2d");
    if (pen && marks) mark(pen, marks, [0, 0, ...size]);
    if (performance.now() < captioned + READING_MS) return;
    captioned = performance.now();
    caption.textContent = marks ? inWords(marks) : (trouble ?? t("shared.cannot-see"));
  }

  /** @param {boolean} shown */
  async function refresh(shown) {
    const open = canvas.closest("dialog")?.open;
    if (shown && !open) return;
    if (open && !document.hidden) {
      const seen = await request("GET", "camera/marks").catch(() => null);
      show(seen ?? { size: [1, 1] });
      tell?.(seen);
    }
    setTimeout(refresh, REFRESH_MS, Boolean(canvas.closest("dialog")));
  }
  refresh(false);
  return { canvas, caption };
}
