"""How much sharing a deal of strips widens the scatter of simulated figures: `python -m tests.benchmarks.strip_deals`.

Each figure is a variance over that of independent rounds, so 1.00 is no harm, and margins grow as its square root.
"""

from dataclasses import replace

import numpy as np

from bingo_gui import Prize, load
from bingo_gui.simulation.prize_times import prize_time
from bingo_gui.simulation.tick_times import ROUNDS_A_DEAL, ranks_of_strips, rounds_a_deal

ROUNDS = 1_000
PRIZES = [
    Prize("Line", ["rows"]),
    Prize("Full house", ["full"]),
    Prize("Lowest five", ["XX.../XX.../X...."]),
    Prize("Corners", ["corners"]),
    Prize("Lowest four", ["XX.../X..../X...."]),
    Prize("Lowest three", ["X..../X..../X...."]),
    Prize("First number", ["X..../...../....."]),
]


def inflation(values):
    """Of the mean of values given as [deal, round], or of several such means together."""
    within = values.var(axis=-1, ddof=1).mean(axis=-1).sum()
    between = values.mean(axis=-1).var(axis=-1, ddof=1).sum() - within / ROUNDS
    return 1 + (ROUNDS_A_DEAL - 1) * between / (within + between)


def main():
    rng = np.random.default_rng(1)
    print(f"{'Strips':>6}  {'Prize':<13} {'Mean':>5} {'Ties':>5} {'Bars':>5}")
    for players, deals in (2, 400), (10, 400), (100, 100):
        game = replace(load("uk-90"), layout="strip", players=players, prizes=PRIZES)
        lengths, ties = np.zeros((2, len(PRIZES), deals, ROUNDS), int)
        for deal in range(deals):
            ranks = ranks_of_strips(game, rng, ROUNDS, ROUNDS)
            for prize, goal in enumerate(game.goals):
                finishes = prize_time(ranks, goal)
                lengths[prize, deal] = finishes.min(axis=0)
                ties[prize, deal] = (finishes == lengths[prize, deal]).sum(axis=0) > 1
        for prize, length, tied in zip(PRIZES, lengths, ties, strict=True):
            bars = np.array([length == draw for draw in np.unique(length)])
            figures = " ".join(f"{inflation(values):5.2f}" for values in (length, tied, bars))
            shared = rounds_a_deal(replace(game, prizes=[prize])) > 1
            print(f"{players:>6}  {prize.name:<13} {figures}  {'' if shared else 'so it is dealt afresh'}")


if __name__ == "__main__":
    main()
