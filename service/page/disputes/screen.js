// Draws one frame of the replay: the whole table, or parts of it enlarged side by side.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

const [WIDTH, HEIGHT] = [1120, 720];
const GAP_PX = 8;
const TAG_PX = 38; // the height of a name's letters
const BRACKET = 0.17; // of a close-up, from a symbol's middle to the corners that point it out
const TAP_ZOOM = 3;

/** @typedef {number[]} Box Its left, top, right and bottom, in the camera's pixels. */
/** @typedef {{ box: Box, name: string, seat: number }} Owned A card on a player's pile. */
/** @typedef {{ x: number, y: number, width: number, height: number, scale: number, left: number, top: number }} Pane */

/** @param {Box} box */
const sizeOf = ([left, top, right, bottom]) => [right - left, bottom - top];

/** @type {(box: Box, picture: Box) => Box} */
const cutTo = (box, [left, top, right, bottom]) => [
  Math.max(box[0], left),
  Math.max(box[1], top),
  Math.min(box[2], right),
  Math.min(box[3], bottom),
];

/**
 * Fills a part of the canvas, with a box in its middle.
 * @param {Box} box
 * @param {{ x: number, y: number, width: number, height: number }} place
 * @returns {Pane}
 */
function paneFor(box, place) {
  const [across, down] = sizeOf(box);
  const scale = Math.min(place.width / across, place.height / down);
  const [left, top] = [box[0] + (across - place.width / scale) / 2, box[1] + (down - place.height / scale) / 2];
  return { ...place, scale, left, top };
}

/**
 * One box fills the canvas. Several are squares, in the grid that shows them largest.
 * @param {Box[]} boxes
 */
function panesFor(boxes) {
  if (boxes.length === 1) return [paneFor(boxes[0], { x: 0, y: 0, width: WIDTH, height: HEIGHT })];
  const grids = boxes.map((_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(boxes.length / (index + 1))];
    return { columns, rows, step: Math.min(WIDTH / columns, HEIGHT / rows) };
  });
  const { columns, rows, step } = grids.reduce((best, grid) => (grid.step > best.step ? grid : best));
  return boxes.map((box, index) => {
    const x = (WIDTH + GAP_PX - columns * step) / 2 + (index % columns) * step;
    const y = (HEIGHT + GAP_PX - rows * step) / 2 + Math.floor(index / columns) * step;
    return paneFor(box, { x, y, width: step - GAP_PX, height: step - GAP_PX });
  });
}

/**
 * Slides a pane that shows much of the table so that it shows none of what lies outside the picture, if it can.
 * @param {Pane} pane
 * @param {Box} picture
 */
function keptInside(pane, [left, top, right, bottom]) {
  /** @type {(from: number, length: number, least: number, most: number) => number} */
  const slid = (from, length, least, most) =>
    length > most - least ? (least + most - length) / 2 : Math.min(Math.max(from, least), most - length);
  const [across, down] = [pane.width / pane.scale, pane.height / pane.scale];
  return { ...pane, left: slid(pane.left, across, left, right), top: slid(pane.top, down, top, bottom) };
}

/** @type {(pane: Pane, point: number[]) => [number, number]} */
const onCanvas = ({ x, y, scale, left, top }, point) => [x + (point[0] - left) * scale, y + (point[1] - top) * scale];

export class ReplayScreen {
  canvas = el("canvas", { width: WIDTH, height: HEIGHT, role: "img", "aria-label": t("disputes.replay") });
  /** @type {Pane[]} */
  panes = [];
  isMarked = true;

  /**
   * @param {Box} whole
   * @param {string[]} players Whose names to write on their arms.
   * @param {number[][]} points Symbols to point out.
   * @param {Owned[]} owned
   */
  constructor(whole, players, points, owned) {
    this.owned = owned;
    this.whole = whole;
    this.players = players;
    this.points = points;
    this.look([]);
  }

  /** @param {Box[]} closeUps With none, it shows the whole table. */
  look(closeUps) {
    this.isClose = closeUps.length > 0;
    const boxes = this.isClose ? closeUps.map((box) => cutTo(box, this.whole)) : [this.whole];
    this.panes = panesFor(boxes).map((pane) => keptInside(pane, this.whole));
  }

  /**
   * The part of the table round a tap.
   * @param {MouseEvent} tap
   * @returns {Box}
   */
  boxAt({ offsetX, offsetY }) {
    const [{ scale, left, top }] = this.panes;
    const perPixel = WIDTH / this.canvas.clientWidth / scale;
    const [x, y] = [left + offsetX * perPixel, top + offsetY * perPixel];
    const [across, down] = sizeOf(this.whole).map((side) => side / TAP_ZOOM / 2);
    return [x - across, y - down, x + across, y + down];
  }

