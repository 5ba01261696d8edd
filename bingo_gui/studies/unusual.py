"""Would chance alone often give a gap as big as the class's?"""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt

import numpy as np

from ..model.arrays import Ints

_SPREADS = 40  # further from the mean than this, a float cannot hold the chance
_ROUNDING = 1e-9


def independent_gap(seen: int, tries: int, chance: float) -> float:
    """The chance of a count at least as far from the expected one, in independent tries."""
    expected = tries * chance
    if not 0 < chance < 1:
        return float(abs(seen - expected) < 0.5)
    reach = _SPREADS * (sqrt(expected * (1 - chance)) + 1)
    counts = np.arange(max(int(expected - reach), 0), min(int(expected + reach), tries) + 1)
    steps = np.log((tries - counts[:-1]) / (counts[:-1] + 1)) + log(chance / (1 - chance))
    logs = np.append(0.0, np.cumsum(steps))
    ways = np.exp(logs - logs.max())
    return float(ways[np.abs(counts - expected) >= abs(seen - expected) - _ROUNDING].sum() / ways.sum())


def shared_gap(seen: int, expected: float, sizes: Sequence[int], finishes: Ints, draw: int) -> float:
    """As `independent_gap`, for pupils done by a draw, where those of one game may hear the same numbers.

    `finishes` holds simulated games as [game, pupil]. Each repeat of the experiment takes one for each of `sizes`.
    """
    done = np.cumsum(finishes <= draw, axis=1)
    shuffles = np.random.default_rng(0)
    counts = np.sum([shuffles.permutation(done[:, min(size, done.shape[1]) - 1]) for size in sizes], axis=0)
    return float(np.mean(np.abs(counts - expected) >= abs(seen - expected) - _ROUNDING))


def unevenness(counts: Ints, weights: Sequence[int]) -> float | None:
    """About how often these weights give counts as far from the expected ones, over all the faces, by chi-square.

    None where the draws are too few for that test: under 5 to a face, or under 1 expected of the rarest.
    """
    expected = np.array(weights) * (counts.sum() / sum(weights))
    if len(counts) < 2 or expected.mean() < 5 - _ROUNDING or expected.min() < 1 - _ROUNDING:
        return None
    half, freedom = float(((counts - expected) ** 2 / expected).sum()) / 2, len(counts) - 1
    if not half:
        return 1.0
    powers = np.arange(freedom // 2) + freedom % 2 / 2
    terms = (exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(sum(terms) + freedom % 2 * erfc(sqrt(half)), 1.0)
