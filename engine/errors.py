"""The errors that are a user's to put right. Each message is one line that says what to do."""


class InputError(Exception):
    """A file, camera, option or setting cannot be used."""


class RefusedError(InputError):
    """A command is well formed, but the game as it stands does not allow it."""
