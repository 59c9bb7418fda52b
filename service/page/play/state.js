// The table as this screen last heard of it. A handler reads it when it is tapped, so that its button need not be
// rebuilt under a finger.

import { Trouble } from "../shared/trouble.js";
import { t } from "../shared/words.js";

/** @type {Api["Screen"] | undefined} */
let latest;

/** @param {Api["Screen"]} state */
export function keepState(state) {
  latest = state;
}

export function stateNow() {
  if (!latest) throw new Trouble(t("shared.unreachable"));
  return latest;
}

export function gameNow() {
  const { game } = stateNow();
  if (!game) throw new Trouble(t("play.no-game"));
  return game;
}
