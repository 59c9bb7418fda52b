// Sends this device's microphone to the replay, stamped by the computer's clock.

import { request } from "../shared/api.js";
import { Trouble } from "../shared/trouble.js";
import { t } from "../shared/words.js";

const FIRST_TRIPS = 6; // to the computer's clock, before any sound is sent
const PIECES_A_TRIP = 4; // after that, since clocks drift
const KEPT_TRIPS = 15;
const KEPT_PIECES = 20; // among which one will have reached the page without waiting

const device = crypto.getRandomValues(new Uint32Array(1)).join("");

/** @type {{ stream: MediaStream, audio: AudioContext } | null} */
let listening = null;

export const isListening = () => listening !== null;

const now = () => performance.now() / 1000;

/**
 * Safari lends no microphone to a page whose sound is of the type "playback".
 * @param {string} type
 */
function setSoundType(type) {
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type });
}

/** How far the computer's clock is ahead of this device's. It was read somewhere within a round trip. */
class ComputerClock {
  /** @type {{ ahead: number, within: number }[]} */
  trips = [];

  async ask() {
    const sent = now();
    const { seconds } = await request("GET", "clock");
    const within = (now() - sent) / 2;
    this.trips = [...this.trips, { ahead: seconds - sent - within, within }].slice(-KEPT_TRIPS);
  }

  get best() {
    return this.trips.reduce((best, trip) => (trip.within < best.within ? trip : best));
  }
}

/** @param {string} [player] Whose buzzer this device is. */
export async function toggleMicrophone(player) {
  if (listening) {
    listening.stream.getTracks().forEach((track) => track.stop());
    listening.audio.close();
    listening = null;
    setSoundType("playback");
    return;
  }
  setSoundType("play-and-record");
  const audio = new AudioContext(); // while the tap still counts, or Safari leaves it silent
  const clock = new ComputerClock();
  try {
    for (let trip = 0; trip < FIRST_TRIPS; trip++) await clock.ask();
    await audio.audioWorklet.addModule("devices/microphone-worklet.js");
    const untreated = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio: untreated }).catch(() => {
      throw new Trouble(t("disputes.microphone-refused"));
    });
    listening = { stream, audio };
  } catch (error) {
    audio.close();
    setSoundType("playback");
    throw error;
  }
  const node = new AudioWorkletNode(audio, "pieces", { numberOfOutputs: 0 });
  node.port.addEventListener("message", sender(clock, player));
  node.port.start();
  audio.createMediaStreamSource(listening.stream).connect(node);
}

/**
 * A piece is timed by the sound card, so a busy page or slow Wi-Fi makes it late but not wrong.
 * @param {ComputerClock} clock
 * @param {string | undefined} player
 */
function sender(clock, player) {
  /** @type {number[]} From the sound card's clock to the page's. */
  let lags = [];
  let sent = 0;
  /** @param {MessageEvent<{ samples: Int16Array<ArrayBuffer>, began: number, ended: number }>} message */
  return ({ data: { samples, began, ended } }) => {
    lags = [...lags, now() - ended].slice(-KEPT_PIECES);
    const { ahead, within } = clock.best;
    const query = { device, player, began: began + Math.min(...lags) + ahead, within };
    // The next piece tries again, and the page already says when the referee cannot be reached.
    request("POST", "sound", { query, body: new Blob([samples]) }).catch(() => {});
    sent += 1;
    if (sent % PIECES_A_TRIP === 0) clock.ask().catch(() => {});
  };
}
