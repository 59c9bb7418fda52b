"""Programs that tests need beside Python's libraries."""

import os

import pytest


def needs(is_there, what):
    """A developer's computer may lack one, but CI may not."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {what}")
