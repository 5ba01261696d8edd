"""The step that serves every device: how n draws split between one number and the numbers taken before it.

The count that falls on the one number is binomial if draws are put back, and hypergeometric if not.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..model.arrays import Floats

_BLOCK = 128
_SPREADS = 10  # with `_SPARE`, how far from their mean counts are followed; under 1e-20 of the chance lies beyond
_SPARE = 30
_NEGLIGIBLE_LOG = -230.0  # lower would give subnormal products, which are very slow


@dataclass(frozen=True, eq=False)
class Split:
    """The chance that k of n draws fall on the earlier numbers, for a block of n and each k that matters."""

    draws: slice  # the values of n
    earlier: slice  # and of k
    chances: Floats  # [n, k]


def splits(weight: int, earlier_weight: int, put_back: bool, most_draws: int) -> Iterator[Split]:
    """For every n from 0 to `most_draws`. In a bag, that is no more than the balls of both weights."""
    total = weight + earlier_weight
    share = earlier_weight / total
    for first in range(0, most_draws + 1, _BLOCK):
        last = min(first + _BLOCK - 1, most_draws)
        margin = _SPREADS * sqrt(last * share * (1 - share)) + _SPARE
        fewest = max(int(first * share - margin), 0)
        most = min(int(last * share + margin), last if put_back else min(last, earlier_weight))
        # Any rate cancels out below. This one keeps the likely counts of the block within the range of floats.
        middle = (first + last + 1) / 2
        rate = middle / (total if put_back else total + 1 - middle)
        on_earlier = _ways(earlier_weight, put_back, rate, fewest, most)
        on_this = _ways(weight, put_back, rate, first - most, last - fewest)
        ways = sliding_window_view(on_this, len(on_earlier))[:, ::-1] * on_earlier
        ways *= 1 / np.convolve(on_this, on_earlier, "valid")[:, None]  # the sum of each row
        yield Split(slice(first, last + 1), slice(fewest, most + 1), ways)


def _ways(weight: int, put_back: bool, rate: float, fewest: int, most: int) -> Floats:
    """In proportion to rateʲ weightʲ / j!, or to rateʲ C(weight, j) in a bag, for j from `fewest` to `most`."""
    lowest = max(fewest, 0)
    highest = most if put_back else min(most, weight)
    counts = np.arange(lowest, highest)
    choices = weight if put_back else weight - counts
    logs = np.append(0.0, np.cumsum(np.log(rate * choices / (counts + 1))))
    logs -= logs.max()
    ways = np.zeros(most - fewest + 1)
    ways[lowest - fewest : highest - fewest + 1] = np.where(logs > _NEGLIGIBLE_LOG, np.exp(logs), 0.0)
    return ways
