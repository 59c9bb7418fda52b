"""Cuts each symbol out of its card, free of the card's tilt, the light on it and its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cardref.vision.finding.outline import Outline, sampled
from cardref.vision.geometry import (
    Mask,
    Matrix,
    Picture,
    Points,
    area,
    filled,
    hull,
    placement,
    project,
    shared_area,
    smooth_surface,
)
from cardref.vision.reading.likeness import Print

FLAT_CARD_PX = 240
PRINT_PX, PRINT_SPREAD_PX = 48, 10.5  # a print's side, and the root-mean-square radius of the symbol in it
INK_LEVEL = 0.13  # share of the paper's light, in some colour, that a pixel must lack to be ink
PAPER_GRID = (24, 24)  # samples of the paper's colour
RIM = 0.965  # of the card's radius; beyond it lie the edge and its shadow
MIN_BLOT, MAX_BLOT = 0.07, 0.65  # of the card's length: the sizes that a symbol may have
_GAP = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True, eq=False)
class Symbol:
    outline: Points  # in the picture
    print: Print
    ink: Picture  # as the print's, but at the card's full sharpness and of any shape
    attached: float  # share of its surroundings that is inked too: a part of a symbol has much, a whole one little

    @property
    def centre(self) -> Points:
        centre: Points = (self.outline.min(axis=0) + self.outline.max(axis=0)) / 2
        return centre

    def is_near(self, tap: Points) -> bool:
        """Whether a fingertip there means this symbol."""
        inside = cv2.pointPolygonTest(self.outline.astype(np.float32), (float(tap[0]), float(tap[1])), True)
        return bool(inside > -0.15 * np.sqrt(area(self.outline)))

    def overlaps(self, other: "Symbol") -> bool:
        """Whether the two are ways of cutting out one symbol."""
        return shared_area(self.outline, other.outline) > 0.5 * min(area(self.outline), area(other.outline))


def portrait(symbol: Symbol, side: int) -> Picture:
    """The symbol alone on white, as the camera saw it."""
    alone: Picture = cv2.convertScaleAbs(1 - symbol.ink.clip(0, 1), alpha=255)
    scale: float = side / max(alone.shape)
    return cv2.resize(alone, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)


def turned_portrait(symbol: Symbol, side: int, angle: float) -> Picture:
    """The same in the middle of a square, sized so that two copies of a symbol come out alike at any turn."""
    alone = portrait(symbol, side)
    middle, radius = cv2.minEnclosingCircle(cv2.findNonZero((alone.min(axis=2) < 225).view(np.uint8)))
    matrix = placement((side / 2, side / 2), 0.45 * side / max(radius, 1), angle, middle)
    return cv2.warpAffine(alone, matrix[:2], (side, side), borderValue=(255, 255, 255))


def cut_symbols(picture: Picture, card: Outline, rough: Sequence[Points]) -> list[Symbol]:
    """The symbols with these rough outlines in the picture. Where the cut is in doubt, one may come several ways."""
    if not rough:
        return []
    matrix, size = card.flattening(FLAT_CARD_PX)
    flat, to_flat = sampled(picture, matrix, size), np.linalg.inv(matrix)
    inside = filled(project(to_flat, card.centre + (card.polygon - card.centre) * RIM), flat.shape)
    outlines = [project(to_flat, outline) for outline in rough]
    claims = np.zeros(flat.shape[:2], np.uint8)
    for number, outline in sorted(enumerate(outlines, 1), key=lambda entry: -area(entry[1])):
        cv2.fillPoly(claims, [np.rint(outline).astype(np.int32)], number)
    ink = ink_on_paper(flat, inside & (cv2.dilate(claims, np.ones((5, 5), np.uint8)) == 0))
    inked = _inked(ink) & inside
    owners = _owners(inked, claims)
    cuts = [(owners == number).view(np.uint8) for number in range(1, len(outlines) + 1)]
    cuts += _other_cuts(inked, inside, owners)
    symbols = [_symbol(ink, cut, matrix, inked) for cut in cuts]
    return [symbol for symbol in symbols if symbol]


def _other_cuts(inked: Mask, inside: Mask, owners: Mask) -> list[Mask]:
    """The model may halve a long symbol or miss a faint one, so whole blots and touching neighbours are offered too."""
    count, blots, boxes, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(inked, cv2.MORPH_CLOSE, _GAP))
    numbers = int(owners.max()) + 1
    shares = np.bincount((blots * numbers + owners)[inked > 0], minlength=count * numbers).reshape(count, numbers)
    at_rim = set(blots[inside > cv2.erode(inside, _GAP, borderValue=0)].tolist())
    cuts = []
    for blot in range(1, count):
        sized = MIN_BLOT < boxes[blot, 2:4].max() / FLAT_CARD_PX < MAX_BLOT
        if sized and blot not in at_rim and shares[blot, 1:].max(initial=0) < 0.93 * shares[blot].sum():
            cuts.append((blots == blot).view(np.uint8) & inked)
    reach = cv2.dilate(owners, _GAP, iterations=2)
    meeting = (reach > owners) & (owners > 0)
    for a, b in np.unique(np.column_stack([owners[meeting], reach[meeting]]), axis=0):
        both = ((owners == a) | (owners == b)).view(np.uint8)
        if not any(cv2.countNonZero(both ^ cut) < 0.07 * cv2.countNonZero(both) for cut in cuts):
            cuts.append(both)
    return cuts


def pictured_symbols(picture: Picture) -> list[Symbol]:
    """The symbol in a picture that shows it alone, and also without its loose specks, which a camera may miss."""
    flat = cv2.resize(picture, None, fx=(scale := 96 / max(picture.shape)), fy=scale, interpolation=cv2.INTER_AREA)
    paper = np.percentile(np.concatenate([flat[0], flat[-1], flat[:, 0], flat[:, -1]]), 80, axis=0)
    ink = np.pad(1 - flat / np.maximum(paper, 1), ((4, 4), (4, 4), (0, 0))).astype(np.float32)
    cuts = [_inked(ink)]
    count, blots, boxes, _ = cv2.connectedComponentsWithStats(cuts[0])
    if count > 2 and (areas := boxes[1:, cv2.CC_STAT_AREA]).max() > 0.7 * areas.sum():
        cuts.append((blots == 1 + areas.argmax()).view(np.uint8))
    return [symbol for cut in cuts if (symbol := _symbol(ink, cut, placement((0, 0), 1 / scale, 0, (4, 4))))]


def main_symbol(card: Picture) -> Symbol | None:
    """The largest blot that stands clear of the edge, on a flat picture of a card."""
    flat = cv2.resize(card, None, fx=(scale := 160 / max(card.shape)), fy=scale, interpolation=cv2.INTER_AREA)
    ink = ink_on_paper(flat, np.ones(flat.shape[:2], np.uint8))
    _, blots, boxes, _ = cv2.connectedComponentsWithStats(np.pad(_inked(ink)[4:-4, 4:-4], 4))
    if len(boxes) < 2:
        return None
    largest = 1 + boxes[1:, cv2.CC_STAT_AREA].argmax()
    framing = (
        boxes[largest, cv2.CC_STAT_HEIGHT] > 0.9 * flat.shape[0]
        and boxes[largest, cv2.CC_STAT_WIDTH] > 0.9 * flat.shape[1]
    )
    return None if framing else _symbol(ink, (blots == largest).view(np.uint8), placement((0, 0), 1 / scale))


def ink_on_paper(flat: Picture, mostly_paper: Mask) -> Picture:
    """What each pixel lacks of the bare paper's colour there, which takes out coloured and uneven light."""
    colours = np.log(cv2.resize(flat, PAPER_GRID).reshape(-1, 3) + 4.0)
    usable = cv2.resize(mostly_paper, PAPER_GRID).ravel() > 0
    usable |= usable.sum() < 20
    brightness = colours.sum(axis=1)
    usual = np.median(colours[usable & (brightness >= np.median(brightness[usable]))], axis=0)
    paper = np.exp(smooth_surface(colours, usual, usable, PAPER_GRID))
    paper = cv2.resize(paper, flat.shape[1::-1])
    ink: Picture = 1 - (flat + np.float32(4)) / paper
    return np.maximum(ink, -0.5, out=ink)


