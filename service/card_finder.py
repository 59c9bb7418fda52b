"""The one detector that games, photos and teaching share. It is loaded when it is first wanted."""

from functools import cache

from cardref.models import WEIGHTS
from cardref.vision.finding.cards import CardFinder
from cardref.vision.finding.detector import Detector


@cache
def card_finder() -> CardFinder:
    return CardFinder(Detector(WEIGHTS["detector"]))
