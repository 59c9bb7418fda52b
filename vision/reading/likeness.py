"""Compares two prints, symbols or whole cards, by laying one over the other.

Two copies of a print differ only by pose, light and focus. So the turn is found by correlation in polar form, the
pose is refined, the sharper copy is blurred to suit the other, and what is left over is their difference.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Protocol

import cv2
import numpy as np

from cardref.vision.geometry import Matrix, Numbers, Picture, compass, placement

ANGLES, RINGS = 64, 12
COLOUR_SHARE = 0.7  # of a correlation; the rest is of detail
BLURS_PX = (0.7, 1.1, 1.6, 2.3)  # tried on the sharper copy
NOISE_PX, DETAIL_PX = 0.8, 2.5  # the blurs between which a print's detail lies
PEAK_REACH, MOST_TURNS = 0.04, 2  # how far below its best a correlation may peak, and how many such peaks are tried
MOST_STEPS, LEAST_GAIN = 15, 3e-4  # of an alignment, which also ends when a step gains less fit than this
PLAIN_ODDS, CERTAIN_ODDS = 3.0, 5.0  # log odds from which two symbols are plainly one, and at which no more is asked
# Times further from a perfect correlation than a plain match is. On benchmarks/pairs.py, seed 7, every pair that
# was so far behind lost by log odds of 3 or more.
OUT_OF_REACH = 2
_NO_MASK = np.empty((0, 0), np.uint8)
# From blue, green and red ink to darkness and two colour contrasts, which cameras render less faithfully.
_OPPONENTS = np.array([[0.2, 0.5, 0.3], [0, 0.6, -0.6], [0.6, -0.3, -0.3]], np.float32)


@dataclass(frozen=True, eq=False)
class Print:
    ink: Picture  # square, float: how much of the paper's blue, green and red each pixel takes away

    @cached_property
    def tones(self) -> Picture:
        return cv2.transform(self.ink, _OPPONENTS)

    @cached_property
    def spectrum(self) -> Numbers:
        """Frequencies around each ring, of the colours and of the detail, scaled so that correlations reach 1."""
        side = len(self.ink)
        soft = blurred(self.tones, side / 40)
        darkness = cv2.extractChannel(soft, 0)
        layers = cv2.merge([soft, darkness - blurred(darkness, side / 16)])
        across, down, weights = _polar_grid(side)
        rings = cv2.remap(layers, across, down, cv2.INTER_LINEAR) * weights
        *colours, detail = np.einsum("arc,arc->c", rings, rings).tolist()
        colour_scale = 1 / (math.sqrt(sum(colours) / COLOUR_SHARE) + 1e-6)
        detail_scale = 1 / (math.sqrt(detail / (1 - COLOUR_SHARE)) + 1e-6)
        rings = cv2.multiply(rings, (colour_scale, colour_scale, colour_scale, detail_scale))
        return np.fft.rfft(rings.reshape(ANGLES, -1), axis=0)

    @cached_property
    def guide(self) -> Picture:
        """What alignment goes by."""
        return blurred(cv2.transform(self.ink, np.full((1, 3), 1 / 3, np.float32)), 1)

    @cached_property
    def coarse_guide(self) -> Picture:
        """The guide at half size, which pulls a pose in from further off."""
        return blurred(cv2.resize(self.guide, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 0.8)

    @cached_property
    def coarse_ink(self) -> Picture:
        return cv2.resize(self.ink, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


class HasSpectrum(Protocol):
    @property
    def spectrum(self) -> Numbers: ...


def correlations(these: Sequence[HasSpectrum], those: Sequence[HasSpectrum]) -> Numbers:
    """How alike each of these is to each of those at each turn, up to 1: a quick, rough comparison."""
    ours = np.stack([one.spectrum for one in these], axis=1)
    theirs = np.stack([one.spectrum for one in those], axis=2)
    return np.fft.irfft(ours.conj() @ theirs, ANGLES, axis=0).transpose(1, 2, 0)


def likely_turns(correlation: Numbers) -> list[float]:
    """The turns, in radians, at which a correlation peaks at or near its best. The best is first."""
    levels = correlation.tolist()
    least = max(levels) - PEAK_REACH
    high = [step for step, level in enumerate(levels) if level >= least]
    peaks = [step for step in high if levels[step] >= max(levels[step - 1], levels[(step + 1) % ANGLES])]
    peaks.sort(key=lambda step: -levels[step])
    return [2 * np.pi * step / ANGLES for step in peaks[:MOST_TURNS]]


def shortfall(correlation: float) -> float:
    """How far it is from perfect. Even two copies fall a little short, so this is never 0."""
    return 1.005 - correlation


def is_out_of_reach(correlation: float, best_correlation: float, best_odds: float) -> bool:
    """Whether a pair of symbols is so far behind a plain match that comparing it carefully would change nothing."""
    return best_odds >= PLAIN_ODDS and shortfall(correlation) >= OUT_OF_REACH * shortfall(best_correlation)


def turned(a: Print, b: Print, turn: float) -> Matrix:
    """The pose, from `a` to `b`, that turns about their middles."""
    return placement(((len(b.ink) - 1) / 2,) * 2, 1, turn, ((len(a.ink) - 1) / 2,) * 2)


def refined(a: Picture, b: Picture, pose: Matrix, motion: int = cv2.MOTION_AFFINE) -> tuple[float, Matrix]:
    """How well two guides can be made to agree from a starting pose, up to 1, and the pose that does it."""
    pose = pose.astype(np.float32)
    rows = 3 if motion == cv2.MOTION_HOMOGRAPHY else 2
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, MOST_STEPS, LEAST_GAIN)
    try:
        fit, pose[:rows] = cv2.findTransformECC(a, b, pose[:rows].copy(), motion, stop, _NO_MASK, 1)
    except cv2.error:  # it gives up on prints that are nothing alike
        return 0, pose
    return fit, pose


def aligned(a: Print, b: Print, pose: Matrix) -> Picture:
    """The tones of `b` laid over `a`."""
    _, pose = refined(a.guide, b.guide, pose)
    return cv2.warpAffine(b.tones, pose[:2], a.ink.shape[:2], flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


def equally_sharp(a: Picture, b: Picture) -> tuple[Picture, Picture]:
    """Both pictures, in either order, with the sharper blurred until it is most like the other."""
    if sharpness(a) < sharpness(b):
        a, b = b, a
    best, best_fit = a, cosine(a, b)
    for blur in BLURS_PX:
        softer = blurred(a, blur)
        if (fit := cosine(softer, b)) <= best_fit:
            break
        best, best_fit = softer, fit
    return best, b


def _streaked_detail(sharper: Picture, wanted: Picture) -> Picture:
    """The detail of a grey picture, blurred or sharpened a little along whichever way brings it nearest to `wanted`.

    A shaken or slanting camera blurs one way only. To first order, that adds second derivatives to a picture.
    """
    curvatures = [cv2.Sobel(sharper, -1, *orders, scale=0.25) for orders in ((2, 0), (1, 1), (0, 2))]
    terms = _detail(cv2.merge([*curvatures, sharper])).reshape(-1, 4)
    gram = terms.T @ terms
    damping = (np.trace(gram) / 4000 + 1e-9) * np.eye(4)
    *amounts, strength = np.linalg.solve(gram + damping, wanted.ravel() @ terms).tolist()
    mild = [min(max(amount / max(strength, 0.2), -2), 2) for amount in amounts]  # more would draw, and not blur
    streaked: Picture = (terms @ np.array([*mild, 1], np.float32)).reshape(wanted.shape)
    return streaked


def mismatch(a: Picture, b: Picture, streaks: bool = False) -> tuple[float, float]:
    """How far two aligned pictures differ in detail, and in overall colour; 0 is not at all, 1 wholly."""
    a, b = (blurred(tones, NOISE_PX) for tones in equally_sharp(a, b))
    darkness, theirs = cv2.extractChannel(a, 0), _detail(cv2.extractChannel(b, 0))
    ours = _streaked_detail(darkness, theirs) if streaks else _detail(darkness)
    return 1 - cosine(ours, theirs), 1 - cosine(np.array(cv2.mean(a)), np.array(cv2.mean(b)))


def same_symbol_odds(a: Print, b: Print, correlation: Numbers) -> float:
    """The log odds that two symbols are one, at the turn where their detail agrees best."""
    mismatches = []
    for turn in likely_turns(correlation):
        mismatches.append(mismatch(a.tones, aligned(a, b, turned(a, b, turn)), streaks=True))
        if _odds(*mismatches[-1]) >= CERTAIN_ODDS:
            break
    return _odds(*min(mismatches))


def _odds(detail: float, colour: float) -> float:
    """The weights are fitted to benchmarks/pairs.py, seed 7."""
    return -3.5 * math.log(detail + 0.01) - 0.7 * math.log(colour + 0.002) - 10.8


def _detail(picture: Picture) -> Picture:
    detail: Picture = picture - blurred(picture, DETAIL_PX)
    return detail


def blurred(picture: Picture, sigma: float) -> Picture:
    return cv2.GaussianBlur(picture, (2 * round(2.5 * sigma) + 1,) * 2, sigma)


def cosine(a: Numbers, b: Numbers) -> float:
    return float(np.vdot(a, b)) / (math.sqrt(np.vdot(a, a) * np.vdot(b, b)) + 1e-9)


def sharpness(tones: Picture) -> float:
    return cv2.norm(cv2.Laplacian(tones, -1)) / (cv2.norm(tones) + 1e-9)


@cache
def _polar_grid(side: int) -> tuple[Numbers, Numbers, Numbers]:
    """For each angle and ring: where it lies across and down a print, and what each of its four layers counts for."""
    radii = (np.arange(RINGS) + 0.5) / RINGS * (side / 2 - 1)
    across, down = cv2.split((compass(ANGLES)[:, None] * radii[:, None] + (side - 1) / 2).astype(np.float32))
    return across, down, np.tile(np.sqrt(radii, dtype=np.float32)[:, None], (ANGLES, 1, 4))
