// Little tunes for a find, a slip and a win.

import { iconButton } from "../shared/controls.js";
import { t } from "../shared/words.js";
import { choose, settings } from "./settings.js";

const TUNES_HZ = { right: [660, 990], wrong: [196, 147], win: [523, 659, 784, 1047, 784, 1047] };
const NOTE_S = 0.09;
const LOUDNESS = 0.15;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers give sound only to a page that asks during a tap. */
export function wakeSound() {
  if (settings.isSilent) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // the game goes on in silence
}

/** @param {keyof typeof TUNES_HZ} tune */
export function sound(tune) {
  if (!audio || settings.isSilent) return;
  for (const [index, frequency] of TUNES_HZ[tune].entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const end = start + 2 * NOTE_S;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(LOUDNESS, start).linearRampToValueAtTime(0, end);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

/** @returns {HTMLElement} */
export function soundSwitch() {
  const { isSilent } = settings;
  const label = isSilent ? t("practice.sound-on") : t("practice.sound-off");
  const control = iconButton(isSilent ? "muted" : "sound", label, () => {
    choose({ isSilent: !isSilent });
    wakeSound();
    const switched = soundSwitch();
    control.replaceWith(switched);
    switched.focus();
  });
  return control;
}
