// Rounds on real cards, under the referee's camera.

/** @import { Attempt, Stage } from "./types" */

import { request, url } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { button, el, report, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { follow, showCamera } from "../shared/live.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { exported } from "./keeper.js";
import { UNNAMED } from "./records.js";
import { round } from "./round.js";
import { awaited } from "./timing.js";
import { inSeconds } from "./titles.js";

const SAME_SYMBOL = 0.8; // of the answer's radius, within which a spot is the answer again

/** Resolves to whether the camera now watches for practice. A game under way is put aside only if people agree. */
export async function takeCamera() {
  const { game } = await request("GET", "state");
  if (game && !game.over) {
    const question = t("practice.put-game-aside", { game: game.title });
    if (!(await isSure(question, t("practice.leave-the-game"), t("practice.put-it-aside")))) return false;
  }
  await request("POST", "practice/camera", { repeat: true });
  return true;
}

/** The way back to a game that was put aside. It stays empty while there is none. */
export function wayBack() {
  const place = el("div", { className: "way-back" });
  const resume = trying(async () => {
    const { game } = await request("GET", "state");
    if (!game || game.over) await request("POST", "resume"); // unless another screen has been quicker
    location.assign(`./${location.search}`);
  });
  /** @param {Answer<"GET", "state">} state */
  function show({ game, unfinished }) {
    if (game || !unfinished) return;
    const waiting = el("p", {}, t("practice.game-waits", { game: unfinished.title }));
    place.append(waiting, button([icon("undo"), t("practice.back-to-the-game")], resume));
  }
  if (!exported) request("GET", "state").then(show, () => {}); // the main screen offers it too
  return place;
}

/** @param {Api["ShownPair"]} pair */
const cardsOf = ({ id, spots, answers }) =>
  answers.map((answer, side) => {
    const [x, y, across, down] = answer;
    const others = spots[side].filter((at) => Math.hypot((at[0] - x) / across, (at[1] - y) / down) > SAME_SYMBOL);
    const src = url("practice/camera/{number}/{index}.jpg", { path: { number: id, index: side } });
    return {
      photo: el("img", { src, alt: "", draggable: false }),
      spots: [...others, answer]
        .sort((a, b) => a[0] - b[0])
        .map((at, index) => ({
          name: UNNAMED,
          label: t("practice.spot", { card: side + 1, symbol: index + 1 }),
          at,
          isRight: at === answer,
        })),
    };
  });

/** @type {(attempt: Attempt, picture: string) => Child} */
function lastPair({ found, seconds }, picture) {
  const time = inSeconds(seconds, 2);
  return el(
    "div",
    { className: "last-pair", "data-tone": found ? "good" : "doubt", role: "status" },
    el("img", { className: "symbol", src: picture, alt: t("practice.shared-symbol") }),
    el("p", {}, found ? t("practice.right-in", { time }) : t("practice.it-was-this", { time })),
  );
}

/** An exported site has no cameras, and so lacks their script. */
const chooseCamera = trying(async () => (await import("../devices/cameras.js")).openCamera(null));

/**
 * @param {Answer<"GET", "state">["camera"]} camera
 * @param {string} task
 */
function cameraView({ trouble, size }, task) {
  const choosing = button([icon("camera"), t("practice.choose-camera")], chooseCamera, trouble ? "main big" : "");
  if (trouble)
    return [el("p", {}, t("practice.needs-camera")), size && el("p", { className: "note" }, trouble), choosing];
  return [el("p", {}, task), size && showCamera(), choosing];
}

/**
 * It ends if the table turns to something else.
 * @param {Stage} stage
 */
export async function* realPairs(stage) {
  /** @type {Answer<"GET", "state"> | undefined} */
  let state;
  let news = awaited();
  const stop = follow((latest) => {
    state = latest;
    report();
    news.resolve();
    news = awaited();
  }, report);
  stage.ended.then(stop).then(() => report());

  /** @param {number} id */
  async function gone(id) {
    while (state?.practice?.id === id) await news.promise;
  }

  /** @type {Child} */
  let told;
  /** @type {number | undefined} */
  let played;
  while (true) {
    const task = told ? t("practice.lay-two-more") : t("practice.lay-two-cards");
    const view = el("div", { className: "waiting" });
    const waiting = el("div", { className: "waiting" }, told, view, wayBack());
    stage.table.replaceChildren(waiting);
    while (!state?.practice || state.practice.id === played) {
      if (state && state.mode !== "practising") return toast(t("practice.table-taken"), { tone: "doubt" });
      const camera = state?.camera;
      update(view, camera, () => camera && cameraView(camera, task));
      await news.promise;
    }
    const pair = state.practice;
    const attempt = await round(stage, pair.symbol, cardsOf(pair), gone(pair.id));
    played = pair.id;
    told = lastPair(attempt, pair.picture);
    yield attempt;
  }
}
