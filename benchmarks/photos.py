"""The CPU that photos, decks, teaching and recordings take, small and large, through the interfaces that people use.

All input is rendered. `speed.py` prints these rows too, beside a stock pass.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import click
import cv2
import numpy as np
from serving import CARDREF, Row, seated, served

import cardref
from cardref.datasets import surfaces
from cardref.datasets.builtin import emojinks, kill_them_all, party
from cardref.datasets.builtin.drawings import drawing, oblong, on_white, stamp
from cardref.datasets.cropping import TAUGHT_PX
from cardref.datasets.deck import Deck, save_deck
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.datasets.sprites import Sprite, paste, placed
from cardref.engine.facts import CardFacts
from cardref.service.games import GAMES
from cardref.vision.capture.cameras import PHONE
from cardref.vision.capture.sources import Recording, encoded
from cardref.vision.capture.videos import write_film
from cardref.vision.finding.detector import within
from cardref.vision.geometry import Picture

SMALL_DECK, BOX, LARGE_DECK = 10, 55, 500  # cards
FPS, SHORT_S, LONG_S = 15, 10, 25
SPREAD_COLUMNS, SPREAD_ROWS, SPREAD_CARD_PX = 7, 3, 200


def warm(what: str, action: Callable[[], object], repeats: int = 7) -> Row:
    spans = []
    for _ in range(repeats):
        start = time.process_time()
        action()
        spans.append(1000 * (time.process_time() - start))
    return f"{what}, warm", float(np.median(spans)), ""


def from_shell(what: str, *arguments: object) -> Row:
    """With start-up, and with any program that the command runs."""
    with subprocess.Popen([*CARDREF, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
        assert run.stderr
        complaints = run.stderr.read()
        _, status, used = os.wait4(run.pid, 0)
    assert status == 0, complaints
    return what, 1000 * (used.ru_utime + used.ru_stime), "from the shell"


def photo(cards: Sequence[Sprite], width: int, path: Path) -> Path:
    rng = np.random.default_rng(len(cards))
    table = cv2.resize(surfaces.wood(rng, 640, 480), (width, width * 3 // 4))
    for number, card in enumerate(cards):
        middle = (number + 0.5) / len(cards) * width, 0.375 * width
        paste(table, card, placed(card, middle, min(0.8 / len(cards), 0.5) * width, rng.uniform(0, 7)))
    cv2.imwrite(str(path), table)
    return path


def two_cards(folder: Path) -> Iterator[Row]:
    deck = cardref.open_deck("emoji-party")
    for width, size in ((640, "640 px"), (4000, "12 megapixels")):
        pair = photo([emojinks.card(emojinks.YELLOW, number, 640)[0] for number in (8, 30)], width, folder / "a.jpg")
        yield warm(f"`match`, {size}", partial(cardref.match, pair))
        two = photo([party.face(card) for card in list(party.CARDS)[4:6]], width, folder / "b.jpg")
        yield warm(f"`read` with a deck, {size}", partial(cardref.read, two, deck))
    yield from_shell("`match`, 12 megapixels", "match", pair)


def whole_box(folder: Path) -> Iterator[Row]:
    """The yellow side is the harder, with its look-alike faces."""
    for name, side in (("purple", emojinks.PURPLE), ("yellow", emojinks.YELLOW)):
        files = [photo([emojinks.card(side, number, 320)[0]], 640, folder / f"{number}.jpg") for number in range(BOX)]
        start = time.process_time()
        matches = cardref.match(files).matches
        spent = time.process_time() - start
        remark = f"{len([one for one in matches if one.sure])} of {len(matches)} pairs sure"
        yield f"`match`, {BOX} photos of {name} Emojinks cards together", 1000 * spent, remark


def made_up_card(number: int) -> Sprite:
    card, (row, column) = oblong(), divmod(number, len(emojinks.PLAIN))
    stamp(card, drawing(emojinks.PLAIN[column]), 0.5, 0.3, 0.6)
    stamp(card, drawing(emojinks.PLAIN[row]), 0.5, 0.73, 0.5)
    return card


def stored_deck(size: int, folder: Path) -> Path:
    """As if it had come from another computer, so it has no cache."""

    def picture(number: int) -> Picture:
        return within(on_white(made_up_card, number)(), TAUGHT_PX)

    save_deck(Deck("Made up", cards={CardFacts(f"card {one}"): partial(picture, one) for one in range(size)}), folder)
    return folder


def decks(folder: Path) -> Iterator[Row]:
    new = [photo([made_up_card(LARGE_DECK + number)], 640, folder / f"new {number}.jpg") for number in range(BOX)]
    for count in (SMALL_DECK, BOX):
        yield from_shell(f"`deck learn`, {count} cards", "deck", "learn", *new[:count], "--to", folder / f"new-{count}")
    small, large = (stored_deck(size, folder / f"deck-{size}") for size in (SMALL_DECK, LARGE_DECK))
    for file, when in zip(new, ("the first time", "again"), strict=False):
        what = f"`deck learn`, one more card for a deck of {LARGE_DECK}, {when}"
        yield from_shell(what, "deck", "learn", file, "--to", large)
    two = photo([made_up_card(3), made_up_card(7)], 640, folder / "two.jpg")
    for size, deck in ((SMALL_DECK, small), (LARGE_DECK, large)):
        yield from_shell(f"`read` with a deck of {size}", "read", two, "--deck", deck)
        yield warm(f"`read` with a deck of {size}", partial(cardref.read, two, cardref.open_deck(deck)))
    for name in ("kill-them-all", "emojinks"):
        yield from_shell(f"`deck print {name}`", "deck", "print", name, "--to", folder / "a.pdf")


def spreads(cards: Sequence[Sprite]) -> Iterator[bytes]:
    """Photos of cards laid out in rows. They lie a little differently in each, or they would pass for one spread."""
    rng, each = np.random.default_rng(0), SPREAD_COLUMNS * SPREAD_ROWS
    pitch = SPREAD_CARD_PX * np.array([1, 1.25])
    for first in range(0, len(cards), each):
        table = surfaces.wood(rng, *(pitch * (SPREAD_COLUMNS + 1, SPREAD_ROWS + 1)).astype(int).tolist())
        for number, card in enumerate(cards[first : first + each]):
            row, column = divmod(number, SPREAD_COLUMNS)
            middle = pitch * (column + 1, row + 1) + rng.normal(0, 0.035 * SPREAD_CARD_PX, 2)
            paste(table, card, placed(card, middle, SPREAD_CARD_PX, rng.normal(0, 0.06)))
        yield encoded(table)


def teaching(folder: Path) -> Iterator[Row]:
    """The server's CPU from the first photo to the review, which reads the cards' text if that extra is installed."""
    boxes = {
        "emoji-party": [party.face(card) for card in party.CARDS],
        "kill-them-all": [kill_them_all.face(card) for card in kill_them_all.CARDS],
    }
    with served(folder / "teaching", "serve", "--source", PHONE) as (server, api, _):
        for game, count in (("emoji-party", 13), ("emoji-party", BOX), ("kill-them-all", BOX)):
            photos = list(spreads(list(islice(cycle(boxes[game]), count))))
            box = api.post("teaching", json={"game": game}).raise_for_status().json()["number"]
            start = sum(server.cpu_times()[:2])
            for content in photos:
                kind = {"Content-Type": "application/octet-stream"}
                progress = api.post(f"teaching/{box}/spreads", content=content, headers=kind).raise_for_status().json()
            laid_out = sum(server.cpu_times()[:2])
            api.get(f"teaching/{box}/review").raise_for_status()
            end = sum(server.cpu_times()[:2])
            remark = f"{progress['cards']} cards of {progress['designs']} designs; the review is {end - laid_out:.1f} s"
            yield f"Teaching a box of {count} `{game}` cards", 1000 * (end - start), remark


def recordings(folder: Path, seed: int) -> Iterator[Row]:
    """With decoding. The short film is the start of the long one."""
    players, long, short = seated(4), folder / "long.mp4", folder / "short.mp4"
    write_film(GAMES["emoji-party"].simulate(Plan(seed, players, rig=Rig(720, FPS), seconds=LONG_S)).frames, FPS, long)
    write_film(islice(Recording(long), SHORT_S * FPS), FPS, short)
    known = ["--game", "emoji-party", "--deck", "emoji-party"]
    known += [word for player in players for word in ("--player", f"{player.name}@{player.hour}")]
    for film in (short, long):
        length = f"{Recording(film).frame_count / FPS:.0f} s at 720p and {FPS} frames a second"
        yield from_shell(f"`watch`, {length}", "watch", film, "--json")
        yield from_shell(f"`referee`, {length}", "referee", film, *known)
        yield from_shell("The same with no game, deck or players given", "referee", film)
        yield from_shell("The same with them given, and `--report`", "referee", film, *known, "--report", folder / "to")


PARTS = {"two-cards": two_cards, "whole-box": whole_box, "decks": decks, "teaching": teaching}


def photos_and_films(folder: Path, seed: int) -> Iterator[Row]:
    for part in PARTS.values():
        yield from part(folder)
    yield from recordings(folder, seed)


@click.command(help=__doc__)
@click.option("--seed", default=1000)
@click.option("--only", type=click.Choice([*PARTS, "recordings"]), help="One group of rows.")
def main(seed: int, only: str | None) -> None:
    cv2.setNumThreads(1)
    parts = PARTS | {"recordings": partial(recordings, seed=seed), None: partial(photos_and_films, seed=seed)}
    print("| | ms | |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for what, ms, remark in parts[only](Path(scratch)):
            print(f"| {what} | {ms:.0f} | {remark} |", flush=True)


if __name__ == "__main__":
    main()
