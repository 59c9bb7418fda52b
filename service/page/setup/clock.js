// A seat is an hour on a clock that lies on the table, with 12 at the top of the picture. People are never shown one.

/** @typedef {[number, number]} Place Shares of the picture's width and height. */

const HOUR = Math.PI / 6;

/** @type {(from: number, to: number) => number} */
export const hoursClockwise = (from, to) => (to - from + 12) % 12;

/** @type {(one: number, other: number) => number} */
export const hoursApart = (one, other) => Math.min(hoursClockwise(one, other), hoursClockwise(other, one));

/**
 * @param {DOMMatrix} matrix
 * @param {Place} place
 * @returns {Place}
 */
function project(matrix, [x, y]) {
  const point = matrix.transformPoint({ x, y });
  return [point.x / point.w, point.y / point.w];
}

/** Turns places into hours and back. The referee reckons hours from overhead, however the camera is tilted. */
export class Clock {
  /** @param {Pick<Api["Seen"], "size" | "to_overhead">} view */
  constructor({ size, to_overhead: rows }) {
    const [[a, b, c], [d, e, f], [g, h, i]] = rows;
    this.size = size;
    this.toOverhead = new DOMMatrix([a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i]).scale(size[0], size[1]);
  }

  /**
   * @param {Place} place
   * @param {Place} centre
   */
  hourAt(place, centre) {
    const [[x, y], [centreX, centreY]] = [project(this.toOverhead, place), project(this.toOverhead, centre)];
    return hoursClockwise(0, Math.atan2(x - centreX, centreY - y) / HOUR);
  }

  /**
   * Where an hour meets the picture's edge.
   * @param {number} hour
   * @param {Place} centre
   * @returns {Place}
   */
  placeOf(hour, centre) {
    const [x, y] = project(this.toOverhead, centre);
    const next = project(this.toOverhead.inverse(), [x + Math.sin(hour * HOUR), y - Math.cos(hour * HOUR)]);
    const step = [next[0] - centre[0], next[1] - centre[1]];
    const room = step.map((part, axis) => (part > 0 ? 1 - centre[axis] : centre[axis]) / Math.abs(part));
    const steps = Math.min(...room);
    return [centre[0] + steps * step[0], centre[1] + steps * step[1]];
  }
}
