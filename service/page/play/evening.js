// The running scoreboard of an evening of games, under the winner.

import { request } from "../shared/api.js";
import { button, el, nodesOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { styleOf } from "./pictures.js";

const FEWEST_GAMES = 2; // after one, the podium says it all

/**
 * Empty until the referee has answered.
 * @param {Api["Game"]} game
 */
export function eveningBoard(game) {
  const board = el("section", { className: "evening" });
  /** @param {Api["Evening"]} evening */
  function show({ players, games }) {
    const title = el("h2", {}, t("play.evening", { games: games.length }));
    const lines = players.map((player) => standing(game, player));
    const fresh = button(t("play.fresh-evening"), startAfresh, "grown-up");
    board.replaceChildren(...nodesOf(games.length >= FEWEST_GAMES && [title, el("ol", {}, lines), fresh]));
  }
  const undo = trying(async () => show(await request("DELETE", "evening")));
  const startAfresh = trying(async () => {
    show(await request("POST", "evening", { repeat: true }));
    toast(t("play.evening-is-fresh"), { undo });
  });
  trying(async () => show(await request("GET", "evening")))();
  return board;
}

/**
 * Someone who sat this game out has no colour or shape.
 * @param {Api["Game"]} game
 * @param {Api["EveningPlayer"]} player
 */
function standing(game, { name, won, place }) {
  const seat = game.seats.some((one) => one.name === name) ? styleOf(game, name) : undefined;
  const wins = el("b", {}, place === 1 && icon("trophy"), t("play.wins", { count: won }));
  return el("li", { className: "name-tag", style: seat?.style }, seat?.shape, el("span", {}, name), wins);
}
