// Line icons on a grid of 24, in the colour and size of the text round them.

import { svg } from "./dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
export const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const FACE = ring(12, 12, 9);
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";

const PATHS = {
  alert: `${FACE}M12 7v6M12 16.5v.1`,
  back: "M15 5l-7 7 7 7",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  buzzer: "M3 16h18v4H3zM6 16a6 6 0 0 1 12 0M12 3v3M4 6l2 2M20 6l-2 2",
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${ring(12, 13, 3)}`,
  cards: "M9 3h11v15H9zM5 7v14h11",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l5 5 9-11",
  clock: `${FACE}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: `M2 12c5-9 15-9 20 0c-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  globe: `${FACE}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  hand: "M8 13V6M12 11V3M16 11V5M20 9v6c0 8-11 8-14 2l-3-4",
  help: `${FACE}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-1 .5-1 1-1 1.7M12 16.5v.1`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  home: "M3 11l9-8 9 8M6 9v11h12V9M12 20v-5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
  minus: "M5 12h14",
  more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
  muted: `${SPEAKER}M16 9l5 6M21 9l-5 6`,
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  people: `${ring(9, 8, 3.5)}M2 20a7 6 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 6M19 15q3 2 3 5`,
  person: `${ring(12, 8, 4)}M4 21a8 6 0 0 1 16 0`,
  phone: "M7 2h10v20H7zM11 18h2",
  photo: `M3 4h18v16H3zM3 17l5-5 5 5 3-3 5 5${ring(16, 9, 1)}`,
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  replay: "M4 9a8.5 8.5 0 1 1 0 6M4 4v5h5M11 9l4 3-4 3z",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${ring(15, 7, 3)}${ring(9, 17, 3)}`,
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
  target: `${FACE}${ring(12, 12, 4.5)}M12 12v.1`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8",
  turn: "M20 9a8.5 8.5 0 1 0 0 6M20 4v5h-5",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  video: "M2 6h14v12H2zM16 10l6-3v10l-6-3",
  zoom: `${ring(10, 10, 7)}M15 15l6 6M7 10h6M10 7v6`,
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * It is decoration: words beside it, or a label, say what it means.
 * @param {IconName} name
 */
export const icon = (name) =>
  svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
