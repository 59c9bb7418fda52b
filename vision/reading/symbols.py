"""Cuts each symbol out of its card, free of the card's tilt, the light on it and its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cardref.vision.finding.outline import Outline, sampled
from cardref.vision.geometry import (
    Mask,
    Matrix,
    Numbers,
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
STRAY_PX = 3  # outside its rough outline, up to which ink of a blot that is shared out is still a symbol's
WHOLE_BLOT = 0.6  # the share of a blot that one rough outline must hold to get all of it
RUNS_INTO = 0.4  # the share of a symbol's ink that a blot must have, to be said to run into that symbol
SAME_CUT = 0.07  # the share of its ink by which a cut must differ from the others to be worth offering
LEAST_PAPER = 20  # samples that show bare paper, without which all are taken for it
TAP_REACH = 0.15  # of a symbol's size, by which a fingertip may miss it
PICTURED_PX, MAIN_CARD_PX = 96, 160  # the sizes at which a deck's pictures of a symbol and of a card are cut
MAIN_BLOT = 0.7  # the share of a pictured symbol's ink from which one blot may be all that a camera sees
FRAMING = 0.9  # of a card's height and width, from which a blot is its frame
EDGE_PX = 4  # of room round a cut, which is also the least width of one
_GAP = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
_SQUARE = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Symbol:
    outline: Points  # in the picture
    print: Print
    ink: Picture  # as the print's, but at the card's full sharpness and of any shape
    attached: float  # share of its surroundings that is inked too: a part of a symbol has much, a whole one little

    @cached_property
    def centre(self) -> Points:
        centre: Points = (self.outline.min(axis=0) + self.outline.max(axis=0)) / 2
        return centre

    def is_near(self, tap: Points) -> bool:
        """Whether a fingertip there means this symbol."""
        inside = cv2.pointPolygonTest(self.outline.astype(np.float32), (float(tap[0]), float(tap[1])), True)
        return bool(inside > -TAP_REACH * np.sqrt(area(self.outline)))

    def overlaps(self, other: "Symbol") -> bool:
        """Whether the two are ways of cutting out one symbol."""
        if other is self:
            return True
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
    unclaimed = cv2.dilate(claims, _SQUARE, iterations=2) == 0
    ink = ink_on_paper(flat, inside & unclaimed)
    inked = _inked(ink) & inside
    owners = _owners(inked, claims)
    cuts = [(owners == number).view(np.uint8) for number in range(1, len(outlines) + 1)]
    cuts += _other_cuts(inked, inside, owners)
    symbols = [_symbol(ink, cut, matrix, inked) for cut in cuts]
    return [symbol for symbol in symbols if symbol]


def _other_cuts(inked: Mask, inside: Mask, owners: Mask) -> list[Mask]:
    """The model may halve a long symbol or miss a faint one, so whole blots and touching neighbours are offered too."""
    count, blots, boxes, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(inked, cv2.MORPH_CLOSE, _GAP))
    is_inked = inked > 0
    shares = _shares(blots[is_inked], owners[is_inked], count, int(owners.max()))
    at_rim = set(blots[inside > cv2.erode(inside, _GAP, borderValue=0)].tolist())
    sizes = boxes[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) / FLAT_CARD_PX
    is_divided = shares[:, 1:].max(axis=1, initial=0) < (1 - SAME_CUT) * shares.sum(axis=1)
    worth_offering = np.flatnonzero(is_divided & (sizes > MIN_BLOT) & (sizes < MAX_BLOT)).tolist()
    cuts = [(blots == blot).view(np.uint8) & inked for blot in worth_offering if blot > 0 and blot not in at_rim]
    reach = cv2.dilate(owners, _GAP, iterations=2)
    meeting = (reach > owners) & (owners > 0)
    for a, b in sorted(set(zip(owners[meeting].tolist(), reach[meeting].tolist(), strict=True))):
        both = ((owners == a) | (owners == b)).view(np.uint8)
        if not any(cv2.countNonZero(both ^ cut) < SAME_CUT * cv2.countNonZero(both) for cut in cuts):
            cuts.append(both)
    return cuts


def _shares(blots: Numbers, symbols: Numbers, blot_count: int, last_symbol: int) -> Numbers:
    """From each pixel's blot and symbol, how many pixels each blot has of each symbol. Symbol 0 is none."""
    columns = last_symbol + 1
    return np.bincount(blots * columns + symbols, minlength=blot_count * columns).reshape(blot_count, columns)


def pictured_symbols(picture: Picture) -> list[Symbol]:
    """The symbol in a picture that shows it alone, and also without its loose specks, which a camera may miss."""
    scale = PICTURED_PX / max(picture.shape)
    flat = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    paper = np.percentile(np.concatenate([flat[0], flat[-1], flat[:, 0], flat[:, -1]]), 80, axis=0)
    room = (EDGE_PX, EDGE_PX)
    ink = np.pad(1 - flat / np.maximum(paper, 1), (room, room, (0, 0))).astype(np.float32)
    cuts = [_inked(ink)]
    _, blots, boxes, _ = cv2.connectedComponentsWithStats(cuts[0])
    areas = boxes[1:, cv2.CC_STAT_AREA]
    if len(areas) > 1 and areas.max() > MAIN_BLOT * areas.sum():
        cuts.append((blots == 1 + areas.argmax()).view(np.uint8))
    symbols = [_symbol(ink, cut, placement((0, 0), 1 / scale, 0, room)) for cut in cuts]
    return [symbol for symbol in symbols if symbol]


