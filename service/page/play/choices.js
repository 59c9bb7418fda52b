// The referee's question, and the offers that the players may take up or ignore.

import { openCounts } from "../disputes/counts.js";
import { request } from "../shared/api.js";
import { button, byId, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet, openSheet, sheetIs } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { cardPicture, styleOf } from "./pictures.js";
import { takeButtons } from "./specials.js";
import { gameNow } from "./state.js";

const MOST_IN_A_ROW = 5; // an offer with more answers waits behind one button

/** @param {Api["Game"]} game One at a time, the newest first. */
export const questionOf = (game) => game.choices.find((row) => row.question);

/** @param {Api["Game"] | null} game */
export function showChoices(game) {
  const question = game && questionOf(game);
  update(byId("question"), [game?.number, question], () => game && question && asked(game, question));
  const offers = game?.choices.filter((row) => !row.question && !(row.race && game.paused)) ?? [];
  update(
    byId("choices"),
    [game?.number, offers, game?.panel.taken],
    () => game && [offers.map((row) => offered(game, row)), takeButtons(game)],
  );
}

/** @type {(game: Api["Game"], row: Api["ChoiceRow"]) => HTMLElement} */
const asked = (game, row) =>
  el(
    "div",
    { role: "group", "aria-label": row.prompt },
    el("p", {}, row.card ? cardPicture(game, row.card) : icon("help"), row.prompt),
    answers(game, row),
  );

/**
 * @param {Api["Game"]} game
 * @param {Api["ChoiceRow"]} row
 */
function offered(game, row) {
  const lock = row.grown_up ? "grown-up" : "";
  if (row.labels.length > MOST_IN_A_ROW && !row.race) {
    const open = () => openSheet("offer", row.prompt, answers(game, row));
    return button([t("play.choose", { prompt: row.prompt }), icon("next")], open, `folded ${lock}`);
  }
  return el(
    "div",
    { className: "offer", role: "group", "aria-label": row.prompt },
    row.card && cardPicture(game, row.card),
    el("span", { className: lock }, row.prompt),
    answers(game, row),
  );
}

/**
 * An answer that names a player has their colour and shape.
 * @param {Api["Game"]} game
 * @param {Api["ChoiceRow"]} row
 */
function answers(game, { id, labels, players, doubts_counts: doubtsCounts }) {
  const buttons = labels.map((label, index) => {
    const onclick = trying(async () => {
      await request("POST", "choose", { body: { game: game.number, id, index } });
      if (sheetIs("offer")) closeSheet();
    });
    const player = players[index];
    if (player === null) return button(label, onclick);
    const { shape, style } = styleOf(game, player);
    return el("button", { type: "button", className: "name-tag", style, onclick }, shape, el("span", {}, label));
  });
  const count = trying(() => openCounts(gameNow()));
  return el("div", { className: "options" }, buttons, doubtsCounts && button(t("play.set-counts"), count, "grown-up"));
}
