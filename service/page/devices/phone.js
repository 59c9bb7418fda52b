// @ts-nocheck
// Sends this device's camera to the referee, each frame stamped with when it was taken.

import { request } from "../shared/api.js";
import { stayAwake } from "../shared/awake.js";
import { sentenceFor } from "../shared/trouble.js";
import { t } from "../shared/words.js";

const LONGER_PX = 1280,
  QUALITY = 0.8;
const MOST_UNDER_WAY = 3; // past this, frames are skipped, so that a slow network adds no delay
const [status, start, video] = ["#status", "#start", "video"].map((selector) => document.querySelector(selector));
const canvas = document.createElement("canvas");
let underWay = 0;

const report = (text) => {
  if (status.textContent !== text) status.textContent = text;
};

async function send(now, { captureTime = now }) {
  video.requestVideoFrameCallback(send);
  if (underWay >= MOST_UNDER_WAY) return;
  underWay += 1;
  const scale = Math.min(LONGER_PX / Math.max(video.videoWidth, video.videoHeight), 1);
  Object.assign(canvas, { width: video.videoWidth * scale, height: video.videoHeight * scale });
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  const jpeg = await new Promise((resolve) => {
    canvas.toBlob(resolve, "image/jpeg", QUALITY);
  });
  if (jpeg)
    await request("POST", "camera/frame", { query: { t: captureTime / 1000 }, body: jpeg }).then(
      () => report("Sending. Leave this page open."),
      (error) => report(sentenceFor(error)),
    );
  underWay -= 1;
}

function explain(error) {
  if (!isSecureContext) report(t("devices.camera-needs-https"));
  else report(error instanceof DOMException ? t("devices.camera-did-not-start") : sentenceFor(error));
}

async function open() {
  const wanted = {
    facingMode: "environment",
    width: { ideal: 1280 },
    height: { ideal: 720 },
    frameRate: { ideal: 30 },
  };
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
  await video.play();
}

start.addEventListener("click", async () => {
  try {
    await open();
    const { phone, mirrored } = await request("GET", "camera");
    await request("PUT", "camera", { body: { name: phone, mirrored } });
    start.hidden = true;
    video.requestVideoFrameCallback(send);
  } catch (error) {
    explain(error);
  }
});
// Sleep ends the stream.
document.addEventListener(
  "visibilitychange",
  () => start.hidden && !document.hidden && !video.srcObject.active && open().catch(explain),
);
stayAwake();
