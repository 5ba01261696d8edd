"""How a game changes with the number of players."""

from dataclasses import dataclass

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.limits import MAX_PLAYERS
from ..model.results import Distribution
from .dealt import independent_table, table_for
from .winning_sets import fewest_ticks

COUNTS = (*sorted({round(step * 10**power) for power in range(5) for step in (1, 1.5, 2, 3, 5, 7)}), MAX_PLAYERS)
STACKED = (1, 2, 5, 10, 20, 50, 100)


@dataclass(frozen=True, eq=False)
class PlayerCurve:
    """One prize, at each of `COUNTS`."""

    mean: Floats
    low: Floats  # the middle 80% of games lie from here to `high`
    high: Floats
    tie: Floats
    independent: Floats | None  # the mean if the cards were independent, where that differs
    shortest: int
    stacked: dict[int, Distribution]
    approximate: str | None


def player_curve(game: Bingo, prize: int) -> PlayerCurve:
    table = table_for(game, prize, many=True)
    lengths = table.lengths(COUNTS)
    spreads = [Distribution(length.pmf) for length in lengths]
    mean = np.array([length.mean for length in lengths])
    independent = np.array([length.mean for length in independent_table(game, prize).lengths(COUNTS)])
    return PlayerCurve(
        mean=mean,
        low=np.array([spread.quantile(0.1) for spread in spreads], float),
        high=np.array([spread.quantile(0.9) for spread in spreads], float),
        tie=np.array([table.crowd.tie_and_winners(players)[0] for players in COUNTS]),
        independent=None if np.allclose(mean, independent, rtol=1e-9) else independent,
        shortest=fewest_ticks(game.goals[prize]),
        stacked={players: spreads[COUNTS.index(players)] for players in STACKED},
        approximate=table.approximate,
    )
