// What this device last chose, so that one tap starts a run.

/** @import { Choices, Kind, Mode, Plan } from "./types" */

import { recalled, remember } from "../shared/storage.js";
import { folded } from "./keeper.js";
import { RIVALS } from "./rivals.js";

/** @type {{ player?: string, mode: Mode, rival: string, decks: string[], isSilent?: boolean }} */
export const settings = { mode: "sprint", rival: RIVALS[0].id, decks: [], ...JSON.parse(recalled("practice") ?? "{}") };

/** @param {Partial<typeof settings>} change */
export function choose(change) {
  remember("practice", JSON.stringify(Object.assign(settings, change)));
}

/**
 * Puts a deck before all others that offer the same kinds.
 * @param {string} deck
 */
export const chooseDeck = (deck) => choose({ decks: [...new Set([deck, ...settings.decks])] });

/**
 * The chosen player, as their profile spells them. With none chosen it is whoever practised last, or the guest.
 * @param {Choices} choices
 */
export function playerAmong({ players }) {
  const chosen = settings.player ?? players[0] ?? "";
  return players.find((player) => folded(player) === folded(chosen)) ?? chosen;
}

/** @type {(choices: Choices, kind: Kind) => Api["PracticeDeck"][]} */
export const decksFor = ({ decks }, kind) => decks.filter(({ kinds }) => kinds.some((one) => one === kind));

/**
 * What a tap on a kind starts, if any deck offers it.
 * @param {Choices} choices
 * @param {Kind} kind
 * @returns {Plan | undefined}
 */
export function planFor(choices, kind) {
  const offering = decksFor(choices, kind).map(({ id }) => id);
  const deck =
    kind === "camera" ? choices.camera_deck : (settings.decks.find((id) => offering.includes(id)) ?? offering[0]);
  if (!deck) return undefined;
  const mode = kind === "drill" ? "deck" : settings.mode;
  return { player: playerAmong(choices), deck, kind, mode, rival: settings.rival };
}
