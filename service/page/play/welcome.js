// The first screen, for as long as no game is on the table.

import { videoSign } from "../recordings/progress.js";
import { languageSwitch } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { openTeaching } from "../teach/begin.js";
import { entry, photoEntry, practiceEntry, setUp, videoEntry, watchEntry } from "./menu.js";
import { resumeButton } from "./put-aside.js";

/** @param {Api["Screen"]["mode"]} mode */
function greeting(mode) {
  if (mode === "watching") return [t("play.watching"), t("play.watching-means")];
  if (mode === "practising") return [t("play.practising"), t("play.practising-means")];
  return [t("play.welcome"), t("play.point-the-camera")];
}

/** @param {Api["Screen"]} state */
export function welcome({ mode, unfinished }) {
  const [title, advice] = greeting(mode);
  return [
    el(
      "div",
      { className: "hello" },
      el("img", { src: "icon.svg", alt: "" }),
      el("h2", {}, title),
      el("p", {}, advice),
      button([icon("people"), t("play.set-up")], setUp, "main big"),
      unfinished && resumeButton(unfinished),
      videoSign,
    ),
    el(
      "div",
      { className: "other-ways" },
      el(
        "div",
        { className: "ways" },
        practiceEntry(),
        mode !== "watching" && watchEntry(),
        entry("cards", t("play.teach"), openTeaching, "grown-up"),
        photoEntry(),
        videoEntry(),
      ),
      languageSwitch(),
    ),
  ];
}
