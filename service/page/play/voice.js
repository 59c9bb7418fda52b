// Speaks each new verdict after a sound of its own kind.

import { recalled, remember } from "../shared/storage.js";
import { language } from "../shared/words.js";

const NOTES = { good: [660, 880], bad: [220, 165], doubt: [440, 494, 440], win: [523, 659, 784, 1047], plain: [330] }; // hertz
const NOTE_S = 0.11;
const AFTER_CANCEL_MS = 150; // Safari's `cancel` also drops what is spoken straight after it
/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<string> | undefined} */
let heard;
let waiting = 0;
let cancelledAt = 0;

window.speechSynthesis?.getVoices(); // the first call may only start loading them

export const isMuted = () => recalled("muted") === "yes";

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
  cancelSpeech();
}

// Browsers stay silent until a tap, and an iPad must also be given something to say within it.
document.addEventListener(
  "click",
  () => {
    if (navigator.audioSession?.type === "auto") navigator.audioSession.type = "playback"; // or its mute switch silences the notes
    if (!audio) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    audio ??= new AudioContext();
    audio.resume();
  },
  true,
);

export const needsTap = () => !audio && !isMuted();

/**
 * @param {AudioContext} context
 * @param {keyof typeof NOTES} tone
 */
function chime(context, tone = "plain") {
  NOTES[tone].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { frequency, type: tone === "bad" ? "sawtooth" : "triangle" });
    const volume = new GainNode(context, { gain: 0.25 });
    volume.gain.setTargetAtTime(0, start + NOTE_S / 2, NOTE_S / 4);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_S);
  });
}

function cancelSpeech() {
  clearTimeout(waiting);
  window.speechSynthesis?.cancel();
  cancelledAt = performance.now();
}

/** @param {string} text */
function speak(text) {
  // Other voices send the text to their maker's servers.
  const voice = window.speechSynthesis
    ?.getVoices()
    .find(({ localService, lang }) => localService && lang.startsWith(language));
  if (!voice) return;
  // Android goes by the language, and not by the voice.
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 });
  if (speechSynthesis.speaking || speechSynthesis.pending) cancelSpeech();
  clearTimeout(waiting);
  waiting = setTimeout(() => speechSynthesis.speak(utterance), cancelledAt + AFTER_CANCEL_MS - performance.now());
}

/** @param {Api["Game"] | null} game */
export function announce(game) {
  /** @param {Api["VerdictJson"]} verdict */
  const key = ({ id, text }) => `${game?.number} ${id} ${text}`;
  const verdicts = game?.verdicts ?? [];
  const aloud = game?.news.aloud ?? {};
  const news = verdicts.filter((verdict) => verdict.id in aloud && heard && !heard.has(key(verdict)));
  heard = new Set([...(heard ?? []), ...verdicts.map(key)]);
  if (!audio || isMuted() || news.length === 0) return;
  chime(audio, news[news.length - 1].tone);
  const sentences = news.flatMap(({ id }) => aloud[id] ?? []);
  if (sentences.length > 0) speak(sentences.join(" "));
}
