"""The errors that are a user's to put right. Each message is one line that says what to do."""

from cardref.engine.words import Words, verbatim


class InputError(Exception):
    """A file, camera, option or setting cannot be used."""

    def __init__(self, words: Words | str) -> None:
        super().__init__(words)
        self.words = verbatim(words) if isinstance(words, str) else words


class SeatingError(InputError):
    """There are too few players or too many, or two share a seat."""


class RefusedError(InputError):
    """A command is well formed, but the game as it stands does not allow it."""
