"""A recording with what the referee made of it drawn in: cards, whose hand is whose, the counts, and each verdict."""

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from cardref.engine.verdicts import Tone
from cardref.service import PAGE
from cardref.service.history.story import Moment, Story
from cardref.service.labels import WHITE_INK, Ink, label
from cardref.service.recordings.judging import Judging
from cardref.vision.capture.sources import Frame
from cardref.vision.finding.detector import resized
from cardref.vision.geometry import Picture, length, pixel, placement, project
from cardref.vision.moves.seating import Seating
from cardref.vision.observation import Observation

VIDEO_PX = 1280  # its longer side, at most
TEXT_PX = 24
CAPTION_S, ROUTINE_CAPTION_S = 3.5, 1.5
LETTERS_A_LINE, MOST_LINES = 60, 3
BAND_PX = round(1.8 * TEXT_PX * (1 + MOST_LINES))  # a line for the counts, and those of a verdict


def marked_frames(frames: Iterable[Frame], judging: Judging, story: Story) -> Iterator[Frame]:
    """The counts and the verdicts are in a band under the picture, so that they hide nothing."""
    inks, seen_at = _page_inks(), {seen.t: seen for seen in judging.film.observations}
    seat_inks = {player.name: inks[f"seat-fill-{seat}"] for seat, player in enumerate(story.players)}
    assert judging.referee.watcher
    for frame in frames:
        scale = min(VIDEO_PX / max(frame.picture.shape), 1)
        small = resized(frame.picture, scale)
        marked = cv2.copyMakeBorder(small, 0, BAND_PX, 0, 0, cv2.BORDER_CONSTANT, value=inks["on-colour"])
        picture, band = marked[:-BAND_PX], marked[-BAND_PX:]
        if seen := seen_at.get(frame.t):
            _mark(picture, scale, seen, judging.referee.watcher.seating, seat_inks)
        _write_counts(band, story, frame.t, seat_inks)
        if moment := _showing(story.moments, frame.t):
            _write_caption(band, moment.text, WHITE_INK if moment.tone is Tone.PLAIN else inks[moment.tone.value])
        yield Frame(frame.t, marked)


def _write_counts(band: Picture, story: Story, t: float, inks: dict[str, Ink]) -> None:
    """Each player has an equal part of the first line."""
    latest = max(bisect_right(story.lead, t, key=lambda point: point.t) - 1, 0)
    counts = story.lead[latest].counts
    for seat, (player, count) in enumerate(zip(story.players, counts, strict=True)):
        left, right = (side * band.shape[1] // len(counts) for side in (seat, seat + 1))
        label(band[:, left:right], f"{player.name}: {count}", ((right - left) / 2, TEXT_PX), TEXT_PX, inks[player.name])


def _write_caption(band: Picture, text: str, ground: Ink) -> None:
    lines = textwrap.wrap(text, LETTERS_A_LINE, max_lines=MOST_LINES, placeholder="…")
    for row, line in enumerate(lines, 1):
        label(band, line, (band.shape[1] / 2, TEXT_PX * (1.1 + 1.7 * row)), TEXT_PX, ground)


def _page_inks() -> dict[str, Ink]:
    """The page's colours by name, so that a seat has the same one in the video."""
    colours = re.findall(r"--([\w-]+): #(\w{6});", (PAGE / "shared/tokens.css").read_text("utf-8"))
    return {name: (int(code[4:], 16), int(code[2:4], 16), int(code[:2], 16)) for name, code in colours}


def _showing(moments: list[Moment], t: float) -> Moment | None:
    """A routine verdict does not cut another one short."""
    first, last = (bisect_right(moments, end, key=lambda moment: moment.t) for end in (t - CAPTION_S, t))
    lately = moments[first:last]
    weighty = [moment for moment in lately if not moment.routine or moment.tone is Tone.WIN]
    showing = weighty or [moment for moment in lately if moment.t > t - ROUTINE_CAPTION_S]
    return showing[-1] if showing else None


def _mark(picture: Picture, scale: float, seen: Observation, seating: Seating, inks: dict[str, Ink]) -> None:
    to_picture = placement((0, 0), scale) @ seen.to_frame
    for card in seen.cards:
        outline = project(to_picture, card.outline.polygon).round().astype(np.int32)
        cv2.polylines(picture, [outline], True, WHITE_INK, 2, cv2.LINE_AA)
    for hand in seen.hands:
        player, (centre, tip) = seating.owner(hand), project(to_picture, [hand.centre, hand.tip])
        cv2.circle(picture, pixel(centre), round(length(tip - centre)), inks[player], 3, cv2.LINE_AA)
        label(picture, player, 2 * centre - tip, 2 * TEXT_PX // 3, inks[player])  # at the wrist
