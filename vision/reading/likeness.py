"""Compares two prints, symbols or whole cards, by laying one over the other.

Two copies of a print differ only by pose, light and focus. So the turn is found by correlation in polar form, the
pose is refined, the sharper copy is blurred to suit the other, and what is left over is their difference.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Protocol

import cv2
import numpy as np

from cardref.vision.finding.outline import probed
from cardref.vision.geometry import Matrix, Numbers, Picture, compass, placement

ANGLES, RINGS = 64, 12
BLURS_PX = (0.7, 1.1, 1.6, 2.3)  # tried on the sharper copy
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
        soft = blurred(self.tones, len(self.ink) / 40)
        detail = soft[..., :1] - blurred(soft[..., 0], len(self.ink) / 16)[..., None]
        positions, weights = _polar_grid(len(self.ink))
        rings = probed(np.dstack([soft, detail]), positions) * weights
        rings[..., :3] /= np.linalg.norm(rings[..., :3]) / np.sqrt(0.7) + 1e-6
        rings[..., 3] /= np.linalg.norm(rings[..., 3]) / np.sqrt(0.3) + 1e-6
        return np.fft.rfft(rings.reshape(ANGLES, -1), axis=0).astype(np.complex64)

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


def likely_turns(correlation: Numbers, within: float = 0.04, most: int = 2) -> list[float]:
    """The turns, in radians, at which a correlation peaks at or near its best."""
    peaks = (correlation >= np.roll(correlation, 1)) & (correlation >= np.roll(correlation, -1))
    steps = [
        step for step in np.argsort(-correlation) if peaks[step] and correlation[step] >= correlation.max() - within
    ]
    return [2 * np.pi * step / ANGLES for step in steps[:most]]


def turned(a: Print, b: Print, turn: float) -> Matrix:
    """The pose, from `a` to `b`, that turns about their middles."""
    return placement(((len(b.ink) - 1) / 2,) * 2, 1, turn, ((len(a.ink) - 1) / 2,) * 2)


def refined(a: Picture, b: Picture, pose: Matrix, motion: int = cv2.MOTION_AFFINE) -> tuple[float, Matrix]:
    """How well two guides can be made to agree from a starting pose, up to 1, and the pose that does it."""
    pose, rows = pose.astype(np.float32), 3 if motion == cv2.MOTION_HOMOGRAPHY else 2
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 3e-4)
    try:
        fit, pose[:rows] = cv2.findTransformECC(a, b, pose[:rows].copy(), motion, stop, _NO_MASK, 1)
    except cv2.error:  # it gives up on prints that are nothing alike
        return 0, pose
    return fit, pose


def aligned(a: Print, b: Print, pose: Matrix, motion: int = cv2.MOTION_AFFINE) -> Picture:
    """The tones of `b` laid over `a`."""
    _, pose = refined(a.guide, b.guide, pose, motion)
    return cv2.warpPerspective(b.tones, pose, a.ink.shape[:2], flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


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


def _streaked(a: Picture, b: Picture) -> Picture:
    """The first picture, blurred or sharpened a little along whichever way makes it most like the second.

    A shaken or slanting camera blurs one way only. To first order, that adds second derivatives to a picture.
    """
    bends = np.stack([cv2.Sobel(a, -1, *orders, scale=0.25) for orders in ((2, 0), (1, 1), (0, 2))])
    terms = _detail(np.dstack([*bends[..., 0], a[..., 0]])).reshape(-1, 4)
    gram = terms.T @ terms
    *amounts, strength = np.linalg.solve(
        gram + (np.trace(gram) / 4000 + 1e-9) * np.eye(4), _detail(b[..., 0]).ravel() @ terms
    )
    streaked: Picture = a + np.tensordot(
        np.clip(np.array(amounts) / max(strength, 0.2), -2, 2).astype(np.float32), bends, 1
    )
    return streaked


def mismatch(a: Picture, b: Picture, streaks: bool = False) -> tuple[float, float]:
    """How far two aligned pictures differ in detail, and in overall colour; 0 is not at all, 1 wholly."""
    a, b = (blurred(tones, 0.8) for tones in equally_sharp(a, b))
    ours, theirs = (_detail(tones[..., 0]) for tones in (_streaked(a, b) if streaks else a, b))
    return 1 - cosine(ours, theirs), 1 - cosine(np.array(cv2.mean(a)), np.array(cv2.mean(b)))


def same_symbol_odds(a: Print, b: Print, correlation: Numbers) -> float:
    """The log odds that two symbols are one. The weights are fitted to benchmarks/pairs.py, seed 7."""
    poses = (turned(a, b, turn) for turn in likely_turns(correlation))
    detail, colour = min(mismatch(a.tones, aligned(a, b, pose), streaks=True) for pose in poses)
    return float(-3.5 * np.log(detail + 0.01) - 0.7 * np.log(colour + 0.002) - 10.8)


def _detail(picture: Picture) -> Picture:
    detail: Picture = picture - blurred(picture, 2.5)
    return detail


def blurred(picture: Picture, sigma: float) -> Picture:
    return cv2.GaussianBlur(picture, (2 * round(2.5 * sigma) + 1,) * 2, sigma)


def cosine(a: Numbers, b: Numbers) -> float:
    return float(np.vdot(a, b) / (np.sqrt(np.vdot(a, a) * np.vdot(b, b)) + 1e-9))


def sharpness(tones: Picture) -> float:
    return cv2.norm(cv2.Laplacian(tones, -1)) / (cv2.norm(tones) + 1e-9)


@cache
def _polar_grid(side: int) -> tuple[Numbers, Numbers]:
    radii = (np.arange(RINGS) + 0.5) / RINGS * (side / 2 - 1)
    positions = compass(ANGLES)[:, None] * radii[:, None] + (side - 1) / 2
    return positions.astype(np.float32), np.sqrt(radii, dtype=np.float32)[:, None]
