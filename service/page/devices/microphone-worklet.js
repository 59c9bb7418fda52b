// Cuts a microphone's sound into half seconds, at the 16,000 samples a second that the server takes.
// Each goes with when it began, and when the block of sound that finished it ended, by the sound card's clock.

const RATE = 16_000;

registerProcessor(
  "pieces",
  class extends AudioWorkletProcessor {
    piece = new Int16Array(RATE / 2);
    filled = 0;
    phase = 0;
    heard = [];

    process([[samples = []]]) {
      for (const [index, sample] of samples.entries()) {
        this.heard.push(sample);
        this.phase += RATE;
        if (this.phase < sampleRate) continue;
        this.phase -= sampleRate;
        this.piece[this.filled++] =
          32_767 * Math.max(-1, Math.min(1, this.heard.reduce((a, b) => a + b) / this.heard.length));
        this.heard = [];
        if (this.filled < this.piece.length) continue;
        const began = currentTime + index / sampleRate - this.piece.length / RATE;
        this.port.postMessage({ samples: this.piece.slice(), began, ended: currentTime + samples.length / sampleRate });
        this.filled = 0;
      }
      return true;
    }
  },
);
