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
    """For each state: how many numbers are drawn in all, and the chance that the draws pass through it."""
    level = reduce(np.add.outer, [np.arange(size) for size in shape])
    if len(shape) == 1:
        return level, np.ones(shape)
    ways = reduce(np.multiply.outer, [np.array([float(comb(size - 1, k)) for k in range(size)]) for size in shape])
    return level, ways / np.bincount(level.ravel(), ways.ravel())[level]


class Crowd:
    def __init__(self, won: Floats, waiting: Floats) -> None:
        """One card's chances in each state. Both are given, since 1 - x loses the digits of whichever is small."""
        with np.errstate(divide="ignore"):
            log = np.where(won < 0.5, np.log1p(-np.minimum(won, 0.5)), np.log(waiting))
        self._log_waiting = np.maximum(log, _LOG_OF_ZERO)

    def ending(self, players: int) -> Floats:
        """The chance that the first win comes on step 1, 2, ..."""
        level, weight = _grid(self._log_waiting.shape)
        checkpoint()
        log = players * self._log_waiting
        over = np.bincount(level.ravel(), (weight * -np.expm1(log)).ravel())
        going = np.bincount(level.ravel(), (weight * np.exp(log)).ravel())
        return np.maximum(np.where(over[1:] < 0.5, np.diff(over), -np.diff(going)), 0.0)

    def tie_and_winners(self, players: int) -> tuple[float, float]:
        """The chance of a tie, and the mean number of winners."""
        if players == 1:
            return 0.0, 1.0
        checkpoint()
        others_waiting = np.exp((players - 1) * self._log_waiting)
        alone, winners = (players * float(np.vdot(flow, others_waiting)) for flow in self._flows)
        return min(max(1 - alone, 0.0), 1.0), winners

    def sharing(self, players: int) -> Floats:
        """The chance that 1, 2, ... players share the prize; the last is for that many or more."""
        chances = np.zeros(MAX_SHARING)
        for _, after, weight, wins in self._steps():
            for count in range(1, min(players, MAX_SHARING - 1) + 1):
                checkpoint()
                weight = weight * wins
                others_waiting = np.exp((players - count) * self._log_waiting[after])
                chances[count - 1] += comb(players, count) * float(np.vdot(weight, others_waiting))
        chances[-1] = max(1 - chances.sum(), 0.0) if players >= MAX_SHARING else 0.0
        return chances

    @cached_property
    def _flows(self) -> tuple[Floats, Floats]:
        """The chance that a given card wins on the step into each state, and on the step out of it."""
        into, out_of = np.zeros_like(self._log_waiting), np.zeros_like(self._log_waiting)
        for before, after, weight, wins in self._steps():
            wins *= weight
            into[after] += wins
            out_of[before] += wins
        return into, out_of

    def _steps(self) -> Iterator[tuple[tuple[slice, ...], tuple[slice, ...], Floats, Floats]]:
        """Along each axis: the states before and after a step, its chance, and a card's chance of winning on it."""
        shape = self._log_waiting.shape
        level, weight = _grid(shape)
        won, per_number = -np.expm1(self._log_waiting), weight / np.maximum(level, 1)
        for axis, size in enumerate(shape):
            checkpoint(axis / len(shape))
            before, after = ((*[slice(None)] * axis, part) for part in (slice(-1), slice(1, None)))
            drawn = np.arange(1, size).reshape(-1, *[1] * (len(shape) - axis - 1))
            yield before, after, per_number[after] * drawn, won[after] - won[before]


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
