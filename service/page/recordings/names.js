// Naming the players who were found in a video.

import { request } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const EDGE = 40; // per cent of the picture, from its middle to a seat's marker

/**
 * A name that is left empty stays as it is.
 * @param {number} game
 * @param {(game: number) => unknown} openGame Shows the game's page afterwards.
 */
export async function openNames(game, openGame) {
  const path = { game };
  const { picture, seats } = await request("GET", "history/{game}/seats", { path });
  const inputs = seats.map(({ name }) =>
    el("input", {
      placeholder: name,
      maxLength: 100,
      autocomplete: "off",
      "aria-label": t("recordings.name-of", { name }),
    }),
  );
  const onsubmit = trying(async () => {
    const names = seats.map(({ name }, index) => inputs[index].value.trim() || name);
    if (names.some((name, index) => name !== seats[index].name)) {
      await request("PUT", "history/{game}/seats", { path, body: { names } });
    }
    await openGame(game);
  });
  const form = el(
    "form",
    { onsubmit },
    el("p", { className: "note" }, t("recordings.found", { count: seats.length })),
    inputs.map((input, index) => el("div", { className: "row" }, badge(index), input)),
    el("button", { className: "main big" }, t("recordings.see-the-game")),
  );
  const columns = picture && el("div", { className: "two-columns" }, await tableWith(seats, picture), form);
  openSheet(columns ? "wide" : "", t("recordings.who-played"), columns || form);
}

/**
 * @param {Api["FoundSeat"][]} seats
 * @param {string} picture
 */
async function tableWith(seats, picture) {
  const image = el("img", { src: picture, alt: t("recordings.table") });
  await image.decode();
  const markers = seats.map(({ hour }, index) => marker(index, hour, image.naturalWidth / image.naturalHeight));
  return el("div", { className: "plan" }, image, markers);
}

/** @param {number} index */
function badge(index) {
  const { shape, style } = seatStyle(index);
  return el("span", { className: "found-seat", style, "aria-hidden": "true" }, shape, index + 1);
}

/**
 * Where a seat's hour meets the picture's edge.
 * @param {number} index
 * @param {number} hour
 * @param {number} aspect
 */
function marker(index, hour, aspect) {
  const [across, down] = [Math.sin((hour * Math.PI) / 6) / aspect, -Math.cos((hour * Math.PI) / 6)];
  const scale = EDGE / Math.max(Math.abs(across), Math.abs(down));
  const node = badge(index);
  Object.assign(node.style, { left: `${50 + across * scale}%`, top: `${50 + down * scale}%` });
  return node;
}
