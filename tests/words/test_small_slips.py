"""Small things that people would read wrong."""

import pytest
from fastapi import Request

from cardref.cli.terminal import clock
from cardref.service.api.guard import language_of
from cardref.service.history.story import verdict_classes


@pytest.mark.parametrize(("t", "shown"), [(5.5, "  0:05.50"), (59.997, "  1:00.00"), (754.25, " 12:34.25")])
def test_a_minute_never_has_sixty_seconds(t, shown):
    assert clock(t) == shown


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("ko-KR,en;q=0.8", "ko"), ("fr, KO;q=0.5", "ko"), ("kok-IN,en;q=0.8", "en"), ("fr", None)],
)
def test_a_browser_gets_its_first_language_that_is_spoken_and_konkani_is_not_korean(accepted, language):
    scope = {"type": "http", "query_string": b"", "headers": [(b"accept-language", accepted.encode())]}
    assert language_of(Request(scope)) == language


def test_verdicts_of_one_kind_look_alike_in_the_history_whichever_game_they_are_from():
    looks = {(one.kind, one.tone, one.is_routine) for one in verdict_classes()}
    assert len(looks) == len({kind for kind, _, _ in looks})
