// @ts-nocheck
// Plays replayed frames, with what the referee saw marked on each.

import { url } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { mark } from "../shared/marks.js";
import { signedTime } from "../shared/times.js";

const SLOW = 0.25;
const AHEAD = 12; // frames fetched before they are wanted

// `start` is the time to open at, which is also the zero of the clock.
export function framePlayer(frames, start) {
  const [left, top, right, bottom] = frames.at(-1).box;
  const canvas = el("canvas", { width: right - left, height: bottom - top, role: "img", "aria-label": "The replay" });
  const pen = canvas.getContext("2d");
  const clock = el("output", { "aria-label": "Time" });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: frames.length - 1,
    "aria-label": "Frame",
    oninput: () => step(slider.valueAsNumber - at),
  });
  const marked = el("input", { type: "checkbox", checked: true, onchange: () => show(at) });
  const images = new Map();
  const seconds = Math.min(frames.at(-1).t - frames[0].t + 1.5, 120);
  let at, playing, sound;
  fetch(url("sound.wav", { query: { start: frames[0].t, seconds } })).then(async (response) => {
    if (response.status !== 200) return;
    sound = new Audio(URL.createObjectURL(await response.blob()));
    controls.append(el("span", { className: "note" }, "With sound"));
    canvas.closest("dialog")?.addEventListener("close", () => step(0), { once: true });
  });

  function image(index) {
    if (!images.has(index)) {
      const one = el("img", { src: url("replay/{number}.jpg", { path: { number: frames[index].number } }) });
      images.set(
        index,
        one.decode().then(
          () => one,
          () => null,
        ),
      );
      if (images.size > 150) images.delete(images.keys().next().value);
    }
    return images.get(index);
  }

  async function show(index) {
    at = slider.value = Math.max(0, Math.min(index, frames.length - 1));
    const wanted = at;
    const { t, box, marks } = frames[at];
    const picture = await image(at);
    if (wanted !== at) return;
    pen.setTransform(1, 0, 0, 1, -left, -top);
    pen.clearRect(left, top, right - left, bottom - top);
    if (picture) pen.drawImage(picture, box[0], box[1], box[2] - box[0], box[3] - box[1]);
    if (marked.checked) mark(pen, marks, [left, top, right, bottom]);
    clock.value = signedTime(t - start);
    for (let next = Math.max(at - 2, 0); next < Math.min(at + AHEAD, frames.length); next++) image(next);
  }

  function step(by) {
    playing = null;
    sound?.pause();
    show(at + by);
  }

  // By the clock, skipping frames if need be, so that the sound stays in step.
  async function play(speed) {
    const from = frames[at].t >= start - 0.0005 ? Math.max(start - 1.2, frames[0].t) : frames[at].t;
    const mine = (playing = performance.now());
    if (sound)
      Object.assign(sound, { currentTime: from - frames[0].t, playbackRate: speed })
        .play()
        .catch(() => {}); // a quick pause rejects it
    for (
      let now = from;
      playing === mine && canvas.isConnected;
      now = from + (speed * (performance.now() - mine)) / 1000
    ) {
      await show(frames.findLastIndex(({ t }) => t <= now));
      if (at === frames.length - 1) break;
      await new Promise(requestAnimationFrame);
    }
    if (playing === mine) sound?.pause();
  }

  show(
    Math.max(
      frames.findLastIndex(({ t }) => t <= start + 0.001),
      0,
    ),
  );
  const controls = el(
    "div",
    { className: "row" },
    button("◀ Frame", () => step(-1)),
    button("Frame ▶", () => step(1)),
    button("Slow motion", () => play(SLOW)),
    button("Play", () => play(1)),
    clock,
    el("label", { className: "row" }, marked, "Marks"),
  );
  return Object.assign(el("div", { className: "player" }, canvas, slider, controls), { frame: () => frames[at] });
}
