"""Clips of the replay as files."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise

import cv2
import numpy as np
from PIL import Image, ImageSequence

from cardref.service.disputes.shots import Shot
from cardref.vision.capture.sources import Frame
from cardref.vision.capture.videos import as_video, frames_of_video

CLIP_PX = 960
LAST_FRAME_S = 0.6  # for which a clip rests before it loops


def frames_of_shots(shots: Sequence[Shot]) -> list[Frame]:
    """Cropped as the last is."""
    left, top, right, bottom = shots[-1].box
    scale = min(CLIP_PX / max(right - left, bottom - top), 1)
    frames = []
    for shot in shots:
        x, y, x_end, y_end = (round(side * scale) for side in np.subtract(shot.box, (left, top, left, top)))
        whole = Image.new("RGB", (round((right - left) * scale), round((bottom - top) * scale)))
        whole.paste(Image.open(BytesIO(shot.jpeg)).resize((x_end - x, y_end - y), Image.Resampling.BILINEAR), (x, y))
        frames.append(Frame(shot.t, cv2.cvtColor(np.asarray(whole), cv2.COLOR_RGB2BGR)))
    return frames


def video_of(shots: Sequence[Shot]) -> bytes:
    frames = frames_of_shots(shots)
    return as_video([*frames, Frame(frames[-1].t + LAST_FRAME_S, frames[-1].picture)])


def as_animation(frames: Sequence[Frame]) -> bytes:
    """An animated WebP."""
    first, *rest = (Image.fromarray(cv2.cvtColor(frame.picture, cv2.COLOR_BGR2RGB)) for frame in frames)
    seconds = [later.t - frame.t for frame, later in pairwise(frames)] + [LAST_FRAME_S]
    file = BytesIO()
    durations = [round(1000 * one) for one in seconds]
    first.save(file, "WEBP", save_all=True, append_images=rest, duration=durations, quality=70, method=0)
    return file.getvalue()


def _is_animation(kept: bytes) -> bool:
    """The first release kept clips as animated WebP."""
    return kept.startswith(b"RIFF")


def kept_as_video(kept: bytes) -> bytes:
    if not _is_animation(kept):
        return kept
    frames, t = [], 0.0
    for image in ImageSequence.Iterator(Image.open(BytesIO(kept))):
        frames.append(Frame(t, cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)))
        t += image.info.get("duration", 0) / 1000
    return as_video([*frames, Frame(t, frames[-1].picture)])


def kept_as_animation(kept: bytes) -> bytes:
    return kept if _is_animation(kept) else as_animation(frames_of_video(kept))
