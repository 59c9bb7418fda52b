// What just happened and who is next, large enough to read from across the table.

import { url } from "../shared/api.js";
import { byId, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { celebration } from "./celebration.js";
import { questionOf } from "./choices.js";
import { cardPicture, nameTag, pictureIfAny, symbolPicture } from "./pictures.js";

const SHORT = 30; // letters that fit a line of the largest type

/** @type {Record<Api["Tone"], import("../shared/icons.js").IconName>} For eyes that cannot go by colour. */
const SIGNS = { plain: "flag", good: "check", bad: "close", doubt: "help", win: "trophy" };

/** @param {Api["Game"] | null} game */
export function showBanner(game) {
  const banner = byId("news");
  const headline = game?.news.headline;
  // A question has a place of its own, with its answers.
  banner.hidden = !game || (Boolean(headline) && headline?.verdict.id === questionOf(game)?.id);
  if (!game || banner.hidden) return update(banner, null, () => null);
  const isWon = headline?.verdict.tone === "win";
  banner.classList.toggle("long", (headline?.first ?? prompt(game)).length > SHORT);
  banner.dataset.tone = headline?.verdict.tone ?? "plain";
  const besides = isWon ? game.seats.map(({ place, cards }) => [place, cards]) : nextPlayer(game);
  update(banner, [game.number, headline ?? prompt(game), game.news.asides, besides], () => {
    if (!headline) return waiting(game);
    return isWon ? celebration(game, headline) : ruling(game, headline);
  });
}

/** @param {Api["Game"]} game */
function nextPlayer({ seats }) {
  const due = seats.filter((seat) => seat.to_play);
  return due.length === 1 ? due[0].name : null;
}

/** @param {Api["Game"]} game */
function nextTag(game) {
  const player = nextPlayer(game);
  return player && el("div", { className: "next" }, nameTag(game, player, t("play.turn-of", { player })));
}

/** @param {Api["Game"]} game */
function prompt({ panel, verdicts, seats }) {
  if (panel.round) return t("play.find-it");
  if (verdicts.length > 0) return t("play.play-on");
  // Only a pair in the centre is announced when it is dealt. Other cards may be down already.
  if (panel.claimants.length > 0) return t("play.call-and-move");
  return seats.some((seat) => seat.to_play) ? t("play.begin") : t("play.deal");
}

/** @param {Api["Game"]} game */
function waiting(game) {
  const earlier = game.news.asides.map((verdict) => el("small", {}, t("play.earlier", { verdict })));
  return [
    el("span", { className: "sign" }, icon(game.panel.round ? "zoom" : "cards")),
    el("div", { className: "words" }, el("p", {}, el("b", {}, prompt(game))), earlier),
    nextTag(game),
  ];
}

/**
 * @param {Api["Game"]} game
 * @param {Api["Headline"]} headline
 */
function ruling(game, { verdict, first, rest, cards }) {
  const exhibit = url("exhibit.jpg", { query: { verdict: verdict.id }, version: game.number });
  const pictures = el(
    "div",
    { className: "pictures" },
    cards.map((card) => cardPicture(game, card)),
    "round" in verdict && symbolPicture(game, verdict.round),
    "exhibit" in verdict && pictureIfAny("exhibit", exhibit, t("play.both-cards")),
  );
  const said = verdict.text.length <= SHORT ? el("b", {}, verdict.text) : [el("b", {}, first), rest && ` ${rest}`];
  const asides = game.news.asides.map((text) => el("small", {}, text));
  return [
    pictures,
    el("span", { className: "sign" }, icon(SIGNS[verdict.tone])),
    el("div", { className: "words" }, el("p", {}, said), asides),
    nextPlayer(game) !== verdict.player && nextTag(game),
  ];
}