def main_symbol(card: Picture) -> Symbol | None:
    """The largest blot that stands clear of the edge, on a flat picture of a card."""
    scale = MAIN_CARD_PX / max(card.shape)
    flat = cv2.resize(card, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    ink = ink_on_paper(flat, np.ones(flat.shape[:2], np.uint8))
    clear_of_edge = np.pad(_inked(ink)[EDGE_PX:-EDGE_PX, EDGE_PX:-EDGE_PX], EDGE_PX)
    _, blots, boxes, _ = cv2.connectedComponentsWithStats(clear_of_edge)
    if len(boxes) < 2:
        return None
    largest = 1 + boxes[1:, cv2.CC_STAT_AREA].argmax()
    height, width = boxes[largest, [cv2.CC_STAT_HEIGHT, cv2.CC_STAT_WIDTH]]
    if height > FRAMING * flat.shape[0] and width > FRAMING * flat.shape[1]:
        return None
    return _symbol(ink, (blots == largest).view(np.uint8), placement((0, 0), 1 / scale))


def ink_on_paper(flat: Picture, mostly_paper: Mask) -> Picture:
    """What each pixel lacks of the bare paper's colour there, which takes out coloured and uneven light."""
    colours = np.log(cv2.resize(flat, PAPER_GRID).reshape(-1, 3) + 4.0)
    usable = cv2.resize(mostly_paper, PAPER_GRID).ravel() > 0
    if np.count_nonzero(usable) < LEAST_PAPER:
        usable[:] = True
    brightness = colours.sum(axis=1)
    usual = np.median(colours[usable & (brightness >= np.median(brightness[usable]))], axis=0)
    paper = np.exp(smooth_surface(colours, usual, usable, PAPER_GRID))
    ink = flat + np.float32(4)  # the rest is done in place, which is quicker
    ink /= cv2.resize(paper, flat.shape[1::-1])
    np.subtract(1, ink, out=ink)
    limited: Picture = np.maximum(ink, -0.5, out=ink)
    return limited


def _inked(ink: Picture) -> Mask:
    is_paper = cv2.inRange(cv2.blur(ink, (3, 3)), (-INK_LEVEL,) * 3, (INK_LEVEL,) * 3)
    inked: Mask = (is_paper == 0).view(np.uint8)
    return inked


def _owners(inked: Mask, claims: Mask) -> Mask:
    """Which symbol each inked pixel is part of, from 1. A blot goes whole to one symbol unless it runs into several."""
    is_inked = inked > 0
    count, labels = cv2.connectedComponents(inked, connectivity=4)
    blots = labels[is_inked]
    shares = _shares(blots, claims[is_inked], count, max(int(claims.max()), 1))
    claimed = shares[:, 1:]
    runs_into = np.count_nonzero(claimed > RUNS_INTO * np.maximum(claimed.sum(axis=0), 1), axis=1)
    is_whole = (claimed.max(axis=1) > WHOLE_BLOT * shares.sum(axis=1)) & (runs_into <= 1)
    holders = claimed.argmax(axis=1) + 1
    owners = np.zeros_like(claims)
    owners[is_inked] = np.where(is_whole[blots], holders[blots], _nearest_claims(claims, is_inked))
    return owners


def _nearest_claims(claims: Mask, wanted: Mask) -> Numbers:
    """For each wanted pixel, the symbol whose rough outline it is in or just beside, or else 0."""
    unclaimed = (claims == 0).view(np.uint8)
    distance, nearest = cv2.distanceTransformWithLabels(unclaimed, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    by_label = np.append(0, claims[claims > 0])
    return np.where(distance[wanted] <= STRAY_PX, by_label[nearest[wanted]], 0)


def _symbol(ink: Picture, mask: Mask, to_picture: Matrix, inked: Mask | None = None) -> Symbol | None:
    x, y, width, height = cv2.boundingRect(mask)
    if min(width, height) < EDGE_PX:
        return None
    left, top = max(x - EDGE_PX, 0), max(y - EDGE_PX, 0)
    window = np.s_[top : y + height + EDGE_PX, left : x + width + EDGE_PX]
    contours, _ = cv2.findContours(mask[window], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = hull(np.concatenate(contours))
    moments = cv2.moments(outline)
    if moments["m00"] < EDGE_PX**2:
        return None
    solid = cv2.drawContours(np.zeros_like(mask[window]), contours, -1, 1, -1)
    fading = cv2.boxFilter(cv2.dilate(solid, _SQUARE), cv2.CV_32F, (3, 3))
    alone = cv2.multiply(ink[window], cv2.cvtColor(fading, cv2.COLOR_GRAY2BGR))
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    scale = np.sqrt((moments["mu20"] + moments["mu02"]) / moments["m00"]) / PRINT_SPREAD_PX
    smooth = cv2.GaussianBlur(alone, (0, 0), 0.4 * scale) if scale > 1.2 else alone
    matrix = placement(centre, scale, 0, ((PRINT_PX - 1) / 2,) * 2)[:2]
    square = cv2.warpAffine(smooth, matrix, (PRINT_PX, PRINT_PX), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
    around = cv2.dilate(solid, _GAP, iterations=2) - solid
    attached = 0 if inked is None else cv2.mean(inked[window], around)[0]
    return Symbol(project(to_picture, outline + np.array([left, top])), Print(square), alone, attached)
