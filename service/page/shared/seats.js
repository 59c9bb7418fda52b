// Each seat has a colour and a shape, since colour alone fails some eyes.

import { svg } from "./dom.js";
import { ring } from "./icons.js";

const SHAPES = Object.values({
  circle: ring(12, 12, 9.5),
  triangle: "M12 3l10 18H2z",
  square: "M3.5 3.5h17v17h-17z",
  heart: "M12 21C-6 9 6-3 12 7c6-10 18 2 0 14z",
  star: "M12 2l3 6.6 7 .9-5.2 5 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.5l7-.9z",
  diamond: "M12 1.5l9 10.5-9 10.5-9-10.5z",
  cross: "M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
  drop: "M12 2c4 5 7.5 8 7.5 12.5a7.5 7.5 0 0 1-15 0C4.5 10 8 7 12 2z",
  house: "M12 2l10 10h-3v9H5v-9H2z",
  bolt: "M15 1.5L3 14h7l-1 8.5L21 10h-7z",
  moon: "M12 2.5a9.5 9.5 0 1 0 9.5 11A7.5 7.5 0 0 1 12 2.5z",
  crown: "M2 5l5.5 6L12 3l4.5 8L22 5l-2 15H4z",
});

/**
 * `shape` is a new element, the size of the text round it. `style` sets two colours for an element and all inside it:
 * `--seat` for text and lines on a panel, and `--seat-fill` for a ground under `--on-colour`.
 * @param {number} index
 */
export function seatStyle(index) {
  const seat = index % SHAPES.length;
  const style = { "--seat": `var(--seat-${seat})`, "--seat-fill": `var(--seat-fill-${seat})` };
  const shape = svg(
    "svg",
    { class: "seat-shape", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SHAPES[seat] }),
  );
  shape.style.fill = style["--seat-fill"];
  return { shape, style };
}
