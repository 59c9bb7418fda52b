"""Errors that only a server has, besides the engine's."""

from cardref.engine.errors import InputError


class MissingError(InputError):
    """What was asked for is not there, or is no longer kept."""


class LockedError(InputError):
    """The PIN is needed, or was wrong."""


class BusyError(InputError):
    """It cannot be done just now."""
