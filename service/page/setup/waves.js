// Decides whether a waving hand is that of the player who was asked to wave.

import { hoursApart } from "./clock.js";

/** @typedef {import("./draft.js").Player} Player */
/** @typedef {{ hour: number } | { seatOf: Player } | { isCrowd: true }} Finding */

// A hand that shuffles or deals can seem to wave for about half as long, and two children may start a moment apart.
const ALONE_MS = 800;

/** @param {import("./draft.js").Draft} draft */
export function waveJudge(draft) {
  /** @type {Player | undefined} */
  let lastAsked;
  /** @type {number[]} Hands that were waving before this player was asked. */
  let early = [];
  let aloneSince = Infinity;

  /**
   * @param {{ hand: number, hour: number }[]} waves
   * @param {Player | undefined} asked
   * @returns {Finding | undefined}
   */
  return (waves, asked) => {
    const hands = waves.map(({ hand }) => hand);
    early = asked === lastAsked ? early.filter((hand) => hands.includes(hand)) : hands;
    lastAsked = asked;
    const since = aloneSince;
    aloneSince = Infinity;
    const fresh = waves.filter(({ hand }) => !early.includes(hand));
    if (!asked || fresh.length === 0) return undefined;

    const [{ hour }] = fresh;
    if (fresh.some((wave) => hoursApart(wave.hour, hour) > draft.seatWidth)) return { isCrowd: true };
    const other = draft.otherAt(asked, hour);
    if (other?.seat === "taken") return { seatOf: other };
    aloneSince = Math.min(since, performance.now());
    return performance.now() > aloneSince + ALONE_MS ? { hour } : undefined;
  };
}