  /**
   * @param {Api["ReplayFrame"]} frame
   * @param {HTMLImageElement | null} picture
   */
  draw({ box, marks }, picture) {
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.imageSmoothingQuality = "high";
    const [across, down] = sizeOf(box);
    for (const pane of this.panes) {
      pen.save();
      pen.beginPath();
      pen.rect(pane.x, pane.y, pane.width, pane.height);
      pen.clip();
      if (picture) pen.drawImage(picture, ...onCanvas(pane, box), across * pane.scale, down * pane.scale);
      if (this.isMarked) {
        for (const arm of marks.arms) this.nameArm(pen, pane, arm);
        for (const card of this.owned) nameCard(pen, pane, card);
        if (this.isClose) for (const point of this.points) pointOut(pen, pane, point);
      }
      pen.restore();
    }
  }

  /**
   * The name goes on the wrist, so that it hides neither the fingers nor what they reach for.
   * @param {CanvasRenderingContext2D} pen
   * @param {Pane} pane
   * @param {Api["ArmMark"]} arm
   */
  nameArm(pen, pane, { hand: [x, y, radius], entry, player }) {
    const seat = this.players.indexOf(player ?? "");
    const along = Math.min((1.2 * radius) / (Math.hypot(entry[0] - x, entry[1] - y) || 1), 1);
    const [wristX, wristY] = onCanvas(pane, [x + along * (entry[0] - x), y + along * (entry[1] - y)]);
    const isNear = Math.abs(wristX - WIDTH / 2) < WIDTH / 2 + radius * pane.scale;
    if (seat < 0 || !isNear || Math.abs(wristY - HEIGHT / 2) > HEIGHT / 2 + radius * pane.scale) return;
    nameTag(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, [wristX, wristY], this.players[seat], seat);
  }
}

/**
 * The owner's name goes at the foot of their card, if the card is in the pane.
 * @param {CanvasRenderingContext2D} pen
 * @param {Pane} pane
 * @param {Owned} card
 */
function nameCard(pen, pane, { box: [left, top, right, bottom], name, seat }) {
  const [x, y] = onCanvas(pane, [(left + right) / 2, (top + bottom) / 2]);
  const isInPane = x > pane.x && x < pane.x + pane.width && y > pane.y && y < pane.y + pane.height;
  if (isInPane) nameTag(pen, pane, onCanvas(pane, [(left + right) / 2, bottom]), name, seat);
}

/**
 * A name on its seat's colour, as near to a point as keeps it within a part of the canvas.
 * @param {CanvasRenderingContext2D} pen
 * @param {{ x: number, y: number, width: number, height: number }} part
 * @param {number[]} point
 * @param {string} name
 * @param {number} seat
 */
function nameTag(pen, part, [x, y], name, seat) {
  Object.assign(pen, { font: `bold ${TAG_PX}px system-ui`, textAlign: "center", textBaseline: "middle" });
  const width = Math.min(pen.measureText(name).width, part.width - 2 * TAG_PX);
  const margin = width / 2 + TAG_PX;
  const tagX = Math.min(Math.max(x, part.x + margin), part.x + part.width - margin);
  const tagY = Math.min(Math.max(y, part.y + TAG_PX), part.y + part.height - 0.8 * TAG_PX);
  const colours = getComputedStyle(document.documentElement);
  const strokeStyle = colours.getPropertyValue(`--seat-fill-${seat}`);
  Object.assign(pen, { strokeStyle, lineWidth: 1.4 * TAG_PX, lineCap: "round" });
  pen.stroke(new Path2D(`M${tagX - width / 2} ${tagY}h${width}`));
  pen.fillStyle = colours.getPropertyValue("--on-colour");
  pen.fillText(name, tagX, tagY, width);
}

/**
 * Four corners well clear of a symbol.
 * @param {CanvasRenderingContext2D} pen
 * @param {Pane} pane
 * @param {number[]} point
 */
function pointOut(pen, pane, point) {
  const [x, y] = onCanvas(pane, point);
  const reach = BRACKET * Math.min(pane.width, pane.height);
  const corners = [-reach, reach].flatMap((across) =>
    [-reach, reach].map((down) => `M${x + 0.7 * across} ${y + down}H${x + across}V${y + 0.7 * down}`),
  );
  const path = new Path2D(corners.join(""));
  Object.assign(pen, { strokeStyle: "#000", lineWidth: 9, lineCap: "round", lineJoin: "round" }).stroke(path);
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 4 }).stroke(path);
}
