// @ts-nocheck
// Sends this device's microphone to the replay.

import { request } from "../shared/api.js";

let listening;

export const isListening = () => Boolean(listening);

// Safari lends no microphone to a page whose sound is of the type "playback".
function setSoundType(type) {
  if (navigator.audioSession) navigator.audioSession.type = type;
}

export async function toggleMicrophone() {
  if (listening) {
    listening.stream.getTracks().forEach((track) => track.stop());
    listening.audio.close();
    listening = null;
    setSoundType("playback");
    return;
  }
  setSoundType("play-and-record");
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: { echoCancellation: false, noiseSuppression: false } })
    .catch((error) => {
      setSoundType("playback");
      throw error;
    });
  const audio = new AudioContext();
  await audio.audioWorklet.addModule("devices/microphone-worklet.js");
  const node = new AudioWorkletNode(audio, "pieces", { numberOfOutputs: 0 });
  node.port.addEventListener("message", ({ data }) =>
    request("POST", "sound", { body: new Blob([data]), repeat: true }).catch(() => {}),
  );
  node.port.start();
  audio.createMediaStreamSource(stream).connect(node);
  listening = { stream, audio };
}
