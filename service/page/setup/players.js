// The players' names, and who starts.

import { iconButton, oneChip } from "../shared/controls.js";
import { button, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { t } from "../shared/words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Player} Player */

const LONGEST_NAME = 100; // that the referee takes

/** @type {(draft: Draft, player: Player) => ReturnType<typeof seatStyle>} */
export const lookOf = (draft, player) => seatStyle(draft.turnOrder.indexOf(player));

/** @type {(draft: Draft, player: Player) => string} */
export const nameOf = (draft, player) =>
  player.name || t("setup.player", { number: draft.players.indexOf(player) + 1 });

/**
 * @param {Draft} draft
 * @param {() => unknown} changed
 */
export function playerList(draft, changed) {
  const list = el("div", { className: "name-list" });
  const add = button([icon("plus"), t("setup.add-player")], addPlayer);
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];

  /** @param {Player | undefined} player */
  const focus = (player) => rows.find((one) => one.player === player)?.input.focus();

  function addPlayer() {
    draft.addPlayer();
    rebuild();
    changed();
    focus(draft.players.at(-1));
  }

  /**
   * @param {Player} player
   * @param {number} index
   */
  function row(player, index) {
    const placeholder = t("setup.player", { number: index + 1 });
    const input = el("input", {
      value: player.name,
      maxLength: LONGEST_NAME,
      placeholder,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: false,
      "aria-label": t("setup.name"),
    });
    input.addEventListener("input", () => {
      player.name = input.value.trim();
      changed();
    });
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      input.blur(); // which puts a tablet's keyboard away after the last name
      focus(draft.players[index + 1]);
    });
    const remove = iconButton("close", t("setup.remove-player"), () => {
      draft.removePlayer(player);
      rebuild();
      changed();
    });
    remove.hidden = draft.players.length <= draft.game.players[0];
    const shape = el("span", { className: "shape" });
    const node = el("div", { className: "name-row", role: "group", "aria-label": placeholder }, shape, input, remove);
    return { player, node, input, shape };
  }

  function rebuild() {
    rows = draft.players.map(row);
    list.replaceChildren(...rows.map(({ node }) => node));
    add.hidden = draft.players.length >= draft.game.players[1];
  }

  function draw() {
    for (const { player, shape } of rows) shape.replaceChildren(lookOf(draft, player).shape);
  }

  rebuild();
  return { nodes: [el("h3", {}, t("setup.who-plays")), list, add], draw, focus };
}

/**
 * Empty in a game where all play at once.
 * @param {Draft} draft
 * @param {() => unknown} changed
 */
export function starterChoice(draft, changed) {
  const question = draft.game.starter;
  const node = el("section", { className: "stack starter", hidden: !question });

  /** @param {Player} player */
  function choose(player) {
    draft.starter = player;
    changed();
  }

  function draw() {
    if (!question) return;
    const options = draft.players.map((player) => ({ value: player, label: nameOf(draft, player) }));
    const labels = options.map(({ label }) => label);
    update(node, labels, () => [el("h3", {}, question), oneChip(question, options, draft.first, choose)]);
  }

  return { node, draw };
}
