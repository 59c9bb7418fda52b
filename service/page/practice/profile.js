// @ts-nocheck
// A player's progress: charts over the days, what they find hard, and their bests.

import { el, svg } from "../shared/dom.js";
import { keeper } from "./keeper.js";
import { accuracy, bests, found, grouped, KINDS, medianTime, MODES, result } from "./records.js";

const SHOWN = 6,
  DAYS = 30;
const section = (title, ...content) => el("section", { className: "panel" }, el("h2", {}, title), content);

function chart(title, days, value, label, most) {
  const points = days.map((day) => [day[0].day, value(day)]).filter(([, one]) => Number.isFinite(one));
  const top = most ?? 1.15 * Math.max(...points.map(([, one]) => one));
  const at = ([, one], index) => [
    points.length > 1 ? 30 + (260 * index) / (points.length - 1) : 160,
    120 - (96 * one) / top,
  ];
  const ends = [...new Set([0, points.length - 1])].filter((index) => points[index]);
  const text = (x, y, words) => svg("text", { x, y }, words);
  return section(
    title,
    svg(
      "svg",
      {
        viewBox: "0 0 320 145",
        class: "chart",
        role: "img",
        "aria-label": points.map(([day, one]) => `${day}: ${label(one)}`).join(", ") || "Nothing yet",
      },
      svg("line", { x1: 10, x2: 310, y1: 120, y2: 120 }),
      svg("polyline", { points: points.map(at).join(" ") }),
      ...points.map(at).map(([cx, cy]) => svg("circle", { cx, cy, r: 3.5 })),
      ...ends.flatMap((index) => {
        const [x, y] = at(points[index], index);
        return [text(x, y - 9, label(points[index][1])), text(x, 138, points[index][0])];
      }),
    ),
  );
}

export async function profile(player, kind) {
  const runs = await keeper.runs(player);
  const ofKind = runs.filter((run) => run.kind === kind);
  if (ofKind.length === 0) return [el("p", { className: "note" }, `${player} has no results at this level yet.`)];
  const decks = [...new Set(ofKind.map(({ deck }) => deck))];
  const pictures = new Map(
    await Promise.all(decks.map(async (deck) => [deck, await keeper.pictures(deck).catch(() => ({}))])),
  );
  const day = (when) => new Date(when).toLocaleDateString([], { day: "numeric", month: "short" });
  const attempts = ofKind.flatMap(({ deck, when, attempts: all }) =>
    all.map((attempt) => ({ ...attempt, deck, day: day(when), date: new Date(when).toDateString() })),
  );
  const days = grouped(attempts, ({ date }) => date).slice(-DAYS);
  const picture = (deck, name) =>
    Object.hasOwn(pictures.get(deck), name)
      ? el("img", { src: pictures.get(deck)[name], alt: name })
      : el("span", {}, name);
  const gallery = (figures) =>
    figures.length > 0
      ? el("div", { className: "gallery" }, figures.slice(0, SHOWN))
      : el("p", { className: "note" }, "None so far.");
  const slowest = grouped(found(attempts), ({ deck, symbol }) => JSON.stringify([deck, symbol])).sort(
    (a, b) => medianTime(b) - medianTime(a),
  );
  const mixUps = attempts.flatMap(({ deck, symbol, mistakes }) =>
    mistakes.filter((other) => other !== "?").map((other) => ({ deck, pair: [symbol, other].sort() })),
  );
  const confused = grouped(mixUps, ({ deck, pair }) => JSON.stringify([deck, pair])).sort(
    (a, b) => b.length - a.length,
  );
  return [
    chart(`Median time: ${KINDS[kind]}`, days, medianTime, (seconds) => `${seconds.toFixed(2)} s`),
    chart("Right first time", days, accuracy, (share) => `${Math.round(100 * share)}%`, 1),
    section(
      "Slowest symbols",
      gallery(
        slowest.map((group) =>
          el(
            "figure",
            {},
            picture(group[0].deck, group[0].symbol),
            el("figcaption", {}, `${medianTime(group).toFixed(1)} s`),
          ),
        ),
      ),
    ),
    section(
      "Most confused",
      gallery(
        confused.map((group) =>
          el(
            "figure",
            {},
            group[0].pair.map((name) => picture(group[0].deck, name)),
            el("figcaption", {}, `${group.length}×`),
          ),
        ),
      ),
    ),
    section(
      "Personal bests",
      bests(runs).length === 0
        ? el("p", { className: "note" }, "Finish a sprint or a whole deck to set one.")
        : el(
            "ul",
            {},
            bests(runs).map((run) =>
              el(
                "li",
                {},
                `${KINDS[run.kind]}${run.kind === "drill" ? "" : `, ${MODES[run.mode].toLowerCase()}`}: `,
                el("b", {}, result(run).text),
              ),
            ),
          ),
    ),
  ];
}
