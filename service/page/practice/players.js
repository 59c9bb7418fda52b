// Who is playing. Nobody has to say: the guest has a profile too.

/** @import { Choices } from "./types" */

import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { choose, playerAmong } from "./settings.js";
import { nameOf } from "./titles.js";

/**
 * @param {Choices} choices
 * @param {(player: string) => unknown} chosen
 */
export function askWhoPlays(choices, chosen) {
  /** @param {string} player */
  async function pick(player) {
    choose({ player });
    await chosen(playerAmong(choices));
    closeSheet();
  }
  const known = [...choices.players].sort((a, b) => a.localeCompare(b));
  const buttons = known.map((player, index) => {
    const { shape, style } = seatStyle(index);
    const onclick = trying(() => pick(player));
    return el("button", { type: "button", style, onclick }, shape, el("span", {}, player));
  });
  const guest = button(
    [icon("person"), t("practice.guest")],
    trying(() => pick("")),
  );
  const label = t("practice.your-name");
  const name = el("input", { maxLength: 100, placeholder: label, "aria-label": label, autocomplete: "off" });
  const onsubmit = trying(() => (name.value.trim() ? pick(name.value.trim().normalize("NFC")) : name.focus()));
  openSheet(
    "who",
    t("practice.who-plays"),
    el("form", { className: "row", onsubmit }, name, el("button", { className: "main" }, t("practice.that-is-me"))),
    el("div", { className: "tiles" }, buttons, guest),
  );
}

/**
 * @param {Choices} choices
 * @param {() => unknown} changed
 */
export function playerButton(choices, changed) {
  const name = nameOf(playerAmong(choices));
  const onclick = () => askWhoPlays(choices, changed);
  const label = t("practice.change-player", { player: name });
  return el("button", { type: "button", className: "player", "aria-label": label, onclick }, icon("person"), name);
}
