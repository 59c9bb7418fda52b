"""A picture being painted, which remembers what shows at each pixel and so can label itself."""

from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np

from cardref.datasets.scenes.faces import Face
from cardref.datasets.sprites import Sprite, lay, warped
from cardref.vision.finding.detector import RAYS, Detection, Kind
from cardref.vision.finding.segmenter import CELL_PX, Channel
from cardref.vision.geometry import Mask, Matrix, Numbers, Picture, Points, area, compass, project, ray_ends

MIN_VISIBLE = 0.5  # share of a card that must show for it to be labelled
MIN_SYMBOL_PX = 8  # smaller symbols are specks, and go unlabelled
MIN_SYMBOL_CARD_PX = 64  # symbols are looked for only on close-ups, so those of smaller cards go unlabelled too
MIN_SYMBOL_SHOWN = 0.6  # of a symbol's outline, for it to be labelled
MIN_HAND_SHOWN = 0.2  # of a hand, for it to be labelled as one
HAND_CORE = 0.36  # the radius of the disc that marks a hand, over the root of the hand's area


class Role(Enum):
    TABLE = auto()
    CARD = auto()
    THING = auto()
    EGGPLANT = auto()
    STALK = auto()
    ARM = auto()
    BODY = auto()


CHANNELS = {
    Role.TABLE: [],
    Role.CARD: [Channel.CARD],
    Role.THING: [Channel.THING],
    Role.EGGPLANT: [Channel.THING, Channel.EGGPLANT],
    Role.STALK: [Channel.THING, Channel.EGGPLANT, Channel.STALK],
    Role.ARM: [Channel.PERSON],
    Role.BODY: [Channel.PERSON, Channel.BODY],
}


@dataclass(frozen=True, eq=False)
class _Hand:
    owner: int
    centre: Points  # of the part that is in the picture
    area: float  # of that part
    whole_area: float
    reach: float  # from the centre to the fingertips


def _is_legible(symbol: Detection) -> bool:
    return bool(symbol.visible.mean() > MIN_SYMBOL_SHOWN and np.ptp(symbol.outline, axis=0).max() >= MIN_SYMBOL_PX)


class Canvas:
    def __init__(self, picture: Picture, sun: Points, darkness: float) -> None:
        self.picture, self.side = picture, len(picture)
        self.sun, self.darkness = sun, darkness  # which way shadows fall, and how dark they are
        self.view: Matrix = np.eye(3)  # from the table to the picture
        self.tilt = 0.0  # of that view from overhead, in radians
        self._owner = np.zeros(picture.shape[:2], np.int16)  # what shows at each pixel: an index into `_values`
        self._values = [np.zeros(len(Channel), np.float32)]
        self._cards: dict[int, tuple[Face, Matrix]] = {}
        self._hands: list[_Hand] = []

    def claim(self, alpha: Mask, window: tuple[slice, slice], role: Role, inward: complex = 0) -> int:
        """Note that something new shows in a window. `inward` is the way along an arm to its shoulder."""
        values = np.zeros(len(Channel), np.float32)
        values[CHANNELS[role]] = 1
        values[[Channel.INWARD_X, Channel.INWARD_Y]] = inward.real, inward.imag
        self._values.append(values)
        self._owner[window][alpha > 128] = len(self._values) - 1
        return len(self._values) - 1

    def put(self, sprite: Sprite, matrix: Matrix, height: float, role: Role) -> int:
        """Lay something on the table, over its shadow."""
        return self.claim(*lay(self.picture, sprite, self.view @ matrix, self.sun * height, self.darkness), role)

    def mark(self, part: Mask, matrix: Matrix, role: Role) -> None:
        """Give another role to a part of what has just been put down."""
        self.claim(*warped(part, self.view @ matrix, self.picture.shape), role)

    def note_card(self, owner: int, face: Face, to_picture: Matrix) -> None:
        self._cards[owner] = face, to_picture

    def note_hand(self, owner: int, whole_area: float, inward: complex) -> None:
        rows, columns = np.nonzero(self._owner == owner)
        if len(rows):
            points = np.column_stack([columns, rows])
            centre = points.mean(axis=0)
            reach = ((centre - points) @ (inward.real, inward.imag)).max()
            self._hands.append(_Hand(owner, centre, len(rows), whole_area, max(reach, 2)))

    def maps(self) -> Numbers:
        """What the segmenter should say of the picture: channels x rows x columns."""
        maps: Numbers = np.array(self._values)[self._owner[::2, ::2]]
        cores, reaches = np.zeros((2, *maps.shape[:2]), np.float32)
        shown = np.bincount(self._owner.ravel(), minlength=len(self._values))
        for hand in self._hands:
            if shown[hand.owner] >= MIN_HAND_SHOWN * hand.whole_area:
                radius = max(HAND_CORE * np.sqrt(hand.area), 4)
                disc = np.rint(hand.centre * 4).astype(int).tolist(), round(radius * 4)  # in eighths of the half size
                cv2.circle(cores, *disc, 1, -1, shift=3)
                cv2.circle(reaches, *disc, float(np.log(hand.reach)), -1, shift=3)
        maps[..., Channel.HAND], maps[..., Channel.REACH] = cores, reaches
        cells = (self.side // CELL_PX,) * 2
        return np.stack([cv2.resize(one, cells, interpolation=cv2.INTER_AREA) for one in np.moveaxis(maps, 2, 0)])

    def labels(self) -> list[Detection]:
        """What the detector should say of it."""
        labels, shown = [], np.bincount(self._owner.ravel(), minlength=len(self._values))
        for owner, (face, matrix) in self._cards.items():
            outline = project(matrix, face.outline)
            if shown[owner] >= MIN_VISIBLE * area(outline):
                labels.append(self._label(face.kind, outline, owner))
            if shown[owner] and np.ptp(outline, axis=0).max() >= MIN_SYMBOL_CARD_PX:
                symbols = [self._label(Kind.SYMBOL, project(matrix, symbol), owner) for symbol in face.symbols]
                labels += filter(_is_legible, symbols)
        return labels

    def _label(self, kind: Kind, convex: Points, owner: int) -> Detection:
        middle = (convex.min(axis=0) + convex.max(axis=0)) / 2
        if kind is Kind.SYMBOL:  # a thin symbol's box may have its middle outside the symbol
            middle = (middle + convex.mean(axis=0)) / 2
        ends = ray_ends(convex, middle, compass(RAYS))
        x, y = np.rint(middle + (ends - middle) * 0.88).astype(int).clip(0, self.side - 1).T
        in_view = ((ends >= -0.5) & (ends <= self.side - 0.5)).all(axis=1)
        return Detection(kind, 1, ends, in_view & (self._owner[y, x] == owner))
