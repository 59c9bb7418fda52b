// Choosing the camera, and the running check of its view.

import { request, url } from "../shared/api.js";
import { toggle } from "../shared/controls.js";
import { el, field, select, update } from "../shared/dom.js";
import { showCamera } from "../shared/live.js";
import { liveMarks } from "../shared/marks.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const CHECK_MS = 1500;

/** @param {string | null} link For another device, if one can get in. */
function phoneInvitation(link) {
  const here = isSecureContext ? `camera.html${location.search}` : link;
  return [
    link && el("img", { src: url("link.svg", { query: { to: "camera" } }), alt: t("devices.camera-code") }),
    el(
      "div",
      { className: "stack" },
      el("p", {}, link ? t("devices.scan-with-the-phone") : t("devices.this-computer-only")),
      here && el("a", { className: "button", href: here, target: "_blank" }, t("devices.use-this-camera")),
    ),
  ];
}

/**
 * @param {Api["Cameras"]} camera What the referee uses. It is shown again if a change is refused.
 * @param {string | null} link
 * @param {Api["Screen"]} state
 */
function cameraChoices(camera, link, { game, unfinished }) {
  const isUnderWay = unfinished || (game && !game.over && !game.recording); // only then does a change need the PIN
  const label = (/** @type {string} */ text) => el("span", { className: isUnderWay ? "grown-up" : "" }, text);
  const choose = trying(async (/** @type {Partial<Api["ChosenCamera"]>} */ change) => {
    try {
      camera = await request("PUT", "camera", { body: { name: camera.name, mirrored: camera.mirrored, ...change } });
    } finally {
      names.value = camera.name;
      for (const input of mirrored.querySelectorAll("input")) input.checked = camera.mirrored;
      phone.hidden = camera.name !== camera.phone;
    }
  });
  const options = camera.names.map((name) => [name, camera.labels[name]]);
  const names = select(options, camera.name, { onchange: () => choose({ name: names.value }) });
  const mirrored = toggle(label(t("devices.mirrored")), camera.mirrored, (isOn) => choose({ mirrored: isOn }));
  const phone = el("div", { className: "joining", hidden: camera.name !== camera.phone }, phoneInvitation(link));
  return [field(label(t("devices.camera")), names), phone, mirrored];
}

/** @typedef {() => { game?: string, deck?: string }} Playing What to check the view for. */

/**
 * What is wrong with the view, kept up to date while its sheet is open.
 * @param {Playing} playing
 * @param {boolean} isDetailed It also gives the picture's size and rate.
 */
export function viewAdvice(playing, isDetailed = false) {
  const advice = el("div", { className: "advice", role: "status" });

  async function check() {
    if (!advice.closest("dialog")?.open) return;
    const result = await request("GET", "camera/check", { query: playing() }).catch(() => null);
    if (result) {
      const { granted, good } = result;
      const details = isDetailed && (good ? t("devices.view-is-good", { granted }) : granted);
      update(advice, [result.advice, details], () => [
        result.advice.map((line) => el("p", { "data-tone": "doubt" }, line)),
        details && el("small", {}, details),
      ]);
    }
    setTimeout(check, CHECK_MS);
  }
  setTimeout(check, 100);
  return advice;
}

/**
 * The live picture, beside the choice of camera and the check of its view.
 * @param {Playing} playing
 */
export async function cameraPanel(playing) {
  const [camera, link, state] = await Promise.all([
    request("GET", "camera"),
    request("GET", "link"),
    request("GET", "state"),
  ]);
  const marks = liveMarks();
  return el(
    "div",
    { className: "two-columns" },
    el("div", {}, el("div", { className: "plan" }, showCamera(), marks.canvas), marks.caption),
    el("div", { className: "stack" }, viewAdvice(playing, true), cameraChoices(camera, link.camera, state)),
  );
}

/** @param {{ id: string } | null} game */
export async function openCamera(game) {
  /** @type {{ deck?: string | null }} */
  const { deck } = await request("GET", "setup");
  const panel = await cameraPanel(() => ({ game: game?.id, deck: deck ?? undefined }));
  openSheet("wide", t("devices.camera"), panel);
}
