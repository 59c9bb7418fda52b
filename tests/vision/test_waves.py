"""From rendered frames, through the real models, to the hands that wave."""

import numpy as np
import pytest

from cardref.service.referee import models
from cardref.vision.capture.sources import Frame
from cardref.vision.geometry import hour_of, project
from cardref.vision.tracking.sight import Sight
from cardref.vision.tracking.waves import lately, waving
from tests.tables import laid, waving_from, with_hand

FPS, MIDDLE = 15, (640, 360)
TABLE = laid([])


def waves_in(film, seconds=2.5):
    """At each frame, the hours from which hands wave."""
    sight, recent, found = Sight(models()), (), []
    for t in np.arange(0, seconds, 1 / FPS):
        recent = lately(recent, sight.update(Frame(t, film(t))))
        found.append([hour_of(project(recent[-1].to_frame, hand.origin) - MIDDLE) for hand in waving(recent)])
    assert any(seen.hands for seen in recent)
    return found


@pytest.mark.parametrize("hour", [1, 6, 8.5])
def test_a_wave_shows_where_its_arm_comes_from(hour):
    assert waves_in(waving_from(TABLE, hour))[-1] == [pytest.approx(hour, abs=0.4)]


def test_a_hand_that_rests_reaches_in_and_out_or_sweeps_slowly_is_not_waving():
    reaches, sweep = [with_hand(TABLE, (640, y), 6) for y in (380, 440, 500, 440)], waving_from(TABLE, 6)
    for film in (lambda _: reaches[0], lambda t: reaches[int(8 * t) % 4], lambda t: sweep(t / 3)):
        assert not any(waves_in(film))
