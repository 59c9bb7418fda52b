// Times, as people read them.

import { t } from "./words.js";

const ROUNDING_S = 0.0005; // a time may have been rounded on its way here

/** @param {number} seconds */
export const clockTime = (seconds) =>
  new Date(1000 * Math.max(seconds, 0)).toISOString().slice(seconds < 3600 ? 14 : 12, 19);

/** @param {number} seconds */
export const signedTime = (seconds) =>
  t("shared.seconds", { amount: `${seconds < -ROUNDING_S ? "−" : "+"}${Math.abs(seconds).toFixed(2)}` });
