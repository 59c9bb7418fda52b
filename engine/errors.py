"""The errors that are a user's to put right. Each message is one line that says what to do."""

import errno

from cardref.engine.words import Words, verbatim, words

_DISK_FAULTS = {
    errno.ENOENT: words("files.not-found"),
    errno.EACCES: words("files.not-allowed"),
    errno.EISDIR: words("files.is-a-folder"),
    errno.ENOTDIR: words("files.not-a-folder"),
    errno.EEXIST: words("files.exists"),
    errno.ENOSPC: words("files.disk-full"),
    errno.EROFS: words("files.read-only"),
}


class InputError(Exception):
    """A file, camera, option or setting cannot be used."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


class SeatingError(InputError):
    """There are too few players or too many, or two share a seat."""


class RefusedError(InputError):
    """A command is well formed, but the game as it stands does not allow it."""


def disk_fault(error: OSError) -> Words:
    """Why a file could not be used. A rare cause is left in the system's own words."""
    return _DISK_FAULTS.get(error.errno or 0) or verbatim(error.strerror or str(error))
