// The bar of buttons that are always at hand: along the top, or along the foot of a phone.

import { isListening } from "../devices/microphone.js";
import { openCounts } from "../disputes/counts.js";
import { openDispute, openLastMinute } from "../disputes/dispute.js";
import { request } from "../shared/api.js";
import { button, byId, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openMore } from "./menu.js";
import { gameNow, stateNow } from "./state.js";
import { isMuted, needsTap, setMuted } from "./voice.js";

export const togglePause = trying(() => {
  const { number, paused } = gameNow();
  return request("POST", "pause", { body: { game: number, paused: !paused }, repeat: true });
});

const undo = trying(async () => {
  const { number, revision } = gameNow();
  const { undone } = await request("POST", "log/undo", { body: { game: number, revision } });
  toast(undone);
});

const count = trying(() => openCounts(gameNow()));

const dispute = trying(() => {
  const { game } = stateNow();
  return game ? openDispute(game) : openLastMinute();
});

export function showBar() {
  const { game, watching, camera } = stateNow();
  const title = game?.title ?? "cardref";
  byId("title").textContent = camera.simulated ? t("play.simulated", { title }) : title;
  document.addEventListener("click", showBar); // any tap turns the sound on
  const shown = [game?.over, game?.paused, game?.undoable, watching, isMuted(), needsTap(), isListening()];
  // Those that come and go, or change their words, are at the free end, so that the others keep their places.
  update(byId("menu"), shown, () => [
    isListening() && el("span", { role: "img", "aria-label": t("play.listening") }, icon("microphone")),
    soundButton(),
    game && !game.over && pauseButton(game),
    game && undoButton(game),
    game && button([icon("cards"), t("play.counts")], count, "grown-up"),
    button([icon("more"), t("play.more")], trying(openMore)),
    (game || watching) && button([icon("replay"), t("play.dispute")], dispute, "main"),
  ]);
}

/** @param {Api["Game"]} game */
function pauseButton({ paused }) {
  return button(paused ? [icon("play"), t("play.go-on")] : [icon("pause"), t("play.pause")], togglePause);
}

/** @param {Api["Game"]} game */
function undoButton({ undoable }) {
  return Object.assign(button([icon("undo"), t("shared.undo")], undo, "grown-up once"), { disabled: !undoable });
}

function soundButton() {
  if (isMuted()) return button([icon("muted"), t("play.unmute")], () => setMuted(false));
  // Only a screen that has joined a game untouched is silent, and only then is there anything to ask for.
  if (needsTap() && stateNow().game) return button([icon("muted"), t("play.tap-for-sound")], () => setMuted(false));
  return button([icon("sound"), t("play.mute")], () => setMuted(true));
}
