"""The camera in use, which can be changed, mirrored, lost and found again while one clock runs on."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import cv2

from cardref.engine.errors import InputError
from cardref.vision.capture.cameras import Capture, LiveCamera, PhoneCamera, stream_name, usb_cameras
from cardref.vision.capture.sources import Frame, Recording, at_own_speed

PHONE = "A phone's or tablet's camera"
SILENCE_S = 1.2
Source = Iterable[Frame | None]


class Feed:
    """Yields frames, and None while there are none. Screens choose among `names` and never give a path or address."""

    def __init__(self, name: str, source: Source, reopen: Callable[[], Source] | None = None) -> None:
        self.name, self.source, self.mirrored = name, source, False
        self.trouble: str | None = None
        self._given = {name: reopen} if reopen else {}
        self._times: deque[float] = deque(maxlen=30)

    @classmethod
    def opened(cls, source: str | None, remembered: str | None = None) -> "Feed":
        """A camera's number or name, a stream's address, a video file or "browser". With none, the likeliest camera."""
        if source == "browser" or (source is None and remembered == PHONE):
            return cls(PHONE, PhoneCamera())
        if source and "://" in source:
            return cls(stream_name(source), Capture(source), partial(Capture, source))
        cameras = usb_cameras() if not (source and Path(source).exists()) else {}
        if source is None:
            source = remembered if remembered in cameras else next(iter(cameras), "0")
        if source.isdecimal():
            name = next((name for name, index in cameras.items() if index == int(source)), None)
            return cls(name or f"Camera {source}", Capture(int(source), name), partial(Capture, int(source), name))
        for name in sorted((name for name in cameras if source.casefold() in name.casefold()), key=len):
            return cls(name, Capture(cameras[name], name))
        path = Path(source)
        if not path.exists() and not path.suffix:
            raise InputError(f"There is no camera or file called {source!r}. Cameras: {', '.join(cameras) or 'none'}.")
        return cls(path.name, at_own_speed(Recording(path)), lambda: at_own_speed(Recording(path)))

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._given, *usb_cameras(), PHONE, self.name]))

    def choose(self, name: str) -> None:
        if name == self.name:
            return
        cameras = usb_cameras()
        if name in cameras:
            source: Source = Capture(cameras[name], name)
        elif name in self._given or name == PHONE:
            source = self._given.get(name, PhoneCamera)()
        else:
            raise InputError(f"There is no camera {name!r}.")
        self._turn_to(source)
        self.name = name

    def close(self) -> None:
        self._turn_to(())

    def _turn_to(self, source: Source) -> None:
        old, self.source = self.source, source
        if isinstance(old, LiveCamera):
            old.closed = True

    @property
    def fps(self) -> float | None:
        """Of the frames that were really taken in."""
        times = list(self._times)
        return (len(times) - 1) / (times[-1] - times[0]) if len(times) > 4 and times[-1] > times[0] else None

    def __iter__(self) -> Iterator[Frame | None]:
        while True:
            source, shift, heard = self.source, None, time.monotonic()
            resume_at = self._times[-1] + 1 if self._times else 0
            for frame in source:
                if source is not self.source:
                    break
                if frame:
                    shift, heard, self.trouble = resume_at - frame.t if shift is None else shift, time.monotonic(), None
                    self._times.append(frame.t + shift)
                    frame = Frame(frame.t + shift, cv2.flip(frame.picture, 1) if self.mirrored else frame.picture)
                elif time.monotonic() > heard + SILENCE_S:
                    self.trouble = self._silence(source)
                yield frame
            while source is self.source:
                self.trouble = "The video has ended."
                yield None
                time.sleep(0.1)

    def _silence(self, source: Source) -> str:
        if isinstance(source, PhoneCamera):
            return "Waiting for the phone's camera. Tap More, then Camera, for its link."
        return "The camera has stopped sending pictures. Check its cable or Wi-Fi: I will pick it up when it is back."
