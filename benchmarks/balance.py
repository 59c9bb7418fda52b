"""Plays the built-in Kill Them All deck without a table: do its games end, and is any Emoji easier than the rest?"""

from collections import Counter
from itertools import islice

import click
import numpy as np

from cardref.datasets.simulation.kill_players import Players

MOST_MOVES = 5000


@click.command(help=__doc__)
@click.option("--count", default=5000, help="Games for each number of players.")
def main(count: int) -> None:
    print("| players | games that end | turns: median | most | an Emoji is killed: least often | most often |")
    print("|---|---|---|---|---|---|")
    for seats in (2, 3, 4):
        dealt, killed, turns = Counter[str](), Counter[str](), []
        for seed in range(count):
            players = Players("ABCD"[:seats], np.random.default_rng([seats, seed]))
            killed.update(move.target for move in islice(players.moves(), MOST_MOVES) if move.kind == "kill")
            dealt.update(list(players.owners))
            if 0 in players.alive().values():
                turns.append(players.turns)
        shares = [killed[emoji] / dealt[emoji] for emoji in dealt]
        cells = seats, len(turns), f"{np.median(turns):.0f}", max(turns), f"{min(shares):.0%}", f"{max(shares):.0%}"
        print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
