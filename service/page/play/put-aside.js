// The way back to a game that has been put aside for something else.

import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const resume = trying(async () => {
  await request("POST", "resume");
  closeSheet();
});

/** @type {Api["Game"] | null} */
let shown = null;

/** @param {Api["Screen"]} state */
export function offerWayBack({ game, unfinished }) {
  const wasReplaced = shown && !shown.over && !shown.recording && shown.number !== game?.number;
  if (wasReplaced && unfinished)
    toast(t("play.put-aside", { game: unfinished.title }), { tone: "doubt", undo: resume });
  shown = game;
}

/** @param {Api["Unfinished"]} unfinished */
export function resumeButton({ title, players }) {
  const words = el("span", {}, el("b", {}, t("play.resume", { game: title })), el("small", {}, players.join(", ")));
  return button([icon("play"), words], resume, "resume");
}
