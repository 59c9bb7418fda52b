// A tile for each player: their score, who leads, whose turn it is, and the cards in front of them.

import { byId, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openClaim } from "./claim-sheet.js";
import { mayClaim } from "./claims.js";
import { cardPicture } from "./pictures.js";

const FEW = 4;
const SEVERAL = 6;
const WIDE_LETTER = /\P{Script=Latin}/gu; // Hangul and emoji take the room of two

/** @type {Api["Game"] | null} */
let shown = null;

/** @param {Api["Game"] | null} game */
export function showScores(game) {
  const before = shown?.number === game?.number && !game?.over ? shown?.seats : undefined;
  shown = game;
  const tiles = byId("seats");
  byId("counting").textContent = game && whatCounts(game);
  tiles.className = game ? crowding(game.seats) : "";
  update(tiles, game && [game.number, game.seats, game.about, game.over, game.paused, game.panel.claimants], () =>
    game?.seats.map((seat, index) => tile(game, index, seat.cards - (before?.[index] ?? seat).cards)),
  );
}

/** @param {Api["Game"]} game */
export const whatCounts = ({ counting, fewest_wins: fewestWins }) =>
  fewestWins ? t("play.fewest-wins", { counting }) : t("play.most-wins", { counting });

/** @type {(game: Api["Game"], seat: Api["Seat"]) => boolean} While all are level, nobody does. */
export const leads = (game, seat) => seat.place === 1 && game.seats.some(({ place }) => place > 1);

/** @type {(game: Api["Game"], seat: Api["Seat"]) => HTMLElement} */
export const score = (game, seat) =>
  el("span", { className: "count" }, game.about && [el("small", {}, t("play.about")), " "], seat.cards);

/** @param {Api["Seat"][]} seats */
function crowding(seats) {
  if (seats.some(({ showing }) => showing.some(hasTask))) return seats.length === 2 ? "with-tasks roomy" : "with-tasks";
  if (seats.length === 2) return "two";
  if (seats.length === 3) return "few three";
  if (seats.length <= FEW) return "few";
  return seats.length <= SEVERAL ? "several" : "many";
}

/** @param {Api["FaceUpCard"]} shownCard */
const hasTask = ({ needs, dead }) => dead || needs.length > 0;

/**
 * The width of a name's longest word, in letters. Its type shrinks to keep that word whole.
 * @param {string} name
 */
const widthOf = (name) =>
  Math.max(
    ...name
      .replaceAll("-", "- ")
      .split(" ")
      .map((word) => word.replace(WIDE_LETTER, "xx").length),
  );

/**
 * @param {Api["Game"]} game
 * @param {number} index
 * @param {number} gain Since the scores were last shown.
 */
function tile(game, index, gain) {
  const seat = game.seats[index];
  const { shape, style } = seatStyle(index);
  const canClaim = mayClaim(game, seat.name);
  const leadLabel = game.over ? t("play.has-won") : t("play.leads");
  const content = [
    el("span", { className: "who" }, shape, el("b", { style: { "--letters": widthOf(seat.name) } }, seat.name)),
    el(
      "span",
      { className: "holding" },
      leads(game, seat) && el("span", { className: "leading", role: "img", "aria-label": leadLabel }, icon("trophy")),
      score(game, seat),
      gain !== 0 && el("span", { className: "gain", "aria-hidden": "true" }, gain > 0 ? `+${gain}` : `−${-gain}`),
      seat.showing.map((shownCard) => faceUp(game, shownCard)),
    ),
    seat.note && el("small", { className: "remark" }, seat.note),
    canClaim && el("small", { className: "remark" }, t("play.tap-to-claim")),
    seat.to_play && el("span", { className: "unseen" }, t("play.to-play")),
  ];
  const className = seat.to_play ? "seat to-play" : "seat";
  if (!canClaim) return el("div", { className, style }, content);
  return el("button", { type: "button", className, style, onclick: trying(() => openClaim(seat.name)) }, content);
}

/**
 * @param {Api["Game"]} game
 * @param {Api["FaceUpCard"]} shownCard
 */
function faceUp(game, { card, pile, needs, dead }) {
  const unread = el("span", { className: "card", role: "img", "aria-label": t("play.unread-card") }, icon("help"));
  return el(
    "span",
    { className: dead ? "face-up dead" : "face-up" },
    el(
      "span",
      { className: "top" },
      card ? cardPicture(game, card) : unread,
      pile > 1 &&
        el("span", { className: "depth", role: "img", "aria-label": t("play.pile-of", { count: pile }) }, pile),
      dead && icon("close"),
    ),
    dead && el("small", {}, t("play.dead")),
    needs.map(({ label }) => el("small", {}, label)),
  );
}
