"""Games that are entered through the API over a still table, for tests whose subject is not vision."""

import subprocess
from contextlib import contextmanager
from itertools import count
from uuid import uuid4

import cv2

from cardref.datasets.builtin import emojinks
from cardref.engine.kill_them_all.events import Discarded
from cardref.engine.party.events import Flipped
from cardref.engine.spotting.events import PairTaken, Passed, Placed
from cardref.service.games import GAMES
from cardref.service.shelf import BUILT_IN
from cardref.vision.capture.sources import Frame
from cardref.vision.capture.videos import write_film
from tests.running import served, until
from tests.tables import laid, photo_of

NAMES = ("Mia", "민준", "Tom", "지수", "Zoë", "Bartholomew-James", "하늘", "Bo", "할머니", "Grandpa Joe", "서연", "Al")
MOVES = {"emojinks-one": PairTaken, "emojinks-two": Placed, "emoji-party": Flipped, "kill-them-all": Discarded}


def dealt_pair():
    """Two Emojinks cards, which open a round that can be claimed."""
    return photo_of([emojinks.card(emojinks.PURPLE, number, 320)[0] for number in (1, 2)])[0]


@contextmanager
def staged(folder, *pictures, fps=8, seconds=300):
    """A server whose camera shows a picture, or the frames of a clip over and over. With none, the table is bare."""
    pictures = pictures or [cv2.resize(laid([]), (640, 360))]
    frames = [Frame(0, picture) for picture in pictures] * (4 * fps if len(pictures) == 1 else 1)
    clip, video = folder / "clip.mp4", folder / "staged.mp4"
    write_film(frames, fps, clip)
    loop = ["-stream_loop", "-1", "-i", clip, "-t", str(seconds), "-c", "copy"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *loop, video], check=True, stdin=subprocess.DEVNULL)
    with served(folder, "serve", "--source", video) as server:
        until(lambda: server.api.get("frame.jpg").is_success)
        yield server


class EnteredGame:
    """Starts a game with its built-in deck. `players` is how many, or their names; `more` goes to `POST game`."""

    def __init__(self, server, game="emojinks-one", players=2, **more):
        self.server, self.id, self._turns = server, game, count()
        self.players = list(NAMES[:players] if isinstance(players, int) else players)
        seats = [
            {"name": name, "hour": (6 + round(24 * index / len(self.players)) / 2) % 12}
            for index, name in enumerate(self.players)
        ]
        self._post("game", {"game": game, "players": seats, "deck": BUILT_IN + GAMES[game].rules.deck_game} | more)

    @classmethod
    def of(cls, server):
        """The game that is already on the table."""
        game, shown = cls.__new__(cls), server.game()
        game.server, game.id, game._turns = server, shown["id"], count()
        game.players = [seat["name"] for seat in shown["seats"]]
        return game

    def _post(self, route, body):
        response = self.server.api.post(route, json=body, headers={"Idempotency-Key": str(uuid4())})
        assert response.is_success, response.text
        return response.json()

    def command(self, route, **body):
        """Posts with the game's number and revision."""
        game = self.server.game()
        return self._post(route, {"game": game["number"], "revision": game["revision"]} | body)

    def enter(self, kind, **values):
        """Adds an event of a class such as `Grabbed`, and returns the verdicts that follow."""
        label = next(label for label, entry in GAMES[self.id].rules.entries.items() if entry.kind is kind)
        return self.command("log/insert", label=label, values=values)

    def play(self, moves=1):
        """The game's plainest move, by each player in turn."""
        kind = MOVES.get(self.id) or next(iter(GAMES[self.id].rules.entries.values())).kind
        cards = self.server.api.get("timeline").json()["options"]["card"]
        for _ in range(moves):
            turn = next(self._turns)
            card = {"card": cards[turn % len(cards)]} if "card" in kind.__annotations__ else {}
            rival = {"target": self.players[(turn + 1) % len(self.players)]} if kind is Passed else {}
            self.enter(kind, player=self.players[turn % len(self.players)], **card, **rival)
        return self

    def finish(self, *counts):
        """Ends the game with each player's count, which by default are 1, 2, 3 and so on."""
        cards = dict(zip(self.players, counts or count(1), strict=False))
        return self.command("counts", cards=cards, final=True)
