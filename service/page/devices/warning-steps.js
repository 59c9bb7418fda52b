// Drawings of a browser's certificate warning, each with a ring round what to tap.

import { el, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @typedef {"safari" | "chrome"} Browser */

const WIDTH = 280;
const HEIGHT = 170;
const MARGIN = 18;

/**
 * @param {string} text
 * @param {number} x Of its middle.
 * @param {number} y
 * @param {string} kind
 */
const label = (text, x, y, kind) => svg("text", { x, y, class: kind }, text);

/**
 * @param {number[]} place Its left, top, width and height.
 * @param {string} kind
 * @param {number} rounding
 */
const box = ([x, y, width, height], kind, rounding) => svg("rect", { x, y, width, height, rx: rounding, class: kind });

/**
 * Bars that stand for the browser's own paragraphs.
 * @param {number} top
 * @param {number[]} widths
 */
const smallPrint = (top, widths) => widths.map((width, row) => box([MARGIN, top + 13 * row, width, 5], "print", 2));

/**
 * @param {string} text
 * @param {number[]} place Its left, top and width.
 * @param {string} kind
 */
const target = (text, [x, y, width], kind) => [
  box([x, y, width, 32], "ring", 16),
  label(text, x + width / 2, y + 21, kind),
  svg("path", { class: "pointer", d: `M${x + width - 14} ${y + 22}v22l6-5 4 9 4-2-4-9h8z` }),
];

/**
 * @param {string} heading
 * @param {string} kind
 */
const warning = (heading, kind) => [
  svg("path", { class: "sign", d: `M${WIDTH / 2} 12l15 26h-30z` }),
  label("!", WIDTH / 2, 35, "on-sign"),
  label(heading, WIDTH / 2, 58, kind),
];

/**
 * @param {string} instruction
 * @param {...Child} parts
 */
function step(instruction, ...parts) {
  const drawing = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, parts);
  return el("li", {}, el("b", {}, instruction), drawing);
}

function safari() {
  const heading = () => warning(t("devices.safari-warning"), "heading alarm");
  const [details, visit, confirm] = [
    t("devices.safari-details"),
    t("devices.safari-visit"),
    t("devices.safari-confirm"),
  ];
  return [
    step(
      t("devices.tap", { label: details }),
      heading(),
      smallPrint(74, [244, 190]),
      target(details, [65, 108, 150], "link"),
    ),
    step(
      t("devices.tap-at-the-bottom", { label: visit }),
      heading(),
      smallPrint(70, [244, 230, 244]),
      target(visit, [50, 110, 180], "link underlined"),
    ),
    step(
      t("devices.tap", { label: confirm }),
      box([0, 0, WIDTH, HEIGHT], "shade", 0),
      box([8, 34, WIDTH - 16, 112], "dialog", 14),
      smallPrint(52, [244, 244, 150]),
      target(confirm, [110, 102, 150], "link"),
    ),
  ];
}

function chrome() {
  const heading = () => warning(t("devices.chrome-warning"), "heading");
  const [advanced, proceed] = [t("devices.chrome-advanced"), t("devices.chrome-proceed", { host: location.hostname })];
  return [
    step(
      t("devices.tap", { label: advanced }),
      heading(),
      smallPrint(74, [244, 190]),
      box([152, 110, 110, 28], "other-button", 14),
      target(advanced, [MARGIN, 108, 110], ""),
    ),
    step(
      t("devices.tap-at-the-bottom", { label: proceed }),
      heading(),
      smallPrint(70, [244, 230, 244]),
      target(proceed, [4, 110, WIDTH - 12], "proceed"),
    ),
  ];
}

/** @param {Browser} browser */
export const stepsIn = (browser) => (browser === "safari" ? safari() : chrome());
