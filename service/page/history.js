// Past games, each player's record, and the grown-up lock.

import { download, request } from "./api.js";
import { button, clockTime, el, field } from "./dom.js";
import { closeSheet, form, openSheet, trying } from "./sheet.js";

const cells = (tag, values) => el("tr", {}, values.map((value) => el(tag, {}, String(value))));
const dated = (game) => `${new Date(game.begun).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} · ${game.title}`;

export async function openHistory(current) {
  const { games, players, locked } = await request("GET", "history");
  const result = (game) => (game.winners.length > 0 ? `Won by ${game.winners.join(" and ")}` : "Unfinished");
  openSheet(
    "history", "History",
    players.length > 0 && el("table", {}, cells("th", ["Player", "Won", "Played"]), players.map(({ name, won, played }) => cells("td", [name, won, played]))),
    games.length === 0 && el("p", { className: "note" }, "No games are stored yet."),
    el("div", { className: "timeline" }, games.map((game) => el(
      "button", { type: "button", onclick: trying(() => openGame(game, current)) },
      el("span", {}, el("b", {}, result(game)), el("small", {}, `${dated(game)} · ${game.players.join(", ")}`)),
    ))),
    el("p", { className: "note" }, "Logs stay on this computer. Clips are dropped when the next game starts, unless kept."),
    button(locked ? "Change the grown-up lock" : "Set a grown-up lock", openLock),
  );
}

async function openGame(game, current) {
  const path = `history/${game.id}`;
  const { verdicts, kept } = await request("GET", path);
  const keep = (verdict, wanted) => trying(async () => {
    await request("POST", `${path}/keep`, { verdict, keep: wanted });
    await openGame(game, current);
  });
  const rows = verdicts.map(({ id, t, text, kind }) => {
    const isKept = kept.includes(id);
    const clip = isKept || (game.id === current?.stored && kind !== "standings");
    return el(
      "div", { className: "row" }, el("time", {}, clockTime(t - game.began)), el("span", {}, text),
      clip && [button("Clip", trying(() => download(`${path}/clip.webp`, { verdict: id }))), button(isKept ? "Drop" : "Keep", keep(id, !isKept))],
    );
  });
  const reopen = trying(async () => {
    await request("POST", `${path}/reopen`);
    closeSheet();
  });
  openSheet(
    "history", dated(game),
    el("div", { className: "row" }, button("Download the log", trying(() => download(`${path}/log.json`))), game.id !== current?.stored && button("Reopen, to correct or play on", reopen)),
    el("div", { className: "timeline" }, rows),
  );
}

function openLock() {
  const pin = el("input", { type: "password", inputMode: "numeric", pattern: "[0-9]{4,12}", autocomplete: "off" });
  const about = "With a PIN of 4 to 12 digits, corrections, showing the answer and history are for grown-ups. Leave it empty for no lock.";
  openSheet("lock", "Grown-up lock", form("Save", () => request("PUT", "lock", { pin: pin.value || null }), el("p", { className: "note" }, about), field("New PIN", pin)));
}
