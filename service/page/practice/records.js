// @ts-nocheck
// What a player's runs add up to.

export const DECK_PAIRS = 28; // as many as 57 cards make
export const SPRINT_S = 60;
export const KINDS = {
  beginner: "Beginner",
  normal: "Normal",
  "look-alikes": "Look-alikes only",
  drill: "Emoji Party drill",
  camera: "Real cards",
};
export const MODES = { sprint: "One-minute sprint", deck: "A whole deck", untimed: "Untimed, with hints" };

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function grouped(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return [...groups.values()];
}

export const found = (attempts) => attempts.filter((attempt) => attempt.found);
export const medianTime = (attempts) => median(found(attempts).map(({ seconds }) => seconds));
export const accuracy = (attempts) =>
  found(attempts).filter(({ mistakes }) => mistakes.length === 0).length / attempts.length;
export const totalTime = (attempts) => attempts.reduce((sum, { seconds }) => sum + seconds, 0);
export const contest = ({ deck, kind, mode }) => JSON.stringify([deck, kind, mode]);

// A run's result in words, and as a number where more is better.
export function result({ kind, mode, attempts }) {
  const count = found(attempts).length;
  if (kind === "drill") {
    const falseGrabs = attempts.filter(({ mistakes }) => mistakes.length > 0).length;
    const time = count > 0 ? `, reacting in ${medianTime(attempts).toFixed(2)} s` : "";
    return {
      merit: accuracy(attempts) - (medianTime(attempts) || 9) / 2,
      text: `${count} grabbed${time}, with ${falseGrabs} false grab${falseGrabs === 1 ? "" : "s"}`,
    };
  }
  if (mode === "deck")
    return { merit: count - totalTime(attempts) / 1e4, text: `${count} pairs in ${totalTime(attempts).toFixed(1)} s` };
  return { merit: count, text: `${count} pair${count === 1 ? "" : "s"}` };
}

export function bests(runs) {
  const timed = runs.filter(({ complete, mode }) => complete && mode !== "untimed");
  return grouped(timed, contest).map((group) =>
    group.reduce((best, run) => (result(run).merit > result(best).merit ? run : best)),
  );
}
