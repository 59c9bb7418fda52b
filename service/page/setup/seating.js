// @ts-nocheck
// The live picture of the set-up screen, where names, piles and the centre are dragged into place.

import { el } from "../shared/dom.js";
import { showCamera } from "../shared/live.js";
import { seatStyle } from "../shared/seats.js";

const within = (share) => Math.min(Math.max(share, 0.03), 0.97);
const middleOf = (outline) =>
  [0, 1].map((axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length);

// `table` has the `players` and the `centre`, which dragging changes. `moved` is then called. `marks` lie over the picture.
export function seatingPlan(table, moved, marks) {
  const picture = showCamera();
  const handles = el("div");
  const plan = el("div", { className: "plan" }, picture, marks, handles);
  const aspect = () => picture.naturalWidth / picture.naturalHeight || 16 / 9;
  let piles = [],
    dragging = false;

  const hourAt = ([x, y]) =>
    (Math.round((Math.atan2((x - table.centre[0]) * aspect(), table.centre[1] - y) * 12) / Math.PI) / 2 + 12) % 12 ||
    12;

  function seatAt(hour) {
    const way = [Math.sin((hour * Math.PI) / 6) / aspect(), -Math.cos((hour * Math.PI) / 6)];
    const reach = Math.min(
      ...way.map((part, axis) => ((part > 0 ? 0.92 : 0.08) - table.centre[axis]) / part).filter((one) => one > 0),
    );
    return way.map((part, axis) => table.centre[axis] + part * reach);
  }

  // The found pile that is most in line with a seat, and of those the nearest to the centre.
  function pileOf({ hour }) {
    const apart = (point) => Math.abs(((hourAt(point) - hour + 18) % 12) - 6);
    const out = (point) => Math.hypot(point[0] - table.centre[0], point[1] - table.centre[1]);
    return piles
      .map(middleOf)
      .filter((point) => out(point) > 0.2 && apart(point) <= 1)
      .sort((a, b) => out(a) - out(b))[0];
  }

  function handle(text, className, style, at, drop) {
    const node = el("span", { className: `handle ${className}`, style }, text);
    const put = ([x, y]) => Object.assign(node.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    const under = ({ clientX, clientY }) => {
      const { left, top, width, height } = plan.getBoundingClientRect();
      return [within((clientX - left) / width), within((clientY - top) / height)];
    };
    put(at);
    node.onpointerdown = ({ pointerId }) => {
      dragging = true;
      node.setPointerCapture(pointerId);
    };
    node.onpointermove = (event) => dragging && put(under(event));
    node.onpointerup = (event) => {
      dragging = false;
      drop(under(event));
      moved();
    };
    node.onpointercancel = () => {
      dragging = false;
    };
    return node;
  }

  function draw(outlines = piles) {
    if (dragging) return;
    piles = outlines;
    const ofPlayers = table.players.flatMap((player, index) => {
      const { shape, style } = seatStyle(index);
      const pile = player.pile ?? pileOf(player);
      return [
        pile &&
          handle(shape, "pile", style, pile, (at) => {
            player.pile = at;
          }),
        handle(
          [shape.cloneNode(true), ` ${player.name || `Player ${index + 1}`}`],
          "name",
          style,
          seatAt(player.hour),
          (at) => {
            player.hour = hourAt(at);
          },
        ),
      ];
    });
    handles.replaceChildren(
      handle("Centre", "centre", {}, table.centre, (at) => {
        table.centre = at;
      }),
      ...ofPlayers.filter(Boolean),
    );
  }

  return Object.assign(plan, { draw });
}
