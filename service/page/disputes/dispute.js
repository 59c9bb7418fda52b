// @ts-nocheck
// Settling a dispute: the replay of a moment, its photo finish, and the timeline where anything can be put right.

import { openCheck } from "../photos/photo.js";
import { download, request } from "../shared/api.js";
import { button, el, field, select } from "../shared/dom.js";
import { closeSheet, openSheet, say } from "../shared/sheet.js";
import { clockTime, signedTime } from "../shared/times.js";
import { form, trying } from "../shared/trying.js";
import { framePlayer } from "./player.js";

const FIELDS = { player: "Player", pile: "Whose pile", card: "Card", target: "Emoji", symbol: "Symbol" };
const words = (row) =>
  row.verdicts.map(({ text }) => text).join(" ") ||
  `${row.label}: ${Object.values(row.values).filter(Boolean).join(", ") || "nothing more is known"}`;

function replay(frames, start) {
  if (frames.length === 0) return el("p", { className: "note" }, "No pictures of this moment are kept.");
  const player = framePlayer(frames, start);
  player.lastChild.append(
    button(
      "Compare symbols",
      trying(async () =>
        openCheck(await request("POST", "photos/of-frame/{number}", { path: { number: player.frame().number } })),
      ),
    ),
  );
  return player;
}

export async function openLastMinute() {
  const frames = await request("GET", "replay");
  openSheet("dispute", "The last minute", replay(frames, frames.at(-1)?.t));
}

export async function openDispute(game, event) {
  const timeline = await request("GET", "timeline");
  const row = timeline.rows.find((one) => one.event === (event ?? timeline.contested));
  const frames = await request("GET", "replay", { query: { t: row?.t } });
  const correct = (route, details) =>
    request("POST", route, {
      path: { event: row?.event },
      body: { game: game.number, revision: timeline.revision, ...details },
    });
  const entries = timeline.rows
    .slice()
    .reverse()
    .map((one) =>
      el(
        "button",
        {
          type: "button",
          className: one.struck ? "struck" : "",
          "aria-current": one === row,
          onclick: trying(() => openDispute(game, one.event)),
        },
        el("time", {}, clockTime(one.t - game.began)),
        words(one),
      ),
    );
  openSheet(
    "dispute",
    row ? (row.verdicts[0]?.text ?? words(row)) : "The last minute",
    el(
      "div",
      { className: "two-columns" },
      el(
        "div",
        {},
        replay(frames, row?.t ?? frames.at(-1)?.t),
        row?.verdicts.filter(({ finish }) => finish).map(({ finish }) => photoFinish(finish)),
      ),
      el(
        "div",
        {},
        actions(game, timeline, row, correct),
        el("div", { className: "timeline", role: "group", "aria-label": "Timeline" }, entries),
      ),
    ),
  );
}

function photoFinish({ pair_appeared: appeared, pair_covered: covered, arrivals, moved, text }) {
  const hands = Object.entries(arrivals).map(([name, t]) => [t, `${name}'s hand arrives`]);
  const moments = [
    [appeared, "The pair appears"],
    [covered, "The pair is covered"],
    ...hands,
    [moved, "The eggplant moves"],
  ];
  const rows = moments
    .filter(([t]) => t !== null)
    .sort(([a], [b]) => a - b)
    .map(([t, what]) => el("li", {}, el("time", {}, signedTime(t - moved)), what));
  return el("section", { className: "finish", "aria-label": "Photo finish" }, el("ol", {}, rows), el("p", {}, text));
}

function actions(game, timeline, row, correct) {
  const done = (route, details) =>
    trying(async () => {
      await correct(route, details);
      closeSheet();
    });
  const standing = row && !row.struck;
  const verdict = row?.verdicts[0]?.id;
  const keep = trying(async () => {
    await request("POST", "history/{game}/keep", { path: { game: game.stored }, body: { verdict, keep: true } });
    say("Kept. It is in History.", "good");
  });
  return el(
    "div",
    {},
    el(
      "div",
      { className: "row", role: "group", "aria-label": "Overrule" },
      standing && row.overrulings.map((label, index) => button(label, done("log/{event}/overrule", { index }), "main")),
      standing && Object.keys(row.values).length > 0 && button("Change", () => openChange(timeline, row, correct)),
      standing && button("It never happened", done("log/{event}/delete")),
      button("Add what was missed", () => openInsert(timeline, row, correct)),
      verdict &&
        game.stored && [
          button("Keep clip", keep),
          button(
            "Download clip",
            trying(() => download("history/{game}/clip.webp", { path: { game: game.stored }, query: { verdict } })),
          ),
        ],
    ),
    el(
      "p",
      { className: "note" },
      "Clips are cropped to the table, and dropped when the next game starts unless you keep them.",
    ),
  );
}

// A drop-down for each field of a kind of event, and a function that reads them.
function valueFields({ kinds, options }, label, values = {}) {
  const inputs = Object.entries(kinds[label].fields).map(([name, optional]) => {
    const empty = optional ? [["", name === "player" ? "Nobody: a tie" : "Not known"]] : [];
    return [
      name,
      select(
        [...options[name].map((one) => [one, one]), ...empty],
        name in values ? (values[name] ?? "") : options[name][0],
      ),
    ];
  });
  return [
    inputs.map(([name, input]) => field(FIELDS[name], input)),
    () => Object.fromEntries(inputs.map(([name, input]) => [name, input.value || null])),
  ];
}

function openChange(timeline, row, correct) {
  const [fields, read] = valueFields(timeline, row.label, row.values);
  openSheet(
    "change",
    row.label,
    form("Save", () => correct("log/{event}/change", { values: read() }), fields),
  );
}

function openInsert(timeline, row, correct) {
  const labels = Object.keys(timeline.kinds).filter((label) => timeline.kinds[label].insertable);
  const details = el("div");
  const when = select(
    { now: "Just now", ...(row && { before: "Just before this moment", after: "Just after this moment" }) },
    "now",
  );
  const kind = select(
    labels.map((label) => [label, label]),
    labels[0],
    { onchange: showFields },
  );
  let read;
  function showFields() {
    const [fields, reader] = valueFields(timeline, kind.value);
    read = reader;
    details.replaceChildren(...fields);
  }
  const moment = () => ({ before: Math.max(row?.t - 0.45, 0.001), after: row?.t + 0.01 })[when.value];
  showFields();
  openSheet(
    "insert",
    "What was missed?",
    form(
      "Add it",
      () => correct("log/insert", { label: kind.value, values: read(), t: moment() }),
      field("What", kind),
      details,
      field("When", when),
    ),
  );
}
