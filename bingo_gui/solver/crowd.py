"""Many cards that are independent once the state of the draws is known.

The states form a grid with an axis for each band: how many of its numbers are drawn. Layout "any" has one band.
Nothing here depends on the number of players until it is asked for, so the player slider is quick.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from math import comb, prod

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.limits import MAX_SHARING
from ..model.patterns import Goal
from ..model.progress import checkpoint
from ..model.results import Distribution
from .budget import TooBig
from .memory import remembered
from .winning_sets import ways_to_have_won, winning_sets_by_band

_MAX_BAND_STATES = 4_200_000
_LOG_OF_ZERO = -800.0  # its exp is 0, and unlike -inf it can be multiplied by 0


@remembered(2)
def _grid(shape: tuple[int, ...]) -> tuple[Ints, Floats]:
    """For each state, flattened: how many numbers are drawn in all, and the chance that the draws pass through it."""
    level = reduce(np.add.outer, [np.arange(size) for size in shape]).ravel()
    if len(shape) == 1:
        return level, np.ones(shape)
    ways = reduce(np.multiply.outer, [np.array([float(comb(size - 1, k)) for k in range(size)]) for size in shape])
    ways = ways.ravel()
    ways /= np.bincount(level, ways)[level]
    return level, ways


@dataclass(frozen=True, eq=False)
class _Step:
    """A draw from one band. It leads from state s to s + `stride`, and the arrays are indexed by s."""

    stride: int
    chance: Floats  # that the draws take this step
    wins: Floats  # that a given card wins on it


class Crowd:
    """With a million states, fresh memory costs more than the sums do, so the work is done in place."""

    def __init__(self, won: Floats, waiting: Floats) -> None:
        """One card's chances in each state. Both are given, since 1 - x loses the digits of whichever is small."""
        self._shape = won.shape
        with np.errstate(divide="ignore"):
            log = np.log(waiting)
        np.log1p(-won, out=log, where=won < 0.5)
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
        into, out_of = self._flows
        others_waiting = self._all_waiting(players - 1)
        alone = players * float(into @ others_waiting)  # the others still wait after the step
        winners = players * float(out_of @ others_waiting)  # they waited before it
        return min(max(1 - alone, 0.0), 1.0), winners

    def sharing(self, players: int) -> Floats:
        """The chance that 1, 2, ... players share the prize; the last is for that many or more."""
        chances = np.zeros(MAX_SHARING)
        for step in self._steps():
            all_win = step.chance
            for count in range(1, min(players, MAX_SHARING - 1) + 1):
                all_win *= step.wins
                rest_wait = self._all_waiting(players - count)[step.stride :]
                chances[count - 1] += comb(players, count) * float(all_win @ rest_wait)
        chances[-1] = max(1 - chances.sum(), 0.0) if players >= MAX_SHARING else 0.0
        return chances

    def chances_of_my_cards(self, players: int, held: int) -> tuple[float, float]:
        """The chance that the first win is on some of so many cards and no others; and that it is on any of them."""
        mine, others = self._all_waiting(held), self._all_waiting(players - held)
        alone = at_all = 0.0
        for step in self._steps():
            my_first_win = step.chance * (mine[: -step.stride] - mine[step.stride :])
            alone += float(my_first_win @ others[step.stride :])
            at_all += float(my_first_win @ others[: -step.stride])
        return alone, at_all

    def _all_waiting(self, players: int) -> Floats:
        checkpoint()
        log = players * self._log_waiting
        np.exp(log, out=log)
        return log

    @cached_property
    def _flows(self) -> tuple[Floats, Floats]:
        """The chance that a given card wins on the step into each state, and on the step out of it."""
        into, out_of = np.zeros_like(self._log_waiting), np.zeros_like(self._log_waiting)
        for step in self._steps():
            flow = np.multiply(step.wins, step.chance, out=step.wins)
            into[step.stride :] += flow
            out_of[: -step.stride] += flow
        return into, out_of

    def _steps(self) -> Iterator[_Step]:
        """One for each band. They share their arrays, which the caller may overwrite."""
        minus_won = np.expm1(self._log_waiting)
        chance, wins = np.empty_like(minus_won), np.empty_like(minus_won)
        for band in range(len(self._shape)):
            checkpoint(band / len(self._shape))
            stride = prod(self._shape[band + 1 :])
            self._arriving_from(band, stride, out=chance)
            np.subtract(minus_won[:-stride], minus_won[stride:], out=wins[stride:])  # won after, less won before
            yield _Step(stride, chance[stride:], wins[stride:])

    def _arriving_from(self, band: int, stride: int, out: Floats) -> None:
        """P(the draws pass through a state, and the last was from this band) = P(pass) × from the band / in all."""
        in_all, passing = _grid(self._shape)
        by_band = (-1, self._shape[band], stride)
        from_band = np.arange(self._shape[band])[:, None]
        np.multiply(passing.reshape(by_band), from_band, out=out.reshape(by_band))
        out[stride:] /= in_all[stride:]


@lru_cache(maxsize=64)
def crowd_by_count(goal: Goal, numbers: int) -> Crowd:
    """A crowd whose step is a new number. Cards are independent given how many there have been."""
    won, cards = ways_to_have_won(goal, numbers)
    return Crowd(np.array([ways / cards for ways in won]), np.array([(cards - ways) / cards for ways in won]))


def crowd_by_draw(one_card: Distribution) -> Crowd:
    """A crowd whose step is a draw, for cards that are independent outright."""
    return Crowd(np.append(0.0, np.cumsum(one_card.chances)), one_card.survival)


@remembered(8)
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
