"""Finds where shouts begin in one microphone's sound.

A shout is known by its vowel, which is loud, lasts, and has a pitch, as a clap or a slapped card has not. It begins
earlier, at the consonant that first stands out from the room in any band of frequencies.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cardref.service.disputes.soundtrack import RATE, Sound

STEP_S = 0.005
WINDOW_S = 0.032  # more than two periods of a deep voice
BAND_EDGES_HZ = (300, 500, 800, 1400, 2400, 4000, 6000, 8000)
PITCH_HZ = (75, 700)  # from a man's to a small child's shriek
PITCHED = 0.4  # how like itself a vowel is one period later, from 0 to 1; two voices at once reach about this
QUIET_PERCENTILE = 30  # of the levels, which is taken for the room between voices
ABOVE_ROOM_DB = 10  # less is talk
BELOW_LOUDEST_DB = 24  # a voice so much quieter than the loudest is not in the race
VOWEL_S = 0.04  # noise may seem to have a pitch, but not for so long
PAUSE_S = 0.2  # between two shouts; a shorter one is between syllables
OVER_VOICE_DB = 6  # a second voice shows by being so much louder than the first
OVER_VOICE_S = 0.2  # in which the first may still be swelling
CONSONANTS_S = 0.2  # the longest that a word takes to reach its vowel, as "str" does
CLOSURE_S = 0.03  # the silence before a "t" or a "p"
ROOM_S = 1.0  # before a shout, in which the room's own noise is measured
ROOM_PERCENTILE, STANDS_OUT_DB = 85, 3  # a consonant is so far above the room's louder moments
BELOW_VOWEL_DB = (27, 22, 22, 26, 32, 36, 36)  # the faintest consonant in each band; low down, talk is as loud as that
KNOCK_S, KNOCK_DB = 0.03, 6  # in which a knock rises and falls, and by how much at least
BURST_S, BURST_DB = 0.08, 6  # a "k" or a "p" is like a knock, but this near its vowel and this much fainter
RISE_S = 0.06  # in which a voice swells to its full loudness
SILENCE = 1e-10  # keeps the logarithm finite

Levels = NDArray[np.float64]  # in decibels, one for each step


@dataclass(frozen=True)
class _Steps:
    bands: Levels  # steps by bands
    level: Levels
    is_pitched: NDArray[np.bool_]
    is_recorded: NDArray[np.bool_]


def _steps_in(seconds: float) -> int:
    return round(seconds / STEP_S)


def _decibels(power: NDArray[np.float64]) -> Levels:
    return np.asarray(10 * np.log10(power + SILENCE))


def _measured(sound: Sound) -> _Steps:
    size = round(WINDOW_S * RATE)
    windows = sliding_window_view(sound, size)[:: round(STEP_S * RATE)]
    taper = np.hanning(size)
    power = np.abs(np.fft.rfft(np.nan_to_num(windows) * taper, 2 * size)) ** 2
    edges = np.searchsorted(np.fft.rfftfreq(2 * size, 1 / RATE), BAND_EDGES_HZ)
    power[:, : edges[0]] = 0  # hum, rumble, and the thud of a knock on the table
    bands = np.add.reduceat(power, edges[:-1], axis=1)
    periods = slice(RATE // PITCH_HZ[1], RATE // PITCH_HZ[0])
    likeness, of_taper = np.fft.irfft(power), np.fft.irfft(np.abs(np.fft.rfft(taper, 2 * size)) ** 2)
    pitch = (likeness[:, periods] / of_taper[periods]).max(axis=1) * of_taper[0] / (likeness[:, 0] + SILENCE)
    return _Steps(_decibels(bands), _decibels(bands.sum(axis=1)), pitch > PITCHED, np.isfinite(windows[:, size // 2]))


def _runs(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The start and end of each stretch that is true."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _vowels(steps: _Steps) -> list[tuple[int, int]]:
    """Those with only a short pause between them are joined."""
    room = np.percentile(steps.level[steps.is_recorded], QUIET_PERCENTILE)
    loudest = steps.level[steps.is_pitched].max(initial=room)
    is_loud = steps.level > max(room + ABOVE_ROOM_DB, loudest - BELOW_LOUDEST_DB)
    vowels: list[tuple[int, int]] = []
    for start, end in _runs(is_loud & steps.is_pitched):
        if vowels and start - vowels[-1][1] < _steps_in(PAUSE_S):
            vowels[-1] = (vowels[-1][0], end)
        elif end - start >= _steps_in(VOWEL_S):
            vowels.append((start, end))
    return vowels


def _after_any_knock(steps: _Steps, earliest: int, vowel: int, peak: float) -> int:
    """The quietest step between a knock and the vowel. A knock leaps up in every band at once, and dies at once."""
    leap = _steps_in(KNOCK_S)
    for step in range(vowel - leap, max(earliest - leap, leap), -1):
        has_leapt = (steps.bands[step] - steps.bands[step - leap]).min() > KNOCK_DB
        is_a_consonant = vowel - step < _steps_in(BURST_S) and steps.level[step] < peak - BURST_DB
        if has_leapt and steps.level[step + leap] < steps.level[step] - KNOCK_DB and not is_a_consonant:
            return step + int(steps.level[step:vowel].argmin())
    return earliest


def _beginning(steps: _Steps, vowel: int) -> int:
    earliest = max(vowel - _steps_in(CONSONANTS_S), 0)
    before = slice(max(earliest - _steps_in(ROOM_S), 0), earliest)
    room = steps.bands[before][steps.is_recorded[before]]
    if not len(room):
        return vowel
    peak = steps.level[vowel : vowel + _steps_in(OVER_VOICE_S)].max()
    faintest = peak - np.array(BELOW_VOWEL_DB)
    least = np.maximum(np.percentile(room, ROOM_PERCENTILE, axis=0) + STANDS_OUT_DB, faintest)
    beginning = vowel
    for step in range(vowel - 1, _after_any_knock(steps, earliest, vowel, peak), -1):
        if beginning - step > _steps_in(CLOSURE_S):
            break
        if (steps.bands[step] > least).any():
            beginning = step
    return beginning


def _louder_voices(steps: _Steps, start: int, end: int) -> list[int]:
    """Where a voice comes in over those that are already shouting."""
    found, rise = [], _steps_in(RISE_S)
    step = start + _steps_in(OVER_VOICE_S)
    while step < end:
        if steps.level[step] > steps.level[start : step - rise].max() + OVER_VOICE_DB:
            found.append(step - rise // 2)
            step += _steps_in(OVER_VOICE_S)
        step += 1
    return found


def shouts_in(sound: Sound) -> list[float]:
    """When each begins, in seconds from the start of the sound. Voices that overlap at one loudness are one shout."""
    if np.count_nonzero(~np.isnan(sound)) < CONSONANTS_S * RATE:
        return []
    steps = _measured(sound)
    found = [
        step for start, end in _vowels(steps) for step in (_beginning(steps, start), *_louder_voices(steps, start, end))
    ]
    return [step * STEP_S + WINDOW_S / 2 for step in found]


def loudness(sound: Sound) -> float:
    """In decibels below the most that the microphone can record."""
    return float(10 * np.log10(np.mean(np.nan_to_num(sound) ** 2) + SILENCE))
