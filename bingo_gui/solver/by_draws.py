"""The chance of each state of a diagram after n draws.

Give each face an independent count, Poisson or binomial. Given that the counts add up to n, they are just those of n
draws. So carry each state's chances by the sum so far, convolve in one face at a time, and divide by the chance of n.
Every term is positive, so floats keep their digits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import exp, lgamma, sqrt

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..model.arrays import Floats, Ints
from .budget import Budget

_FIRST_WINDOW = 540
_WINDOW_SPREADS = 50
_SPREADS = 10  # with `_SPARE`, how far from their mean counts are followed; under 1e-20 of the chance lies beyond
_SPARE = 30
_NEGLIGIBLE = 1e-60  # of the chance of the same sum
_BLOCK = 64
_FEW_STATES = 4
_MAX_CHANCES = 20_000_000  # in one table of draws by states


@dataclass(frozen=True, eq=False)
class Layer:
    """One face. A case is the counts of it from one threshold up to the next."""

    weight: int
    thresholds: Ints
    leads_to: Ints  # the state in the next layer, as [case, state]


def by_draws(layers: Sequence[Layer], start: int, put_back: bool, most_draws: int, budget: Budget) -> Floats:
    """As [n, last state], for n from 0. The layers hold every face of the device."""
    tables = [in_window(layers, start, put_back, draws, budget) for draws in windows(put_back, most_draws)]
    return np.concatenate(tables)


def windows(put_back: bool, most_draws: int) -> Iterator[range]:
    """Runs of n so short that one Poisson count gives each of them a chance well within the range of floats."""
    if not put_back:  # the binomial count of a whole bag does so too
        yield range(most_draws + 1)
        return
    first = 0
    while first <= most_draws:
        stop = min(first + _FIRST_WINDOW + int(_WINDOW_SPREADS * sqrt(first)), most_draws + 1)
        yield range(first, stop)
        first = stop


def in_window(layers: Sequence[Layer], start: int, put_back: bool, draws: range, budget: Budget) -> Floats:
    """The rows of `by_draws` for one of `windows`."""
    total = sum(layer.weight for layer in layers)
    mean = exp((lgamma(draws.stop + 1) - lgamma(draws.start + 1)) / len(draws))  # both ends are then as likely
    chances = np.eye(1, layers[0].leads_to.shape[1], start)
    sums = range(1)
    taken = 0
    for layer in layers:
        taken += layer.weight
        counts = _likely_counts(layer.weight, total, put_back, draws)
        ways = _poisson(mean * layer.weight / total, counts) if put_back else _binomial(layer.weight, counts)
        next_sums = draws if taken == total else _likely_counts(taken, total, put_back, draws)
        states = int(layer.leads_to.max()) + 1
        budget.require(len(next_sums) * max(states, chances.shape[1]) <= _MAX_CHANCES)
        after = np.zeros((len(next_sums), states))
        likely = np.flatnonzero((chances > _NEGLIGIBLE * chances.sum(axis=1, keepdims=True)).any(axis=0))
        chances = chances.take(likely, axis=1)
        edges = [*np.clip(layer.thresholds - counts.start, 0, len(counts)).tolist(), len(counts)]
        for (low, high), leads_to in zip(pairwise(edges), layer.leads_to[:, likely], strict=True):
            if low < high:
                budget.spend(30_000 + len(next_sums) * len(leads_to) * (8 + min(high - low, len(sums)) / 10))
                first = next_sums.start - sums.start - counts[low]
                _add_to_states(after, _convolved(chances, ways[low:high], first, len(next_sums)), leads_to)
        chances, sums = after, next_sums
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _likely_counts(weight: int, total: int, put_back: bool, draws: range) -> range:
    """How many of these draws can fall on faces of this weight."""
    if not put_back:
        return range(min(weight, draws[-1]) + 1)
    part = weight / total
    margin = _SPREADS * sqrt(draws[-1] * part * (1 - part)) + _SPARE
    return range(max(int(draws[0] * part - margin), 0), min(int(draws[-1] * part + margin), draws[-1]) + 1)


def _poisson(mean: float, counts: range) -> Floats:
    return _with_ratios(mean / np.arange(counts.start + 1, counts.stop))


def _binomial(balls: int, counts: range) -> Floats:
    come = np.arange(counts.start, counts.stop - 1)
    return _with_ratios((balls - come) / (come + 1))


def _with_ratios(ratios: Floats) -> Floats:
    """Chances that add up to 1, each so many times the one before."""
    logs = np.append(0.0, np.cumsum(np.log(ratios)))
    ways = np.exp(logs - logs.max())
    return np.asarray(ways / ways.sum())


def _convolved(columns: Floats, kernel: Floats, first: int, rows: int) -> Floats:
    """So many rows of each column's convolution with the kernel, from row `first`."""
    result = np.zeros((rows, columns.shape[1]))
    low = max(first, 0)
    high = min(first + rows, len(columns) + len(kernel) - 1)
    if low >= high:
        return result
    if len(kernel) == 1:
        np.multiply(columns[low:high], kernel[0], out=result[low - first : high - first])
    elif columns.shape[1] <= _FEW_STATES:
        for state, column in enumerate(columns.T):
            result[low - first : high - first, state] = np.convolve(column, kernel)[low:high]
    else:
        band = _band_matrix(kernel)
        for top in range(low, high, _BLOCK):
            bottom = min(top + _BLOCK, high)
            left = top - len(kernel) + 1
            used = slice(max(left, 0), min(bottom, len(columns)))
            block = band[: bottom - top, used.start - left : used.stop - left]
            np.matmul(block, columns[used], out=result[top - first : bottom - first])
    return result


def _band_matrix(kernel: Floats) -> Floats:
    """Row r holds the kernel backwards, from column r. A product with it is much quicker than convolving."""
    margin = np.zeros(_BLOCK - 1)
    padded = np.concatenate([margin, kernel[::-1], margin])
    return sliding_window_view(padded, len(kernel) + _BLOCK - 1)[::-1].copy()


def _add_to_states(after: Floats, chances: Floats, leads_to: Ints) -> None:
    """Add each column of `chances` to the column of `after` that it leads to."""
    rows, states = after.shape
    at_once = max((1 << 15) // len(leads_to), 1)
    places = (np.arange(min(at_once, rows))[:, None] * states + leads_to).ravel()
    for top in range(0, rows, at_once):
        some = chances[top : top + at_once].ravel()
        np.add.at(after[top : top + at_once].reshape(-1), places[: len(some)], some)
