// The rules of the game on the table, a step at a time, and its house rules.

import { request } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { t } from "../shared/words.js";

/** @param {Api["Game"]} game */
export async function openHowToPlay(game) {
  const described = (await request("GET", "games")).find(({ id }) => id === game.id);
  if (!described) return;
  const changed = Object.entries(described.rules).filter(([name, { values }]) => game.house[name] !== values[0]);
  const houseRules = changed.map(([name, { title, help, labels }]) =>
    el("p", {}, el("b", {}, `${title}: ${labels[game.house[name]]}`), el("small", {}, help)),
  );
  const steps = described.how_to_play.map((step) => el("li", {}, step));
  openSheet(
    "rules",
    game.title,
    el("p", { className: "tagline" }, described.tagline),
    el("ol", { tabIndex: 0 }, steps),
    changed.length > 0 && [el("h3", {}, t("play.our-house-rules")), houseRules],
  );
}
