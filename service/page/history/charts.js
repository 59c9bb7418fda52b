// A story's two charts: the lead over time, and each player's reaction times.

import { el, svg } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";
import { clockTime } from "../shared/times.js";
import { t } from "../shared/words.js";

const FEWEST_POINTS = 3; // the start, a change, and the end
const LABEL_GAP = 9; // per cent of the chart's height, between players' shapes at its end
const SLOWEST_SHOWN = 2.5; // times the slowest player's usual time, so that one long wait does not squash the rest

/** @param {number[]} values */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** @param {Api["Story"]} story */
function leadChanges({ lead, fewest_wins: fewestWins }) {
  const leaders = lead.flatMap(({ counts }) => {
    const best = fewestWins ? Math.min(...counts) : Math.max(...counts);
    return counts.indexOf(best) === counts.lastIndexOf(best) ? [counts.indexOf(best)] : [];
  });
  return leaders.filter((seat, index) => index > 0 && seat !== leaders[index - 1]).length;
}

/**
 * Whoever leads is on top, also where the fewest wins.
 * @param {Api["Story"]} story
 */
export function leadChart(story) {
  const { lead, players, seconds } = story;
  if (lead.length < FEWEST_POINTS || seconds === 0) return [];
  const counts = lead.flatMap((point) => point.counts);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const [top, bottom] = story.fewest_wins ? [least, most] : [most, least];
  /** @param {number} count */
  const height = (count) => (100 * (count - top)) / (bottom - top || 1);
  const lines = players.map(({ won }, seat) => {
    const steps = lead.map((point) => `H${(100 * point.t) / seconds}V${height(point.counts[seat])}`);
    const line = svg("path", { d: `M0 ${height(lead[0].counts[seat])}${steps.join("")}`, class: won ? "won" : "" });
    line.style.stroke = seatStyle(seat).style["--seat"];
    line.style.translate = `0 ${(seat - (players.length - 1) / 2) / Math.max(players.length / 4, 1)}px`; // ties show
    return line;
  });
  const summary = t("history.lead-changes", { count: leadChanges(story) });
  const chart = el(
    "div",
    { className: "lead", role: "img", "aria-label": summary },
    el("div", { className: "lead-counts" }, el("span", {}, top), el("span", {}, bottom)),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines),
    endShapes(players.map(({ count }) => height(count))),
    el("div", { className: "lead-times" }, el("span", {}, clockTime(0)), el("span", {}, clockTime(seconds))),
  );
  return [chart, el("p", { className: "note" }, summary)];
}

/**
 * Each player's shape at the end of their line. Those that would cover each other stand side by side.
 * @param {number[]} heights
 */
function endShapes(heights) {
  /** @type {HTMLElement[]} */
  const rows = [];
  let last = -Infinity;
  for (const [seat, height] of [...heights.entries()].sort(([, a], [, b]) => a - b)) {
    if (height >= last + LABEL_GAP) {
      rows.push(el("span", { style: { top: `${height}%` } }));
      last = height;
    }
    rows[rows.length - 1].append(seatStyle(seat).shape);
  }
  const widest = Math.max(...rows.map((row) => row.childElementCount));
  return el("div", { className: "lead-ends", style: { width: `${widest}em` } }, rows);
}

/**
 * A dot for each race, the quickest player first.
 * @param {Api["Story"]} story
 */
export function reactionChart({ players }) {
  const timed = players
    .map(({ name, reactions }, seat) => ({ name, reactions, seat, usual: median(reactions) }))
    .filter(({ reactions }) => reactions.length > 0)
    .sort((a, b) => a.usual - b.usual);
  if (timed.length === 0) return [];
  const slowest = Math.max(...timed.flatMap(({ reactions }) => reactions));
  const longest = Math.min(slowest, SLOWEST_SHOWN * timed[timed.length - 1].usual);
  /** @param {number} seconds */
  const at = (seconds) => ({ left: `${100 * Math.min(seconds / longest, 1)}%` });
  const rows = timed.map(({ name, reactions, seat, usual }) => {
    const { shape, style } = seatStyle(seat);
    return el(
      "li",
      { style },
      el("span", { className: "story-name" }, shape, name),
      el(
        "span",
        { className: "reactions-track" },
        reactions.map((seconds) => el("i", { style: at(seconds) })),
        el("em", { style: at(usual) }),
      ),
      el("b", {}, t("shared.seconds", { amount: usual.toFixed(2) })),
    );
  });
  const best = Math.min(...timed.flatMap(({ reactions }) => reactions));
  const quickest = timed.filter(({ reactions }) => reactions.includes(best)).map(({ name }) => name);
  return [
    el("ol", { className: "reactions" }, rows),
    el("p", { className: "note" }, t("history.reactions-note", { players: quickest, seconds: best.toFixed(2) })),
  ];
}
