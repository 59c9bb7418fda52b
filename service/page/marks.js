// Draws what the referee sees over a picture of the table: cards, hands with their arms, and the eggplant.

import { request } from "./api.js";
import { el } from "./dom.js";

const [CARD, HAND, TOTEM] = ["#00e676", "#ffffff", "#ffcf4a"];
const REFRESH_MS = 70;
const READING_MS = 800; // that the caption stands before it changes

export function mark(pen, { cards, arms, totem }, [left, top, right, bottom]) {
  const unit = (right - left) / 400;
  const stroke = (colour, width, path) => {
    pen.beginPath();
    path();
    pen.closePath();
    for (const [strokeStyle, widths] of [["#000", width + 1.2], [colour, width]]) { // edged, to show on any cloth
      Object.assign(pen, { strokeStyle, lineWidth: widths * unit }).stroke();
    }
  };
  const outline = (points, colour, width) => stroke(colour, width, () => points.forEach(([x, y]) => pen.lineTo(x, y)));
  const ring = (circle, colour) => stroke(colour, 1.8, () => pen.arc(...circle, 0, 2 * Math.PI));
  Object.assign(pen, { lineJoin: "round", font: `bold ${14 * unit}px system-ui`, textAlign: "center", textBaseline: "middle" });
  arms.forEach((arm) => outline(arm.outline, HAND, 0.6));
  cards.forEach((card) => outline(card, CARD, 1.8));
  arms.forEach((arm) => ring(arm.hand, HAND));
  if (totem) ring(totem, TOTEM);
  Object.assign(pen, { lineWidth: 3 * unit, strokeStyle: "#000", fillStyle: "#fff" });
  for (const { player, entry: [x, y] } of arms.filter((arm) => arm.player)) {
    const half = pen.measureText(player).width / 2 + 4 * unit;
    const place = [Math.min(Math.max(x, left + half), right - half), Math.min(Math.max(y, top + 12 * unit), bottom - 12 * unit)];
    pen.strokeText(player, ...place);
    pen.fillText(player, ...place);
  }
}

const counted = (count, noun) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

function inWords({ cards, arms, totem }) {
  const [some, hands] = [counted(cards.length, "card"), counted(arms.length, "hand")];
  const things = totem ? `${some}, ${hands} and the eggplant` : `${some} and ${hands}`;
  return `I see ${things}. Green is a card or a pile's top, and white a hand.`;
}

// A canvas to lay over the live picture, and a caption for it. They follow the table until their sheet is closed.
export function liveMarks() {
  const canvas = el("canvas", { className: "marks", "aria-hidden": "true" });
  const caption = el("p", { className: "note seen" }, "Looking…");
  let captioned = -Infinity;

  function show({ size, marks, trouble }) {
    [canvas.width, canvas.height] = size; // which also clears it
    if (marks) mark(canvas.getContext("2d"), marks, [0, 0, ...size]);
    if (performance.now() < captioned + READING_MS) return;
    captioned = performance.now();
    caption.textContent = marks ? inWords(marks) : trouble ?? "I cannot see the table.";
  }

  async function refresh(shown) {
    const open = canvas.closest("dialog")?.open;
    if (shown && !open) return;
    if (open && !document.hidden) show(await request("GET", "camera/marks").catch(() => ({ size: [1, 1] })));
    setTimeout(refresh, REFRESH_MS, Boolean(canvas.closest("dialog")));
  }
  refresh(false);
  return { canvas, caption };
}
