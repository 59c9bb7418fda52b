"""Rendered tables, and games refereed from them."""

import json

import cv2
import numpy as np

from cardref.datasets import surfaces
from cardref.datasets.builtin import party
from cardref.datasets.hands import drawn_arm
from cardref.datasets.simulation.scoring import JUDGED, agrees
from cardref.datasets.sprites import cut_out, lay, placed
from cardref.service.games import GAMES, new_game
from cardref.service.referee import Referee
from cardref.vision.capture.sources import Frame
from cardref.vision.capture.videos import write_film
from cardref.vision.geometry import placement, tilted

FACES = [party.face(card) for card in party.CARDS]


def photo_of(sprites, size=240, tilt=0.0, surface=surfaces.wood, light=(1, 1, 1), seed=0):
    """Cards in a row at random turns, and the matrix from each card to the photo."""
    rng, width, height = np.random.default_rng(seed), int(size * 1.25 * (len(sprites) + 0.5)), 2 * size
    photo, view = surface(rng, width, height), tilted(width, height, tilt, distance=2)
    matrices = [
        view @ placed(sprite, (size * 1.25 * (index + 0.75), size), size, rng.uniform(0, 7))
        for index, sprite in enumerate(sprites)
    ]
    for sprite, matrix in zip(sprites, matrices, strict=True):
        lay(photo, sprite, matrix, np.array([1, 2]), 0.3)
    return cv2.transform(photo, np.diag(light) * 0.92), matrices


def laid(things, cloth=None):
    """A 720p table with sprites at given places, and at a turn if one is given."""
    table = surfaces.wood(np.random.default_rng(1), 1280, 720) if cloth is None else cloth.copy()
    for sprite, at, *turn in things:
        lay(table, sprite, placed(sprite, at, 130, *turn), np.array([1, 2]), 0.3)
    return table


def with_hand(table, tip, hour, sleeve=None):
    """The same with an arm that reaches to a point from a seat."""
    arm, table = drawn_arm(np.random.default_rng(3), 1400), table.copy()
    if sleeve is not None:
        arm[:, 190:] = cut_out(sleeve, arm[:, 190:, 3])
    lay(table, arm, placement(tip, 1.2, (hour - 3) * np.pi / 6, (10, len(arm) / 2)), np.array([6, 8]), 0.3)
    return table


def waving_from(table, *hours):
    """A function from the time to the table with an arm waving from each of some seats, twice a second."""

    def shot(phase):
        picture = table
        for hour in hours:
            way = np.exp(2j * np.pi * (hour - 3) / 12)
            tip = 640 + 360j + way * (150 + 60j * np.sin(phase))
            picture = with_hand(picture, (tip.real, tip.imag), hour - 0.2 * np.sin(phase))
        return picture

    shots = [shot(phase) for phase in np.linspace(0, 2 * np.pi, 10, endpoint=False)]
    return lambda t: shots[int(20 * t) % len(shots)]


def saved(picture, path):
    path.write_bytes(cv2.imencode(path.suffix.lower(), picture)[1].tobytes())
    return path


def still_video(picture, path, seconds=1):
    write_film([Frame(0, picture)] * 4 * seconds, 4, path)
    return path


def refereed(game, plan, taught=True):
    """A simulated game's truth, and the referee that watched it."""
    simulation = GAMES[game].simulate(plan)
    referee = Referee(*new_game(game, plan.players, simulation.deck if taught else None, None, plan.switches))
    referee.judge(simulation.frames)
    return simulation.truth, referee


def verdicts_of(referee):
    return json.loads(json.dumps([verdict.as_json() for verdict in referee.judge([])]))


def faults(truth, verdicts):
    """The true verdicts that were not given, and then the given ones that are not true. A question never is."""
    given, missed = [verdict for verdict in verdicts if verdict["kind"] in {*JUDGED, "unsure"}], []
    for true in truth:
        found = next((verdict for verdict in given if agrees(true, verdict)), None)
        if found:
            given.remove(found)
        else:
            missed.append(true)
    return missed + given
