// Checking a photo: numbered cards, a close-up of what each pair shares, and whether two tapped symbols are the same.

import { request } from "../shared/api.js";
import { el, fileButton } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openSheet, say, sheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { markedPhoto } from "./marked-photo.js";

/** @typedef {Api["PhotoPair"]} Pair */

/**
 * A file input, since it opens the tablet's own camera app with no HTTPS.
 * @param {Child} label
 * @param {number} [beside] The id of the photo that this one is to be matched with.
 */
function cameraButton(label, beside) {
  const check = trying((/** @type {File[]} */ [file]) => checkPhoto(file, beside));
  return fileButton(label, { accept: "image/*", capture: "environment" }, check);
}

/**
 * @param {File} file
 * @param {number} [beside]
 */
export async function checkPhoto(file, beside) {
  if (!sheet.open) openSheet("", t("photos.check"), cameraButton(t("photos.new")));
  say(t("photos.looking"), "doubt");
  openCheck(await request("POST", "photos", { body: file, query: { beside } }));
}

export const photoButton = () => cameraButton(t("photos.check"));

/** @param {Api["CheckedPhoto"]} checked */
export function openCheck(checked) {
  const { id, cards, matches } = checked;
  const compared = el("img", { className: "compared", alt: t("photos.aligned"), hidden: true });
  const photo = markedPhoto(checked, trying(compare));
  const pairs = el("div", { className: "photo-pairs" });
  const numbers = [null, ...cards.keys()].map((card) => ({ card, button: cardButton(card, () => showCard(card)) }));

  /** @param {number[][]} points */
  async function compare(points) {
    compared.hidden = true;
    if (points.length === 1) return say(t("photos.tap-another"), "doubt");
    const [[x, y], [u, v]] = points;
    const body = {
      points: /** @type {Api["Taps"]["points"]} */ ([
        [x, y],
        [u, v],
      ]),
    };
    const { answer, picture } = await request("POST", "photos/{number}/compare", { path: { number: id }, body });
    Object.assign(compared, { src: picture, hidden: false });
    if (answer === "unsure") say(t("photos.unsure"), "doubt");
    else if (answer === "same") say(t("photos.same"), "good");
    else say(t("photos.different"), "bad");
  }

  /** @param {number | null} card The one to match against the rest, or null for every pair. */
  function showCard(card) {
    const shown = matches.filter((pair) => card === null || pair.cards.includes(card));
    const tiles = shown.map((pair) => pairTile(pair, card, () => showPair(pair)));
    /** @param {Pair | undefined} chosen */
    function showPair(chosen) {
      for (const [index, tile] of tiles.entries()) tile.setAttribute("aria-pressed", String(shown[index] === chosen));
      photo.ring(chosen);
    }
    for (const number of numbers) number.button.setAttribute("aria-pressed", String(number.card === card));
    pairs.replaceChildren(...tiles);
    showPair(shown[0]);
  }

  showCard(null);
  const sure = matches.filter((pair) => pair.sure).length;
  const buttons = numbers.map(({ button }) => button);
  const another = cameraButton([icon("plus"), t("photos.add")], id);
  another.classList.toggle("main", cards.length === 1);
  const side = el(
    "div",
    {},
    cards.length === 0 && el("p", {}, t("photos.get-closer")),
    cards.length === 1 && el("p", {}, t("photos.one-card")),
    cards.length > 2 && el("div", { className: "row", role: "group", "aria-label": t("photos.which-card") }, buttons),
    compared,
    pairs,
    cards.length > 1 && el("p", { className: "note" }, t("photos.tap-two")),
    el("div", { className: "tiles" }, cards.length > 0 && another, cameraButton([icon("camera"), t("photos.new")])),
  );
  const title = t("photos.found", { cards: cards.length, sure });
  openSheet("wide photo-check", title, el("div", { className: "two-columns even" }, photo.node, side));
}

/**
 * @param {number | null} card
 * @param {() => unknown} onclick
 */
function cardButton(card, onclick) {
  if (card === null) return el("button", { type: "button", onclick }, t("photos.all"));
  const label = t("photos.against-the-rest", { number: card + 1 });
  return el("button", { type: "button", className: "round", "aria-label": label, onclick }, card + 1);
}

/**
 * @param {Pair} pair
 * @param {number | null} leading The card that goes first, if it is one of these.
 * @param {() => unknown} onclick
 */
function pairTile({ cards: [first, second], sure, close_up: src }, leading, onclick) {
  const label = t("photos.pair", { first: first + 1, second: second + 1 });
  /** @param {number} card */
  const badge = (card) => el("b", { className: card === leading ? "leading" : "" }, card + 1);
  return el(
    "button",
    { type: "button", className: sure ? "photo-pair" : "photo-pair unsure", onclick },
    el("span", { "aria-hidden": "true" }, badge(first), badge(second)),
    el("img", { src, alt: label }),
    !sure && el("small", {}, t("photos.not-sure")),
  );
}
