// A game's rules, a step at a time, and the house rules of the one on the table.

import { drawTable } from "../setup/sketch.js";
import { request } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @param {Api["GameChoice"]} game */
export function rulesCard({ picture, tagline, how_to_play: steps }) {
  const items = steps.map((step) => el("li", {}, step));
  return el(
    "div",
    { className: "how-to-play" },
    el("div", {}, drawTable(picture, 0), el("p", {}, tagline)),
    el("ol", { tabIndex: 0 }, items),
  );
}

/** @param {Api["Game"]} game */
export async function openHowToPlay(game) {
  const described = (await request("GET", "games")).find(({ id }) => id === game.id);
  if (!described) return;
  const changed = Object.entries(described.rules).filter(([name, { values }]) => game.house[name] !== values[0]);
  const houseRules = changed.map(([name, { title, help, labels }]) =>
    el("p", {}, el("b", {}, `${title}: ${labels[game.house[name]]}`), el("small", {}, help)),
  );
  const ours = changed.length > 0 && [el("h3", {}, t("play.our-house-rules")), houseRules];
  openSheet("rules", game.title, rulesCard(described), ours);
}
