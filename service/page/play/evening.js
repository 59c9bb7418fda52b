// The running scoreboard of an evening of games, under the winner.

import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet, openSheet, sheetIs } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { styleOf } from "./pictures.js";

const FEWEST_GAMES = 2; // after one, the podium says it all
const MOST_SHOWN = 4; // players; more would take a second row, and push the counts off the screen
const LEADERS = 3; // who are shown of a larger company, if they have won anything

/**
 * Empty until the referee has answered.
 * @param {Api["Game"]} game
 */
export function eveningBoard(game) {
  const board = el("section", { className: "evening" });
  /** @param {Api["Evening"]} evening */
  function show({ players, games }) {
    if (games.length < FEWEST_GAMES) return board.replaceChildren();
    const title = t("play.evening", { games: games.length });
    const fresh = button(t("play.fresh-evening"), startAfresh, "grown-up");
    if (players.length <= MOST_SHOWN)
      return board.replaceChildren(el("h2", {}, title), standings(game, players), fresh);
    const leaders = players.slice(0, LEADERS).filter(({ won }) => won > 0);
    const showAll = () => openSheet("whole-evening", title, standings(game, players), fresh);
    const everyone = button([icon("people"), t("play.everyone")], showAll);
    return board.replaceChildren(el("h2", {}, title), standings(game, leaders), everyone);
  }
  const undo = trying(async () => show(await request("DELETE", "evening")));
  const startAfresh = trying(async () => {
    show(await request("POST", "evening", { repeat: true }));
    if (sheetIs("whole-evening")) closeSheet();
    toast(t("play.evening-is-fresh"), { undo });
  });
  trying(async () => show(await request("GET", "evening")))();
  return board;
}

/** @type {(game: Api["Game"], players: Api["EveningPlayer"][]) => HTMLElement} */
const standings = (game, players) =>
  el(
    "ol",
    { className: "standings" },
    players.map((player) => standing(game, player)),
  );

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
