// Sends this device's camera to the referee, each frame stamped with when it was taken.

import { request } from "../shared/api.js";
import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { sentenceFor } from "../shared/trouble.js";
import { t } from "../shared/words.js";

const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 30 } };
const LONGER_PX = 1280;
const QUALITY = 0.8;
const MOST_UNDER_WAY = 3; // past this, frames are skipped, so that a slow network adds no delay
const SILENCE_MS = 2000; // without a frame, or without an answer, after which something is wrong
const PATROL_MS = 500;

const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
const canvas = document.createElement("canvas");

/** @type {MediaStreamTrack | undefined} */
let track;
let nextFrame = 0;
let underWay = 0;
let filmedAt = 0;
let answeredAt = 0;
let refusal = ""; // why the referee did not take the latest frame
let stopped = ""; // why there are no frames

/**
 * @param {string} text
 * @param {Tone} tone
 */
function report(text, tone) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  status.dataset.tone = tone;
}

/** Not by `toBlob`, which Chrome leaves for idle time: on a busy phone, up to four seconds later. */
function currentFrame() {
  const scale = Math.min(LONGER_PX / Math.max(video.videoWidth, video.videoHeight), 1);
  Object.assign(canvas, { width: video.videoWidth * scale, height: video.videoHeight * scale });
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  const text = atob(canvas.toDataURL("image/jpeg", QUALITY).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes]);
}

/**
 * @param {number} now
 * @param {VideoFrameCallbackMetadata} frame
 */
async function send(now, { captureTime = now }) {
  nextFrame = video.requestVideoFrameCallback(send);
  if (track?.readyState !== "live" || track.muted) return; // some browsers go on with black frames
  filmedAt = performance.now();
  stopped = "";
  if (underWay >= MOST_UNDER_WAY) return;
  underWay += 1;
  try {
    await request("POST", "camera/frame", { query: { t: captureTime / 1000 }, body: currentFrame() });
    refusal = "";
  } catch (error) {
    refusal = sentenceFor(error);
  }
  answeredAt = performance.now();
  underWay -= 1;
}

async function openCamera() {
  track?.stop();
  const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
  [track] = stream.getVideoTracks();
  video.srcObject = stream;
  video.cancelVideoFrameCallback(nextFrame);
  nextFrame = video.requestVideoFrameCallback(send);
  await video.play();
}

/** @param {unknown} error */
function explained(error) {
  if (!isSecureContext) return t("devices.camera-needs-https");
  return error instanceof DOMException ? t("devices.camera-did-not-start") : sentenceFor(error);
}

/** Sleep, a call or another app can end the track or freeze it, so this goes by whether frames come. */
async function patrol() {
  const now = performance.now();
  if (now > filmedAt + SILENCE_MS && !document.hidden) {
    stopped ||= t("devices.camera-stopped");
    report(stopped, "bad");
    await openCamera().catch((error) => (stopped = explained(error)));
    filmedAt = answeredAt = performance.now(); // it is given time to start
  } else {
    const trouble = stopped || refusal || (now > answeredAt + SILENCE_MS && t("shared.unreachable"));
    report(trouble || t("devices.camera-sending"), trouble ? "bad" : "good");
  }
  setTimeout(patrol, PATROL_MS);
}

byId("start").addEventListener("click", async () => {
  byId("start").hidden = true;
  try {
    const { name, phone, mirrored } = await request("GET", "camera");
    await openCamera();
    if (name !== phone) await request("PUT", "camera", { body: { name: phone, mirrored } });
    filmedAt = answeredAt = performance.now();
    setTimeout(patrol, PATROL_MS);
  } catch (error) {
    track?.stop();
    byId("start").hidden = false;
    report(explained(error), "bad");
  }
});
stayAwake();
