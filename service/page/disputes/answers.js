// The buttons that rule on something. They are all alike, so that none looks like the thing to press.

import { url } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";

/**
 * @typedef {object} Reply
 * @property {Child} label
 * @property {(event: MouseEvent) => unknown} onclick
 * @property {string | null} [player] Whose colour and shape it has.
 * @property {string | null} [picture] The name of a card or symbol.
 * @property {Child} [sign] An icon, where it has neither.
 * @property {string | false} [note]
 */

let questions = 0;

/**
 * A question, and its answers.
 * @param {Api["Game"]} game
 * @param {string | null} prompt
 * @param {Reply[]} replies
 */
export function question(game, prompt, replies) {
  const id = `question-${questions++}`;
  const buttons = replies.map((reply) => replyButton(game, reply));
  return [
    el("h3", { id }, prompt),
    el("div", { className: `rulings ${layoutOf(replies)}`, role: "group", "aria-labelledby": id }, buttons),
  ];
}

/** @param {Reply[]} replies */
function layoutOf(replies) {
  if (replies.some(({ picture }) => picture)) return "of-pictures";
  return replies.some(({ player }) => player) ? "of-seats" : "of-signs";
}

/**
 * @param {Api["Game"]} game
 * @param {Reply} reply
 */
function replyButton({ number, seats }, { label, onclick, player, picture, sign, note }) {
  const seat = player ? seatStyle(seats.findIndex(({ name }) => name === player)) : null;
  const src = picture && url("dispute/picture.jpg", { query: { name: picture }, version: number });
  const content = [
    seat?.shape,
    src && el("img", { loading: "lazy", src, alt: "" }),
    sign && el("span", { className: "signs" }, sign),
    el("b", {}, label),
    note && el("small", {}, note),
  ];
  const node = button(content, onclick);
  if (seat) node.style.setProperty("--seat-fill", seat.style["--seat-fill"]);
  return node;
}
