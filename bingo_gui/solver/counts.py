"""How many of n draws give a chosen outcome: binomial if they are put back, and hypergeometric if not."""

from functools import lru_cache

import numpy as np

from ..model.arrays import Floats


@lru_cache(maxsize=8)
def count_chances(weight: int, total: int, draws: int, *, put_back: bool) -> Floats:
    """The chance of each count from 0, where `weight` of the `total` ways are chosen.

    Neighbouring chances have a simple ratio, so they are built up from those, in logs.
    """
    other, chances = total - weight, np.zeros(draws + 1)
    if put_back:
        fewest, most = (0 if other else draws), (draws if weight else 0)
    else:
        fewest, most = max(draws - other, 0), min(weight, draws)
    counts = np.arange(fewest, most)
    chosen_left, others_left = (weight, other) if put_back else (weight - counts, other - draws + counts + 1)
    logs = np.append(0.0, np.cumsum(np.log((draws - counts) / (counts + 1) * chosen_left / others_left)))
    ways = np.exp(logs - logs.max())
    chances[fewest : most + 1] = ways / ways.sum()
    return chances