def _inked(ink: Picture) -> Mask:
    blue, green, red = cv2.split(np.abs(cv2.blur(ink, (3, 3))))
    return (cv2.max(blue, cv2.max(green, red)) > INK_LEVEL).view(np.uint8)


def _owners(inked: Mask, claims: Mask) -> Mask:
    """Which symbol each inked pixel is part of, from 1. A blot goes whole to one symbol unless it runs into several."""
    unclaimed = (claims == 0).view(np.uint8)
    distance, nearest = cv2.distanceTransformWithLabels(unclaimed, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    by_nearness: Mask = np.append(0, claims[claims > 0]).astype(np.uint8)[nearest.astype(np.intp)]
    count, labels = cv2.connectedComponents(inked, connectivity=4)
    blots: Mask = labels
    numbers = int(claims.max()) + 1
    shares = np.bincount((blots * numbers + claims).ravel(), minlength=count * numbers).reshape(count, numbers)
    main = shares[:, 1:].argmax(axis=1) + 1 if numbers > 1 else np.zeros(count, int)
    held = shares[np.arange(count), main]
    others = shares[:, 1:] / np.maximum(shares[1:, 1:].sum(axis=0), 1)  # of each symbol's ink, what is in this blot
    whole = (held > 0.6 * shares.sum(axis=1)) & ((others > 0.4).sum(axis=1) <= 1)
    split = by_nearness * (distance <= FLAT_CARD_PX / 80)
    owners: Mask = np.where(whole[blots], main.astype(np.uint8)[blots], split) * inked
    return owners


def _symbol(ink: Picture, mask: Mask, to_picture: Matrix, inked: Mask | None = None) -> Symbol | None:
    x, y, width, height = cv2.boundingRect(mask)
    if min(width, height) < 4:
        return None
    left, top = max(x - 4, 0), max(y - 4, 0)
    window = np.s_[top : y + height + 4, left : x + width + 4]
    contours, _ = cv2.findContours(mask[window], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = hull(np.concatenate(contours))
    moments = cv2.moments(outline)
    if moments["m00"] < 16:
        return None
    solid = cv2.drawContours(np.zeros(mask[window].shape, np.float32), contours, -1, 1, -1)
    alone = ink[window] * cv2.blur(cv2.dilate(solid, np.ones((3, 3), np.uint8)), (3, 3))[..., None]
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    scale = np.sqrt((moments["mu20"] + moments["mu02"]) / moments["m00"]) / PRINT_SPREAD_PX
    smooth = cv2.GaussianBlur(alone, (0, 0), 0.4 * scale) if scale > 1.2 else alone
    matrix = placement(centre, scale, 0, ((PRINT_PX - 1) / 2,) * 2)[:2]
    square = cv2.warpAffine(smooth, matrix, (PRINT_PX, PRINT_PX), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
    around = cv2.dilate(solid, _GAP, iterations=2) > solid
    attached = float(inked[window][around].mean()) if inked is not None and around.any() else 0
    return Symbol(project(to_picture, outline + np.array([left, top])), Print(square), alone, attached)
