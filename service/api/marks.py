"""What a screen draws over a frame, live or replayed, in the camera's pixels."""

from pydantic import BaseModel

from cardref.engine.events import Point

Circle = tuple[int, int, int]  # its middle and radius


class ArmMark(BaseModel):
    hand: Circle
    outline: list[Point]
    entry: Point  # where it comes into the picture
    player: str | None


class FrameMarks(BaseModel):
    cards: list[list[Point]]
    arms: list[ArmMark]
    totem: Circle | None
