"""How a game changes with the number of players."""

from dataclasses import dataclass

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.limits import MAX_PLAYERS
from ..model.results import Distribution
from .dealt import dealt_prize, independent_prize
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
    dealt = dealt_prize(game, prize, many=True)
    lengths = dealt.lengths(COUNTS)
    mean = np.array([length.mean for length in lengths])
    independent = np.array([length.mean for length in independent_prize(game, prize).lengths(COUNTS)])
    return PlayerCurve(
        mean=mean,
        low=np.array([length.quantile(0.1) for length in lengths], float),
        high=np.array([length.quantile(0.9) for length in lengths], float),
        tie=np.array([dealt.crowd.tie_and_winners(players)[0] for players in COUNTS]),
        independent=None if np.allclose(mean, independent, rtol=1e-9) else independent,
        shortest=fewest_ticks(game.goals[prize]),
        stacked={players: lengths[COUNTS.index(players)] for players in STACKED},
        approximate=dealt.approximate,
    )
