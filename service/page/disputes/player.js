// Loops a stretch of the replay in slow motion, with its sound, and steps through it frame by frame.

import { url } from "../shared/api.js";
import { iconButton } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { signedTime } from "../shared/times.js";
import { t } from "../shared/words.js";
import { ReplayScreen } from "./screen.js";

const SLOW = 0.4; // much slower, and browsers no longer keep a voice recognisable
const REST_MS = 1200; // on the deciding frame, between two loops
const AHEAD = 12; // frames fetched before they are wanted
const KEPT_PICTURES = 150;
const ROUNDING_S = 0.001;
const TAIL_S = 1.5; // of sound after the last frame, since a still table gets few

/** @typedef {{ start: number, end: number, moment: number }} Loop */

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Player {
  at = 0;
  speed = SLOW;
  /** @type {symbol | null} Stands for the loop that is running. */
  running = null;
  /** @type {HTMLAudioElement | null} */
  sound = null;
  /** @type {Map<number, Promise<HTMLImageElement | null>>} */
  pictures = new Map();
  clock = el("output", { "aria-label": t("disputes.time"), "aria-live": "off" });
  ticks = el("div", { className: "replay-ticks" });
  playButton = iconButton("play", t("disputes.play"), () => (this.running ? this.step(0) : this.play()));

  /**
   * @param {Api["ReplayFrame"][]} frames There is at least one.
   * @param {Api["Evidence"]} evidence
   * @param {string[]} players Whose names to write on their arms.
   * @param {import("./screen.js").Owned[]} owned
   */
  constructor(frames, evidence, players, owned) {
    this.frames = frames;
    this.zero = evidence.moment;
    this.closeUps = evidence.close_ups;
    /** @type {Loop} */
    this.loop = evidence;
    this.first = frames[0].t;
    this.seconds = Math.max(frames[frames.length - 1].t, evidence.end) - this.first;
    this.screen = new ReplayScreen(frames[frames.length - 1].box, players, evidence.points, owned);
    this.screen.canvas.addEventListener("click", (tap) =>
      this.zoom(this.screen.isClose ? [] : [this.screen.boxAt(tap)]),
    );
    const range = { type: "range", min: 0, max: this.seconds, step: "any", "aria-label": t("disputes.position") };
    this.slider = el("input", { ...range, oninput: () => this.slide() });
    this.slider.addEventListener("keydown", (event) => this.stepByKey(event));
    this.zoomButton = iconButton("zoom", t("disputes.zoom"), () => this.zoom(this.screen.isClose ? [] : this.closer()));
    this.element = el(
      "div",
      { className: "replay" },
      el("div", { className: "replay-screen" }, this.screen.canvas),
      el(
        "div",
        { className: "replay-time" },
        this.clock,
        el("div", { className: "replay-strip" }, this.ticks, this.slider),
      ),
      this.controls(),
    );
    this.at = this.indexAt(this.zero);
    this.zoom(this.closeUps);
  }

  controls() {
    const slow = el("button", { type: "button", "aria-pressed": true }, t("disputes.slow"));
    slow.addEventListener("click", () => {
      this.speed = this.speed === 1 ? SLOW : 1;
      slow.setAttribute("aria-pressed", String(this.speed === SLOW));
      this.play();
    });
    const marks = iconButton("eye", t("disputes.marks"), () => {
      this.screen.isMarked = !this.screen.isMarked;
      marks.setAttribute("aria-pressed", String(this.screen.isMarked));
      this.show(this.at);
    });
    marks.setAttribute("aria-pressed", "true");
    return el(
      "div",
      { className: "replay-controls" },
      iconButton("back", t("disputes.frame-back"), () => this.step(-1)),
      this.playButton,
      iconButton("next", t("disputes.frame-on"), () => this.step(1)),
      slow,
      this.zoomButton,
      marks,
    );
  }

  get frame() {
    return this.frames[this.at];
  }

  /** @param {number} time */
  indexAt(time) {
    const index = this.frames.findLastIndex((frame) => frame.t <= time + ROUNDING_S);
    return Math.max(index, 0);
  }

  /** The close-ups, or the middle of the table if there are none. */
  closer() {
    const [left, top, right, bottom] = this.screen.whole;
    const [across, down] = [(right - left) / 4, (bottom - top) / 4];
    return this.closeUps.length > 0 ? this.closeUps : [[left + across, top + down, right - across, bottom - down]];
  }

  /** @param {number[][]} boxes */
  zoom(boxes) {
    this.screen.look(boxes);
    this.zoomButton.setAttribute("aria-pressed", String(boxes.length > 0));
    this.show(this.at);
  }

  /**
   * Puts a mark over the strip.
   * @param {number} time
   * @param {HTMLElement} mark
   */
  tick(time, mark) {
    mark.style.left = `${(100 * (time - this.first)) / this.seconds}%`;
    if (time >= this.first && time <= this.first + this.seconds) this.ticks.append(mark);
  }

  /** @param {string} [device] Whose microphone to play. By default it is the loudest. */
  async loadSound(device) {
    const query = { start: this.first, seconds: this.seconds + TAIL_S, device };
    const response = await fetch(url("sound.wav", { query }));
    if (response.status !== 200) return;
    const address = URL.createObjectURL(await response.blob());
    this.sound ??= new Audio();
    URL.revokeObjectURL(this.sound.src);
    this.sound.src = address;
  }

  /** @param {number} index */
  picture(index) {
    let picture = this.pictures.get(index);
    if (!picture) {
      const image = el("img", { src: url("replay/{number}.jpg", { path: { number: this.frames[index].number } }) });
      picture = image.decode().then(
        () => image,
        () => null,
      );
      this.pictures.set(index, picture);
      const [oldest] = this.pictures.keys();
      if (this.pictures.size > KEPT_PICTURES) this.pictures.delete(oldest);
    }
    return picture;
  }

  /** @param {number} index */
  async show(index) {
    const wanted = Math.max(0, Math.min(index, this.frames.length - 1));
    this.at = wanted;
    const picture = await this.picture(wanted);
    if (wanted !== this.at) return;
    this.screen.draw(this.frame, picture);
    this.clock.value = signedTime(this.frame.t - this.zero);
    this.slider.valueAsNumber = this.frame.t - this.first;
    for (let next = wanted + 1; next < Math.min(wanted + AHEAD, this.frames.length); next++) this.picture(next);
  }

  /** @param {symbol | null} running */
  setRunning(running) {
    this.running = running;
    this.sound?.pause();
    const label = running ? t("disputes.pause") : t("disputes.play");
    this.playButton.replaceChildren(icon(running ? "pause" : "play"));
    this.playButton.title = label;
    this.playButton.setAttribute("aria-label", label);
  }

  /** @param {number} frames */
  step(frames) {
    this.setRunning(null);
    this.show(this.at + frames);
  }

  slide() {
    this.step(this.indexAt(this.first + this.slider.valueAsNumber) - this.at);
  }

  /** @param {KeyboardEvent} event */
  stepByKey(event) {
    const frames = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!frames) return;
    event.preventDefault();
    this.step(frames);
  }

  /** Starts by itself, unless this device is set to keep things still. */
  start() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  /** Goes on until it is paused, or leaves the screen. */
  async play(loop = this.loop) {
    const mine = Symbol();
    const goesOn = () => this.running === mine && this.element.closest("dialog[open]") !== null;
    this.loop = loop;
    this.setRunning(mine);
    await this.show(this.at);
    while (goesOn()) {
      const now = await this.clockFrom(Math.max(loop.start, this.first));
      while (goesOn() && now() < loop.end) {
        const index = this.indexAt(now());
        await Promise.all([index !== this.at && this.show(index), new Promise(requestAnimationFrame)]);
      }
      if (!goesOn()) break;
      this.sound?.pause();
      await Promise.all([this.show(this.indexAt(loop.moment)), wait(REST_MS)]);
    }
    if (this.running === mine) this.setRunning(null);
  }

  /**
   * Returns how to read the replay's time. The picture follows the sound, if the browser lets that play.
   * @param {number} start
   */
  async clockFrom(start) {
    const { sound, speed, first } = this;
    if (sound) {
      Object.assign(sound, { currentTime: start - first, playbackRate: speed }); // a browser keeps the pitch
      const isPlaying = await sound.play().then(
        () => true,
        () => false,
      );
      if (isPlaying) return () => (sound.paused ? Infinity : first + sound.currentTime);
    }
    const began = performance.now();
    return () => start + (speed * (performance.now() - began)) / 1000;
  }
}
