// A clip that loops, slows down, and saves as a video.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { sentenceFor } from "../shared/trouble.js";
import { t } from "../shared/words.js";

const SLOW = 0.25;

/**
 * @param {string | Promise<string>} address
 * @param {string} label
 * @param {string} file The name to save it under.
 * @param {Child} more Further buttons.
 */
export function clipPlayer(address, label, file, more) {
  const autoplay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const video = el("video", {
    autoplay,
    muted: true,
    loop: true,
    playsInline: true,
    controls: true,
    "aria-label": label,
  });
  const slow = el("button", { type: "button", "aria-pressed": false }, t("history.slow"));
  slow.addEventListener("click", () => {
    const isSlow = video.playbackRate === 1;
    video.playbackRate = isSlow ? SLOW : 1;
    slow.setAttribute("aria-pressed", String(isSlow));
  });
  const save = el("a", { className: "button", download: file, hidden: true }, icon("download"), t("history.save"));
  const note = el("p", { className: "note" }, t("history.making-clip"));
  Promise.resolve(address).then(
    (href) => {
      video.src = href;
      note.remove();
      return Object.assign(save, { href, hidden: false });
    },
    (error) => {
      video.remove();
      note.textContent = sentenceFor(error);
    },
  );
  return el("div", { className: "story-player" }, note, video, el("div", { className: "row" }, slow, save, more));
}
