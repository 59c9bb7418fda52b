// What kinds of practice, and their results, are called.

/** @import { Kind, Mode, Run } from "./types" */

import { language, t } from "../shared/words.js";
import { accuracy, found, totalTime } from "./records.js";

/** @type {Record<Kind, string>} */
export const KINDS = {
  beginner: t("practice.beginner"),
  normal: t("practice.normal"),
  "look-alikes": t("practice.look-alikes"),
  drill: t("practice.drill"),
  camera: t("practice.camera"),
};

/** @type {Record<Mode, string>} */
export const MODES = { sprint: t("practice.sprint"), deck: t("practice.whole-deck"), untimed: t("practice.untimed") };

/** @param {string} player */
export const nameOf = (player) => player || t("practice.guest");

/** @type {(seconds: number, digits?: number) => string} */
export const inSeconds = (seconds, digits = 1) => t("shared.seconds", { amount: seconds.toFixed(digits) });

/** @param {number} share */
export const inPercent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {Run} run */
export function resultOf({ kind, mode, attempts }) {
  const count = found(attempts).length;
  if (kind === "drill") return t("practice.share-right", { share: inPercent(accuracy(attempts) || 0) });
  if (mode === "deck") return t("practice.pairs-in", { count, time: inSeconds(totalTime(attempts)) });
  return t("practice.pairs", { count });
}
