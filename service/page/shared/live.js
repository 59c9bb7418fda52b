// Following the table as it changes: its state, and its picture.

import { checkStream, url } from "./api.js";
import { el } from "./dom.js";
import { sentenceFor } from "./trouble.js";
import { t } from "./words.js";

const SILENCE_MS = 6000; // three missed heartbeats
const RETRY_MS = 1500;

/** @type {Set<(state: Answer<"GET", "state">) => void>} Each is given every snapshot too, such as an open sheet. */
export const followers = new Set();

/**
 * Returns how to stop.
 * @param {(state: Answer<"GET", "state">) => void} show Is given every snapshot.
 * @param {(reason: string) => void} lost Is told whenever the stream is down.
 */
export function follow(show, lost) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  const listening = new AbortController();

  function hangUp() {
    clearTimeout(timer);
    stream?.close();
  }
  function expect() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      lost(t("shared.unreachable")); // a computer that has left the network gives no error for minutes
      connect();
    }, SILENCE_MS);
  }
  function connect() {
    hangUp();
    if (document.hidden) return; // all tabs share six connections, so forgotten ones would starve the one in use
    stream = new EventSource(url("events"));
    expect();
    stream.addEventListener("heartbeat", expect);
    stream.addEventListener("snapshot", ({ data }) => {
      expect();
      const state = JSON.parse(data);
      for (const follower of [show, ...followers]) follower(state);
    });
    stream.addEventListener("error", () => {
      // After an error status an EventSource does not try again.
      hangUp();
      timer = setTimeout(connect, RETRY_MS);
      checkStream().catch((error) => {
        if (stream?.readyState !== EventSource.OPEN && !listening.signal.aborted) lost(sentenceFor(error));
      });
    });
  }
  // After sleep a stream can look open while it is dead.
  document.addEventListener("visibilitychange", connect, listening);
  window.addEventListener("online", connect, listening);
  window.addEventListener("offline", () => lost(t("shared.offline")), listening);
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

/** Keeps an image showing the camera, asking for each picture only when the last has arrived. */
export function showCamera(image = el("img", { alt: t("shared.live-table") })) {
  /** @param {number} ms */
  function next(ms) {
    setTimeout(() => {
      if (ms > 0 && (!image.isConnected || image.closest("dialog:not([open])"))) return;
      if (document.hidden) next(500);
      else showNextFrame(image, ms > 0).catch(missed);
    }, ms);
  }
  function missed() {
    image.style.visibility = "hidden"; // and not a broken picture, while the camera has sent none
    next(1000);
  }
  image.addEventListener("load", () => {
    image.style.visibility = "";
    next(70);
  });
  image.addEventListener("error", missed);
  next(0);
  return image;
}

/**
 * The frame is fetched apart from the image, which a browser may leave blank while it waits for a new source.
 * @param {HTMLImageElement} image
 * @param {boolean} wait
 */
async function showNextFrame(image, wait) {
  const response = await fetch(url("frame.jpg", { query: { wait }, version: Date.now() }));
  const reader = new FileReader();
  reader.addEventListener("load", () => (image.src = String(reader.result)));
  reader.readAsDataURL(await response.blob());
}
