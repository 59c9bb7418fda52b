"""What the microphones heard of a moment. It is evidence for people, and never becomes a verdict."""

from pydantic import BaseModel, Field

from cardref.service.disputes.shouts import CONSONANTS_S, ROOM_S, loudness, shouts_in
from cardref.service.disputes.soundtrack import RATE, Soundtrack, Track

LEAD_IN_S = ROOM_S + CONSONANTS_S  # of the room, by which to know a shout at the very start
LEAD_OUT_S = 0.4  # in which a shout at the very end reaches its vowel
FIRST_VOICE_S = 0.2  # over which loudness is compared: soon other voices join in
SAME_SHOUT_S = 0.3  # a microphone that marks nothing so soon did not hear the first shout
MICROPHONE_DELAY_S = 0.02  # allowed for each device's own delay, which a browser does not tell reliably
CLEARLY_LOUDER_DB = 4  # phones differ by about this much


class Ear(BaseModel):
    """One microphone."""

    device: str
    player: str | None = Field(description="Whose buzzer it is")
    heard: float | None = Field(description="When the first shout reached it, if it did")
    uncertainty: float = Field(description="Seconds by which that may be out")
    loudness: float = Field(description="Of the first shout, in decibels below the loudest microphone")


class Hearing(BaseModel):
    shouts: list[float] = Field(description="When each began, by the replay's clock")
    ears: list[Ear] = Field(description="The loudest first")
    first: str | None = Field(description="The device that heard the first shout first, if the clocks can tell")
    loudest: str | None = Field(description="The device that heard it clearly loudest, if one did")


def hearing_of(soundtrack: Soundtrack, start: float, end: float) -> Hearing:
    zero = start - LEAD_IN_S
    tracks = soundtrack.tracks(zero, end + LEAD_OUT_S - zero)
    marks = [[zero + t for t in shouts_in(track.sound) if start <= zero + t <= end] for track in tracks]
    earliest = min((shouts[0] for shouts in marks if shouts), default=None)
    if earliest is None:
        ears = [_ear(track, None, 0) for track in tracks]
        return Hearing(shouts=[], ears=ears, first=None, loudest=None)
    first_voice = slice(round((earliest - zero) * RATE), round((earliest - zero + FIRST_VOICE_S) * RATE))
    levels = [loudness(track.sound[first_voice]) for track in tracks]
    ears = [
        _ear(track, shouts[0] if shouts and shouts[0] < earliest + SAME_SHOUT_S else None, level - max(levels))
        for track, shouts, level in zip(tracks, marks, levels, strict=True)
    ]
    ears.sort(key=lambda ear: -ear.loudness)
    return Hearing(shouts=_once_each(marks), ears=ears, first=_first(ears), loudest=_loudest(ears))


def _ear(track: Track, heard: float | None, level: float) -> Ear:
    microphone, uncertainty = track.microphone, track.doubt_s + MICROPHONE_DELAY_S
    return Ear(device=microphone.device, player=microphone.player, heard=heard, uncertainty=uncertainty, loudness=level)


def _once_each(marks: list[list[float]]) -> list[float]:
    """Several microphones mark one shout."""
    shouts: list[float] = []
    for t in sorted(t for shouts in marks for t in shouts):
        if not shouts or t > shouts[-1] + FIRST_VOICE_S:
            shouts.append(t)
    return shouts


def _first(ears: list[Ear]) -> str | None:
    spans = [(ear.heard - ear.uncertainty, ear.heard + ear.uncertainty, ear) for ear in ears if ear.heard is not None]
    (_, at_latest, first), *others = sorted(spans, key=lambda span: span[1])
    return first.device if others and all(at_latest < at_earliest for at_earliest, _, _ in others) else None


def _loudest(ears: list[Ear]) -> str | None:
    return ears[0].device if len(ears) > 1 and ears[1].loudness <= -CLEARLY_LOUDER_DB else None
