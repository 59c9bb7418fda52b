"""One video on its way from a screen into the history: uploaded, judged by a worker, and copied into the store."""

import multiprocessing
import shutil
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cardref.engine.errors import InputError, RefusedError, disk_fault
from cardref.engine.words import words
from cardref.service.recordings.worker import VIDEO, Order, Progress, work
from cardref.service.shelf import Shelf
from cardref.service.store import Store

SPARE_BYTES = 300_000_000  # of disk beside the video, for the frames that are kept


class Job:
    def __init__(self, number: int, order: Order, shelf: Shelf, store: Store) -> None:
        self.number, self.order, self._store = number, order, store
        self.progress, self._received = Progress("uploading", 0), 0
        self._temporary = TemporaryDirectory(prefix="cardref-recording-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        if shutil.disk_usage(self._folder).free < order.size + SPARE_BYTES:
            self._temporary.cleanup()
            raise InputError(words("recordings.no-room", video=order.name, folder=str(self._folder.parent)))
        context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads' locks
        self._worker, self._workers_end = context.Pipe()
        self._process = context.Process(target=work, args=(order, shelf, self._folder, self._workers_end), daemon=True)
        self._lock = threading.Lock()

    @property
    def is_being_judged(self) -> bool:
        return self.progress.stage not in ("uploading", "done", "failed")

    def receive(self, offset: int, part: bytes) -> None:
        """A part may be sent again. With the last, judging begins."""
        with self._lock:
            if self.progress.stage != "uploading" or offset > self._received or offset + len(part) > self.order.size:
                raise RefusedError(words("recordings.part-out-of-place"))
            try:
                with (self._folder / VIDEO).open("r+b" if offset else "wb") as video:
                    video.seek(offset)
                    video.write(part)
            except OSError as error:
                raise InputError(words("recordings.cannot-receive", cause=disk_fault(error))) from None
            self._received = offset + len(part)
            self.progress = Progress("uploading", self._received / self.order.size)
            if self._received == self.order.size:
                self.progress = Progress("seeing", 0)
                self._process.start()
                self._workers_end.close()  # so that the pipe ends when the worker does
                threading.Thread(target=self._follow, name="recording", daemon=True).start()

    def answer(self, follows_suggestion: bool) -> None:
        with self._lock:
            if self.progress.stage != "asking":
                raise RefusedError(words("table.choice-closed"))
            self.progress = Progress("judging")
            self._worker.send(follows_suggestion)

    def cancel(self) -> None:
        """A game that is already being copied into the history stays there."""
        with self._lock:
            if self.progress.stage == "uploading":
                self.progress = Progress("failed", message=words("recordings.gone"))
                self._temporary.cleanup()
            elif self._process.is_alive():
                self._process.kill()

    def _follow(self) -> None:
        last = Progress("failed", message=words("recordings.stopped", video=self.order.name))
        try:
            while (progress := self._worker.recv()).stage not in ("done", "failed"):
                self.progress = progress
            last = self._taken_in(progress) if progress.stage == "done" else progress
        except (EOFError, ConnectionError):  # it was cancelled, or ran out of memory
            pass
        finally:
            self._process.join()
            self._temporary.cleanup()
            self.progress = last

    def _taken_in(self, done: Progress) -> Progress:
        assert done.game is not None
        try:
            with closing(Store(self._folder)) as own:
                return replace(done, game=self._store.recordings.take_in(own.recordings, done.game))
        except InputError as error:
            return Progress("failed", message=error.words)


class Jobs:
    """One at a time, since seeing a video takes a whole core."""

    def __init__(self, shelf: Shelf, store: Store) -> None:
        self._shelf, self._store = shelf, store
        self.latest: Job | None = None
        self._begun = 0
        self._lock = threading.Lock()

    def begin(self, order: Order) -> Job:
        """It takes the place of an upload that was given up. A wrong deck or game is refused before any upload."""
        given = order.given(self._shelf)
        given.started(given.games()[0])
        with self._lock:
            if self.latest and self.latest.is_being_judged:
                raise RefusedError(words("recordings.busy", video=self.latest.order.name))
            if self.latest:
                self.latest.cancel()
            self._begun += 1
            self.latest = Job(self._begun, order, self._shelf, self._store)
            return self.latest

    def end(self, job: Job) -> None:
        with self._lock:
            job.cancel()
            if self.latest is job:
                self.latest = None
