"""Races of synthetic voices in a noisy room, with known starts."""

import subprocess
import wave
from functools import cache
from io import BytesIO

import numpy as np

from cardref.service.disputes.soundtrack import RATE

WORDS = {
    "en": ("ghost", "sun", "star", "apple", "cactus", "heart", "fish", "moon", "pizza", "snowman", "banana", "tree"),
    "ko": ("유령", "하트", "사과", "별", "고양이", "선인장", "피자", "달"),
}
SECONDS = 4.5
AUDIBLE_DB = 30  # below its own peak, where a word is taken to begin


def resampled(sound, rate):
    length = round(len(sound) * RATE / rate)
    return np.fft.irfft(np.fft.rfft(sound)[: length // 2 + 1], length)


def from_its_start(sound):
    """A word with the silence before it cut off, at a peak loudness of 1."""
    loudness = np.sqrt(np.convolve(sound**2, np.ones(80) / 80, "same"))
    audible = np.flatnonzero(loudness > loudness.max() * 10 ** (-AUDIBLE_DB / 20))
    return sound[audible[0] : audible[-1]] / loudness.max()


@cache
def _espeak(word, voice, pitch):
    command = ["espeak-ng", "--stdout", "-v", voice, "-p", str(pitch), "-s", "190", f"{word}!"]
    with wave.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as file:
        samples = np.frombuffer(file.readframes(10**6), "<i2").astype(float)
        return from_its_start(resampled(samples, file.getframerate()))


def espeak(*variants):
    """Returns how to draw a word in one of these voices."""

    def say(random):
        language = random.choice(list(WORDS))
        voice = f"{language}+{random.choice(variants)}"
        return _espeak(random.choice(WORDS[language]), voice, random.choice((50, 95)))

    return say


def lay(sound, part, t, decibels):
    room = sound[round(t * RATE) :]
    room[: len(part)] += part[: len(room)] * 10 ** (decibels / 20)


def hiss(random, length):
    """Pink noise at a loudness of 1."""
    spectrum = np.fft.rfft(random.normal(size=length))
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 50)), length)
    return noise / noise.std()


def _knock(random):
    """A slapped card, with the table's thud."""
    t = np.arange(RATE // 5) / RATE
    return random.normal(size=len(t)) * np.exp(-t / 0.008) + np.sin(2 * np.pi * random.uniform(90, 250) * t) * np.exp(
        -t / 0.025
    )


def _echoed(sound, random):
    t = np.arange(RATE // 2) / RATE
    echo = random.normal(size=len(t)) * 10 ** (-3 * t / random.uniform(0.25, 0.6))
    echo *= random.uniform(0.3, 1) / np.linalg.norm(echo)
    echo[0] = 1
    size = len(sound) + len(echo)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size), size)[: len(sound)]


def race(seed, say, noise_db=(-35, -20)):
    """Two or three shouts over hiss, hum, murmuring and knocks. Returns the sound, and when each shout begins."""
    random, sound = np.random.default_rng(seed), np.zeros(round(SECONDS * RATE))
    starts = random.uniform(1.8, 2.6) + np.cumsum([0, *random.uniform(0.05, 0.7, random.integers(1, 3))])
    for number, start in enumerate(starts):
        lay(sound, say(random), start, random.uniform(-6, 6) if number else 0)
    noise = random.uniform(*noise_db)
    for t in random.uniform(0, SECONDS, 8):
        lay(sound, say(random), t, noise + random.uniform(-8, 0))
    for t in random.uniform(0, SECONDS, 2):
        lay(sound, _knock(random), t, random.uniform(-15, 3))
    hum = np.sin(2 * np.pi * 100 * np.arange(len(sound)) / RATE)
    sound = _echoed(sound, random) + (hiss(random, len(sound)) + hum) * 10 ** (noise / 20)
    return (0.8 * sound / np.abs(sound).max()).astype(np.float32), starts.tolist()
