"""What tests need of the computer, beside Python's libraries."""

import os

import pytest

from cardref.service.network.door import EVERY_ADDRESS, THIS_COMPUTER, own_addresses
from tests.running import served


def needs(is_there, what):
    """A developer's computer may lack one, but CI may not."""
    if is_there:
        return
    if os.environ.get("CI"):
        pytest.fail(f"This needs {what}")
    pytest.skip(f"This needs {what}")


def networked(data, *arguments):
    """A server that this computer's network address reaches as another device would. By default it has no camera."""
    needs(own_addresses() != [THIS_COMPUTER], "a network address")
    return served(data, "serve", "--source", "browser", *arguments, host=EVERY_ADDRESS)
