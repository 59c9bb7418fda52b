// Cuts a microphone's sound into half seconds, at the 16,000 samples a second that the server takes.

const RATE = 16_000;

registerProcessor(
  "pieces",
  class extends AudioWorkletProcessor {
    piece = new Int16Array(RATE / 2);
    filled = 0;
    phase = 0;
    heard = [];

    process([[samples = []]]) {
      for (const sample of samples) {
        this.heard.push(sample);
        this.phase += RATE;
        if (this.phase < sampleRate) continue;
        this.phase -= sampleRate;
        this.piece[this.filled++] =
          32_767 * Math.max(-1, Math.min(1, this.heard.reduce((a, b) => a + b) / this.heard.length));
        this.heard = [];
        if (this.filled < this.piece.length) continue;
        this.port.postMessage(this.piece.slice());
        this.filled = 0;
      }
      return true;
    }
  },
);
