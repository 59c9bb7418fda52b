// The end of a game: the winner, a podium and confetti.

import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { eveningBoard } from "./evening.js";
import { setUp } from "./menu.js";
import { styleOf } from "./pictures.js";
import { stateNow } from "./state.js";

const STEPS = 3;
const MOST_NAMED = 3; // on one step; more are shown by their shapes alone
const CONFETTI = 70;

/**
 * @param {Api["Game"]} game
 * @param {Api["Headline"]} headline
 */
export function celebration(game, { verdict }) {
  const rematch = trying(() => request("POST", "rematch", { body: { game: game.number } }));
  const onward = el(
    "div",
    { className: "row" },
    button([icon("turn"), t("play.again")], rematch, "big again"),
    !stateNow().camera.simulated && button(t("play.another-game"), setUp, "big"),
  );
  const asides = game.news.asides.map((text) => el("small", {}, t("play.last-move", { verdict: text })));
  return [
    el("div", { className: "words" }, el("p", {}, el("b", {}, verdict.text)), asides, onward),
    podium(game),
    eveningBoard(game),
    confetti(game, verdict.players),
  ];
}

/** @param {Api["Game"]} game */
function podium(game) {
  const places = [...new Set(game.seats.map(({ place }) => place))];
  places.sort((one, other) => one - other);
  const steps = places
    .filter((place) => place <= STEPS)
    .map((place) => {
      const seats = game.seats.filter((seat) => seat.place === place);
      const players = seats.map(({ name }) => {
        const { shape } = styleOf(game, name);
        return el("span", {}, shape, el("span", { className: seats.length > MOST_NAMED ? "unseen" : "" }, name));
      });
      const step = el("b", {}, place === 1 && icon("trophy"), t("play.place", { place }));
      return el("li", {}, el("div", {}, players), step);
    });
  return el("ol", { className: "podium" }, steps);
}

/**
 * The winners' own shapes, among scraps in everyone's colours.
 * @param {Api["Game"]} game
 * @param {string[]} winners
 */
function confetti(game, winners) {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const fall = { "--across": Math.random(), "--late": Math.random(), "--drift": Math.random() - 0.5 };
    if (index % 3 > 0) return el("i", { style: { ...fall, ...seatStyle(index).style } });
    return el("span", { style: fall }, styleOf(game, winners[(index / 3) % winners.length]).shape);
  });
  return el("div", { className: "confetti", "aria-hidden": "true" }, pieces);
}
