// Past games, and each player's record.

import { recordingButtons } from "../recordings/stored.js";
import { download, fileOf, request } from "../shared/api.js";
import { toggle } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backTo, closeSheet, openSheet, sheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openLock } from "./lock.js";
import { dateOf, resultOf, storyView } from "./story.js";

/** @type {Map<string, Promise<string>>} The clips that have been fetched while the sheet has been open. */
const fetched = new Map();

sheet.addEventListener("close", () => {
  for (const address of fetched.values()) address.then(URL.revokeObjectURL, () => {});
  fetched.clear();
});

export async function openHistory() {
  const { games, players, locked, keeps_races: keepsRaces } = await request("GET", "history");
  const setKeeping = trying((/** @type {boolean} */ isOn) =>
    request("PUT", "keeping", { body: { keeps_races: isOn }, repeat: true }),
  );
  openSheet(
    "history",
    t("history.title"),
    records(players),
    games.length === 0 && el("p", { className: "history-empty" }, icon("trophy"), t("history.empty")),
    el("div", { className: "history-games" }, games.map(gameButton)),
    el(
      "div",
      { className: "history-settings" },
      toggle(t("history.keep-races"), keepsRaces, setKeeping),
      el("p", { className: "note" }, t("history.stays-here")),
      button([icon("lock"), locked ? t("history.change-lock") : t("history.set-lock")], () => {
        openLock(locked);
        backTo(trying(openHistory));
      }),
    ),
  );
}

/** @param {Api["PlayerRecord"][]} players */
function records(players) {
  const rows = [...players]
    .sort((a, b) => b.won - a.won)
    .map(({ name, won, played }) =>
      el("li", {}, el("b", {}, name), el("span", {}, icon("trophy"), t("history.record", { won, played }))),
    );
  return rows.length > 0 && el("ul", { className: "history-records", "aria-label": t("history.records") }, rows);
}

/** @param {Api["PastGame"]} game */
function gameButton({ id, title, begun, players, winners, over }) {
  const label = [
    el("span", { "data-tone": winners.length > 0 ? "win" : "doubt" }, icon(winners.length > 0 ? "trophy" : "flag")),
    el(
      "span",
      {},
      el("b", {}, resultOf(winners, over)),
      el("small", {}, `${title} · ${dateOf(begun)}`),
      el("small", {}, players.join(", ")),
    ),
    icon("next"),
  ];
  return button(
    label,
    trying(() => openStory(id)),
  );
}

/**
 * The page of one stored game.
 * @param {number} game
 */
export async function openStory(game) {
  const path = { game };
  const story = await request("GET", "history/{game}/story", { path });
  const onTable = (await request("GET", "state")).game;
  const reopen = trying(async () => {
    await request("POST", "history/{game}/reopen", { path });
    closeSheet(); // the main screen offers the way back to a game that this has put aside
  });
  openSheet(
    "history wide",
    story.title,
    storyView(story, {
      clip: (verdict) => clipAddress(game, verdict),
      actions: (moment) => keepButton(game, moment),
      answering: button(t("history.answer"), onTable?.stored === game ? closeSheet : reopen, "main"),
    }),
    el(
      "div",
      { className: "row history-actions" },
      onTable?.stored !== game &&
        button([icon("replay"), story.over || story.recording ? t("history.reopen") : t("history.play-on")], reopen),
      story.recording && recordingButtons(story, openStory),
      button(
        [icon("download"), t("history.download-log")],
        trying(() => download("history/{game}/log.json", { path })),
      ),
    ),
  );
  backTo(trying(openHistory));
}

/**
 * @param {number} game
 * @param {string} verdict
 */
function clipAddress(game, verdict) {
  const key = `${game} ${verdict}`;
  const address =
    fetched.get(key) ??
    fileOf("history/{game}/clip.mp4", { path: { game }, query: { verdict } }).then(URL.createObjectURL);
  fetched.set(key, address);
  return address;
}

/**
 * @param {number} game
 * @param {Api["Moment"]} moment
 */
function keepButton(game, { verdict, kept }) {
  /** @param {boolean} keep */
  async function set(keep) {
    await request("POST", "history/{game}/keep", { path: { game }, body: { verdict, keep }, repeat: true });
    const scrolled = sheet.scrollTop;
    await openStory(game);
    sheet.scrollTop = scrolled;
  }
  const keep = trying(async () => {
    await set(true);
    toast(t("history.clip-kept"));
  });
  const drop = trying(async () => {
    await set(false);
    toast(t("history.clip-dropped"), { undo: keep });
  });
  return kept ? button([icon("trash"), t("history.drop")], drop) : button([icon("star"), t("history.keep")], keep);
}
