// @ts-nocheck
// Choosing the camera, and the running check of its view.

import { request, url } from "../shared/api.js";
import { el, field, select, update } from "../shared/dom.js";
import { showCamera } from "../shared/live.js";
import { liveMarks } from "../shared/marks.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";

const CHECK_MS = 1500;

// `playing` gives the game and deck to check for; `found` is told the piles in view.
export async function cameraPanel(playing, found = () => {}) {
  const [camera, link] = await Promise.all([request("GET", "camera"), request("GET", "link")]);
  const advice = el("div", { className: "advice", role: "status" });
  const phone = el(
    "div",
    { className: "joining", hidden: camera.name !== camera.phone },
    link.camera
      ? [
          el("img", { src: url("link.svg", { query: { to: "camera" } }), alt: "QR code of the camera's link" }),
          el(
            "p",
            {},
            "Scan this with the phone, or ",
            el("a", { href: link.camera, target: "_blank" }, "open it here"),
            ". Browsers lend their camera only over HTTPS, and this computer made its own certificate. So the phone warns you once: choose Advanced or Show Details, then go on.",
          ),
        ]
      : el("p", {}, "HTTPS could not be set up, and a phone's camera needs it. The computer's terminal says why."),
  );
  const onchange = trying(async () => {
    await request("PUT", "camera", { body: { name: names.value, mirrored: mirrored.checked } });
    phone.hidden = names.value !== camera.phone;
  });
  const names = select(
    camera.names.map((name) => [name, camera.labels[name]]),
    camera.name,
    { onchange },
  );
  const mirrored = el("input", { type: "checkbox", checked: camera.mirrored, onchange });
  const panel = el("div", { className: "stack" }, advice, field("Camera", names), phone, field("Mirrored", mirrored));

  async function check() {
    if (!panel.closest("dialog")?.open) return;
    const result = await request("GET", "camera/check", { query: playing() }).catch(() => null);
    if (result) {
      update(advice, [result.advice, result.granted], () => [
        result.advice.map((line) => el("p", { "data-tone": "doubt" }, line)),
        el(
          "small",
          {},
          `${result.granted}.${result.piles.length > 0 && result.advice.length === 0 ? " The view is good." : ""}`,
        ),
      ]);
      found(result.piles);
    }
    setTimeout(check, CHECK_MS);
  }
  setTimeout(check, 100);
  return panel;
}

export async function openCamera(game) {
  const { deck } = await request("GET", "setup");
  const panel = await cameraPanel(() => ({ game: game?.id ?? "emojinks-one", deck: deck ?? "own-emojinks" }));
  const marks = liveMarks();
  const view = el("div", {}, el("div", { className: "plan" }, showCamera(), marks.canvas), marks.caption);
  openSheet("wide", "Camera", el("div", { className: "two-columns" }, view, panel));
}
