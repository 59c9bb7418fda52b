// @ts-nocheck
// Past games, each player's record, and the grown-up lock.

import { download, request } from "../shared/api.js";
import { button, el, field } from "../shared/dom.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { clockTime } from "../shared/times.js";
import { form, trying } from "../shared/trying.js";

const cells = (tag, values) =>
  el(
    "tr",
    {},
    values.map((value) => el(tag, {}, String(value))),
  );
const dated = (game) =>
  `${new Date(game.begun).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} · ${game.title}`;

export async function openHistory(current) {
  const { games, players, locked } = await request("GET", "history");
  const result = (game) => (game.winners.length > 0 ? `Won by ${game.winners.join(" and ")}` : "Unfinished");
  openSheet(
    "history",
    "History",
    players.length > 0 &&
      el(
        "table",
        {},
        cells("th", ["Player", "Won", "Played"]),
        players.map(({ name, won, played }) => cells("td", [name, won, played])),
      ),
    games.length === 0 && el("p", { className: "note" }, "No games are stored yet."),
    el(
      "div",
      { className: "timeline" },
      games.map((game) =>
        el(
          "button",
          { type: "button", onclick: trying(() => openGame(game, current)) },
          el("span", {}, el("b", {}, result(game)), el("small", {}, `${dated(game)} · ${game.players.join(", ")}`)),
        ),
      ),
    ),
    el(
      "p",
      { className: "note" },
      "Logs stay on this computer. Clips are dropped when the next game starts, unless kept.",
    ),
    button(locked ? "Change the grown-up lock" : "Set a grown-up lock", openLock),
  );
}

async function openGame(game, current) {
  const path = { game: game.id };
  const { verdicts, kept } = await request("GET", "history/{game}", { path });
  const keep = (verdict, wanted) =>
    trying(async () => {
      await request("POST", "history/{game}/keep", { path, body: { verdict, keep: wanted }, repeat: true });
      await openGame(game, current);
    });
  const rows = verdicts.map(({ id, t, text, kind }) => {
    const isKept = kept.includes(id);
    const clip = isKept || (game.id === current?.stored && kind !== "standings");
    return el(
      "div",
      { className: "row" },
      el("time", {}, clockTime(t - game.began)),
      el("span", {}, text),
      clip && [
        button(
          "Clip",
          trying(() => download("history/{game}/clip.webp", { path, query: { verdict: id } })),
        ),
        button(isKept ? "Drop" : "Keep", keep(id, !isKept)),
      ],
    );
  });
  const reopen = trying(async () => {
    await request("POST", "history/{game}/reopen", { path });
    closeSheet();
  });
  openSheet(
    "history",
    dated(game),
    el(
      "div",
      { className: "row" },
      button(
        "Download the log",
        trying(() => download("history/{game}/log.json", { path })),
      ),
      game.id !== current?.stored && button("Reopen, to correct or play on", reopen),
    ),
    el("div", { className: "timeline" }, rows),
  );
}

function openLock() {
  const pin = el("input", { type: "password", inputMode: "numeric", pattern: "[0-9]{4,12}", autocomplete: "off" });
  const about =
    "With a PIN of 4 to 12 digits, corrections, showing the answer and history are for grown-ups. Leave it empty for no lock.";
  openSheet(
    "lock",
    "Grown-up lock",
    form(
      "Save",
      () => request("PUT", "lock", { body: { pin: pin.value || null } }),
      el("p", { className: "note" }, about),
      field("New PIN", pin),
    ),
  );
}
