"""Draws that arrive in continuous time, which makes the counts of the faces independent.

Draws that are put back arrive at a steady rate, so counts are Poisson. Each ball of a bag comes at a uniform time
from 0 to 1, so counts are binomial. Either way the draws come in the same order as in the real game.
"""

from functools import lru_cache
from math import ceil, sqrt

import numpy as np

from ..model.arrays import Floats, Ints

_NODES_PER_ROOT = 3.6
_SPARE_NODES = 8


def count_chances(weight: int, put_back: bool, times: Floats, counts: int) -> Floats:
    """The chance that a face has come 0, 1, ... `counts` - 1 times, as [time, count]. Its rate is its weight."""
    come = np.arange(counts - 1)
    logs = np.empty((len(times), counts))
    if put_back:
        logs[:, 0] = -weight * times
        logs[:, 1:] = np.log(np.outer(weight * times, 1 / (come + 1)))
    else:
        logs[:, 0] = weight * np.log1p(-times)
        logs[:, 1:] = np.log(np.outer(times / (1 - times), (weight - come) / (come + 1)))
    return np.exp(np.cumsum(logs, axis=1))


def case_chances(weight: int, put_back: bool, times: Floats, thresholds: Ints) -> Floats:
    """The chance that its count is from each threshold up to the next, as [time, case]."""
    below = np.add.reduceat(count_chances(weight, put_back, times, thresholds[-1]), thresholds[:-1], axis=1)
    return np.column_stack([below, np.maximum(1 - below.sum(axis=1), 0.0)])


def reaching_rates(weight: int, put_back: bool, times: Floats, thresholds: Ints) -> Floats:
    """The density of the moment when its count reaches each threshold but the first, as [time, threshold]."""
    others = weight if put_back else weight - 1
    return weight * count_chances(others, put_back, times, thresholds[-1])[:, thresholds[1:] - 1]


@lru_cache(maxsize=64)
def gauss_nodes(count: int) -> tuple[Floats, Floats]:
    """Points from 0 to 1 and their weights, which integrate any polynomial of degree below 2 × `count` exactly."""
    points, weights = np.polynomial.legendre.leggauss(count)
    return (points + 1) / 2, weights / 2


def steady_nodes(rate: int, end: float) -> tuple[Floats, Floats]:
    """Times up to `end` and their weights, which integrate the density of the n-th arrival to 1e-10, for any n.

    Against the square root of time, all of those densities are equally wide.
    """
    points, weights = gauss_nodes(ceil(_NODES_PER_ROOT * sqrt(rate * end)) + _SPARE_NODES)
    return end * points**2, 2 * end * points * weights
