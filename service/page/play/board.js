// The main screen: what just happened, the scores, what may be chosen, and the table.

import { button, byId, el, svg, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { showBanner } from "./banner.js";
import { togglePause } from "./bar.js";
import { showChoices } from "./choices.js";
import { showScores } from "./scores.js";
import { welcome } from "./welcome.js";

const RINGS_HIGH = 11; // rings round a symbol that would fill the picture's height

/** @param {Api["Screen"]} state */
export function showBoard(state) {
  const { game, camera, mode, unfinished } = state;
  byId("board").dataset.showing = game ? "game" : "welcome";
  update(byId("welcome"), [mode, !game && unfinished], () => !game && welcome(state));
  update(byId("paused"), game?.paused, () => game?.paused && pauseNotice());
  update(byId("notes"), game?.notes, () => game?.notes.map((note) => el("p", {}, note)));
  byId("table").hidden = Boolean(game?.recording);
  showBanner(game);
  showScores(game);
  showChoices(game);
  if (camera.size) showMarks(game?.news.headline?.verdict.points ?? [], camera.size);
}

const pauseNotice = () => [
  icon("pause"),
  el("p", {}, el("b", {}, t("play.paused")), " ", t("play.paused-means")),
  button([icon("play"), t("play.go-on")], togglePause, "main"),
];

/**
 * @param {number[][]} points
 * @param {number[]} size
 */
function showMarks(points, [width, height]) {
  byId("table").style.aspectRatio = `${width} / ${height}`;
  byId("marks").setAttribute("viewBox", `0 0 ${width} ${height}`);
  update(byId("marks"), [points, height], () =>
    points.map(([cx, cy]) => svg("circle", { cx, cy, r: height / RINGS_HIGH / 2 })),
  );
}
