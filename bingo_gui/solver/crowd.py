"""Many cards that are independent once the state of the draws is known.

The states form a grid with an axis for each band: how many of its numbers are drawn. Layout "any" has one band.
Nothing here depends on the number of players until it is asked for, so the player slider is quick.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce
from math import comb, prod

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.limits import MAX_SHARING
from ..model.patterns import Goal
from ..model.progress import checkpoint
from .budget import TooBig
from .lengths import Lengths
from .winning_sets import ways_to_have_won, winning_sets_by_band

_MAX_BAND_STATES = 4_200_000
_LOG_OF_ZERO = -800.0  # its exp is 0, and unlike -inf it can be multiplied by 0


@lru_cache(maxsize=2)
def _grid(shape: tuple[int, ...]) -> tuple[Ints, Floats]:
    """For each state, flattened: how many numbers are drawn in all, and the chance that the draws pass through it."""
    level = reduce(np.add.outer, [np.arange(size) for size in shape]).ravel()
    if len(shape) == 1:
        return level, np.ones(shape)
    ways = reduce(np.multiply.outer, [np.array([float(comb(size - 1, k)) for k in range(size)]) for size in shape])
    ways = ways.ravel()
    ways /= np.bincount(level, ways)[level]
    return level, ways


class Crowd:
    """With a million states, fresh memory costs more than the sums do, so the work is done in place."""

    def __init__(self, won: Floats, waiting: Floats) -> None:
        """One card's chances in each state. Both are given, since 1 - x loses the digits of whichever is small."""
        self._shape, rarely_won = won.shape, won < 0.5
        with np.errstate(divide="ignore"):
            log = np.log(waiting)
        np.log1p(-won, out=log, where=rarely_won)
        self._log_waiting = np.maximum(log, _LOG_OF_ZERO, out=log).ravel()

    def ending(self, players: int) -> Floats:
        """The chance that the first win comes on step 1, 2, ..."""
        level, weight = _grid(self._shape)
        checkpoint()
        scratch = np.empty_like(weight)

        def mean_by_level(function: np.ufunc) -> Floats:
            function(np.multiply(self._log_waiting, players, out=scratch), out=scratch)
            return np.bincount(level, np.multiply(scratch, weight, out=scratch)).astype(float)

        over, going = -mean_by_level(np.expm1), mean_by_level(np.exp)
        return np.maximum(np.where(over[1:] < 0.5, np.diff(over), -np.diff(going)), 0.0) + 0.0  # never -0.0

    def tie_and_winners(self, players: int) -> tuple[float, float]:
        """The chance of a tie, and the mean number of winners."""
        if players == 1:
            return 0.0, 1.0
        flows, others_waiting = self._flows, self._all_waiting(players - 1)
        alone, winners = (players * float(flow @ others_waiting) for flow in flows)
        return min(max(1 - alone, 0.0), 1.0), winners

    def sharing(self, players: int) -> Floats:
        """The chance that 1, 2, ... players share the prize; the last is for that many or more."""
        chances = np.zeros(MAX_SHARING)
        for stride, weight, wins in self._steps():
            for count in range(1, min(players, MAX_SHARING - 1) + 1):
                weight *= wins
                chances[count - 1] += comb(players, count) * float(weight @ self._all_waiting(players - count)[stride:])
        chances[-1] = max(1 - chances.sum(), 0.0) if players >= MAX_SHARING else 0.0
        return chances

    def _all_waiting(self, players: int) -> Floats:
        checkpoint()
        log = players * self._log_waiting
        np.exp(log, out=log)
        return log

    @cached_property
    def _flows(self) -> tuple[Floats, Floats]:
        """The chance that a given card wins on the step into each state, and on the step out of it."""
        into, out_of = np.zeros_like(self._log_waiting), np.zeros_like(self._log_waiting)
        for stride, weight, wins in self._steps():
            wins *= weight
            into[stride:] += wins
            out_of[:-stride] += wins
        return into, out_of

    def _steps(self) -> Iterator[tuple[int, Floats, Floats]]:
        """For each band: how far a draw from it moves along the flattened states and, for each state from there on,
        the chance of arriving by such a draw, and a card's chance of winning on it. The arrays are reused."""
        level, passing = _grid(self._shape)
        minus_won, weight, wins = np.expm1(self._log_waiting), np.empty_like(passing), np.empty_like(passing)
        for axis, size in enumerate(self._shape):
            checkpoint(axis / len(self._shape))
            stride = prod(self._shape[axis + 1 :])
            np.multiply(
                passing.reshape(-1, size, stride), np.arange(size)[:, None], out=weight.reshape(-1, size, stride)
            )
            weight[stride:] /= level[stride:]
            yield stride, weight[stride:], np.subtract(minus_won[:-stride], minus_won[stride:], out=wins[stride:])


@lru_cache(maxsize=64)
def crowd_by_count(goal: Goal, numbers: int) -> Crowd:
    """A step is a new number. Cards are independent given how many there have been."""
    won, cards = ways_to_have_won(goal, numbers)
    return Crowd(np.array([ways / cards for ways in won]), np.array([(cards - ways) / cards for ways in won]))


def crowd_by_draw(one_card: Lengths) -> Crowd:
    """A step is a draw. Cards are independent outright."""
    return Crowd(np.append(0.0, np.cumsum(one_card.pmf)), one_card.survival)


@lru_cache(maxsize=8)
def crowd_by_band(goal: Goal, band_of: tuple[int, ...], sizes: tuple[int, ...]) -> Crowd:
    """A step is a new number. Cards are independent given how many have come from each band."""
    if prod(size + 1 for size in sizes) > _MAX_BAND_STATES:
        raise TooBig("the bands can be drawn in too many ways")
    cells = [band_of.count(band) for band in range(len(sizes))]
    winning = winning_sets_by_band(goal, band_of, len(sizes))
    every = reduce(np.multiply.outer, [np.array([comb(n, k) for k in range(n + 1)], np.uint64) for n in cells])
    won, waiting = winning.astype(float), (every - winning).astype(float)
    for count, size in zip(cells, sizes, strict=True):
        checkpoint()
        # The chance that just these k cells of the band are ticked, after so many of its numbers.
        chance = [
            [comb(size - count, drawn - k) / comb(size, drawn) if drawn >= k else 0.0 for drawn in range(size + 1)]
            for k in range(count + 1)
        ]
        won, waiting = (np.tensordot(table, np.array(chance), axes=(0, 0)) for table in (won, waiting))
    return Crowd(won, waiting)
