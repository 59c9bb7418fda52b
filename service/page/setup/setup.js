// Setting a game up: a picture of each game, and then the table with its players.

import { cameraPanel } from "../devices/cameras.js";
import { openCounts } from "../disputes/counts.js";
import { rulesCard } from "../play/how-to-play.js";
import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backTo, closeSheet, openSheet, sheet, sheetIs } from "../shared/sheet.js";
import { recalled, remember } from "../shared/storage.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { choices } from "./choices.js";
import { Draft } from "./draft.js";
import { gamePicture, gameTiles } from "./games.js";
import { tableScreen } from "./table.js";

/** @typedef {{ draft: Draft, games: Api["GameChoice"][], state: Api["Screen"] }} Setup */

/** @type {{ draft: Draft, basis: string } | undefined} It outlasts Close, until any screen starts another game. */
let kept;

const TYPED_NAMES = "typed-names";

/** The names outlast a reload too, since they are the slowest to enter again. */
function keepNames() {
  if (!kept || !sheetIs("setting-up")) return;
  const names = kept.draft.players.map(({ name }) => name).filter(Boolean);
  remember(TYPED_NAMES, JSON.stringify({ basis: kept.basis, names }));
}
for (const change of ["input", "click"]) sheet.addEventListener(change, keepNames);

/** @param {{ id: string }} [taught] A deck to play with. The first screen is then that of a game for it. */
export async function openSetup(taught) {
  const [games, decks, last, state] = await Promise.all([
    request("GET", "games"),
    request("GET", "decks"),
    request("GET", "setup"),
    request("GET", "state"),
  ]);
  const basis = JSON.stringify(last);
  if (kept?.basis !== basis) {
    kept = { basis, draft: new Draft(games, decks, last.game ? /** @type {Api["NewGame"]} */ (last) : undefined) };
    const typed = JSON.parse(recalled(TYPED_NAMES) || "null");
    if (typed?.basis === basis) kept.draft.setNames(typed.names);
  }
  const { draft } = kept;
  draft.decks = decks;
  const setup = { draft, games, state };
  const deck = decks.find(({ id }) => id === taught?.id);
  const game = [draft.game, ...games].find(({ id }) => deck?.games.includes(id));
  if (!deck || !game) return showGames(setup);
  draft.chooseDeck(deck.id);
  return chooseGame(setup, game);
}

/**
 * @param {string} title
 * @param {(() => unknown) | null} back
 * @param {...Child} content
 */
function showScreen(title, back, ...content) {
  openSheet("wide setting-up", title, content);
  if (back) backTo(back);
  sheet.scrollTop = 0;
}

/** @param {Api["Screen"]} state */
const runningTitle = ({ game }) => (game && !game.over ? game.title : undefined);

const resume = trying(async () => {
  await request("POST", "resume");
  closeSheet();
});

/** @param {Setup} setup */
function showGames(setup) {
  const { unfinished } = setup.state;
  const wayBack =
    unfinished &&
    el(
      "div",
      { className: "labelled notice", "data-tone": "doubt" },
      el("span", {}, t("setup.unfinished", { game: unfinished.title, players: unfinished.players })),
      button([icon("undo"), t("setup.go-back")], resume),
    );
  const tiles = gameTiles(setup.games, (game) => chooseGame(setup, game));
  showScreen(t("setup.which-game"), null, wayBack, tiles);
}

/**
 * @param {Setup} setup
 * @param {Api["GameChoice"]} game
 */
function chooseGame(setup, game) {
  setup.draft.chooseGame(game);
  showTable(setup);
}

/** @param {Setup} setup */
function showTable(setup) {
  const { draft, games, state } = setup;
  const rules = el("div", { className: "rules-part" }, gamePicture(games, draft.game), rulesCard(draft.game));
  /** @type {(title: string, content: Child) => void} */
  function showAside(title, content) {
    const back = () => showTable(setup);
    const done = el("div", { className: "setup-foot" }, button(t("setup.done"), back, "main big"));
    showScreen(title, back, content, done);
  }
  const go = {
    start: () => start(setup),
    choices: () => showAside(t("setup.choices"), choices(draft)),
    rules: () => showAside(t("setup.how-to-play"), rules),
    camera: async () => showAside(t("setup.camera"), await cameraPanel(() => draft.playing)),
  };
  showScreen(draft.game.title, () => showGames(setup), tableScreen(draft, go, runningTitle(state)));
}

/** @param {Setup} setup */
async function start({ draft }) {
  draft.isStarting = true;
  const { game } = await request("POST", "game", { body: draft.newGame }).finally(() => (draft.isStarting = false));
  kept = undefined;
  remember(TYPED_NAMES, "");
  if (game && draft.isUnderWay) openCounts(game);
  else closeSheet();
}
