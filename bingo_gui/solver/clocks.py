"""From "the m-th different number" to "the n-th draw", for each device."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import TWO_DICE_WEIGHTS, Bingo
from ..model.progress import checkpoint
from .lengths import DEEP_TAIL, Lengths

_BLOCK = 64


@dataclass(frozen=True)
class Clock:
    """Balls: every draw is a new number. The other devices' clocks run slower."""

    numbers: int

    def lengths(self, endings: Sequence[Floats]) -> list[Lengths]:
        """Each of `endings` holds the chances that a game ends on the first different number, the second, and so on."""
        return [Lengths.whole(ending) for ending in endings]

    def waits(self) -> list[Fraction]:
        """The mean number of draws from m different numbers to m + 1, for m from 0."""
        return [Fraction(1)] * self.numbers

    def seen(self, draws: int) -> Floats:
        """The chance of m different numbers after n draws, as [n, m], both from 0."""
        return np.eye(self.numbers + 1)[np.minimum(np.arange(draws + 1), self.numbers)]


class _RepeatingClock(Clock):
    def _blocks(self) -> Iterator[tuple[Floats, Floats]]:
        """Block after block of draws: the chance that each brings the m-th number, and of m seen after it."""
        raise NotImplementedError

    def lengths(self, endings: Sequence[Floats]) -> list[Lengths]:
        ends = np.array([np.pad(ending, (0, self.numbers - len(ending))) for ending in endings]).T
        going = np.cumsum(ends[::-1], axis=0)[::-1]
        blocks = []
        for arrivals, seen in self._blocks():
            blocks.append(arrivals @ ends)
            if (seen[-1, :-1] @ going).max() < DEEP_TAIL:
                break
            checkpoint()
        return [Lengths.whole(pmf) for pmf in np.concatenate(blocks).T]

    def seen(self, draws: int) -> Floats:
        blocks = self._blocks()
        rows = [np.eye(1, self.numbers + 1), *(next(blocks)[1] for _ in range(0, draws, _BLOCK))]
        return np.concatenate(rows)[: draws + 1]


class DieClock(_RepeatingClock):
    def waits(self) -> list[Fraction]:
        return [Fraction(self.numbers, self.numbers - seen) for seen in range(self.numbers)]

    def _blocks(self) -> Iterator[tuple[Floats, Floats]]:
        old = np.arange(self.numbers + 1) / self.numbers
        new = old[:0:-1]
        now = np.eye(1, self.numbers + 1)[0]
        while True:
            arrivals, seen = np.empty((_BLOCK, self.numbers)), np.empty((_BLOCK, self.numbers + 1))
            for arriving, after in zip(arrivals, seen, strict=True):
                np.multiply(now[:-1], new, out=arriving)
                now = np.multiply(now, old, out=after)
                now[1:] += arriving
            now[now < 1e-200] = 0  # subnormal floats are very slow
            yield arrivals, seen


class TwoDiceClock(_RepeatingClock):
    def waits(self) -> list[Fraction]:
        return _two_dice_waits()

    def _blocks(self) -> Iterator[tuple[Floats, Floats]]:
        index = 0
        while True:
            yield _two_dice_block(index)[:2]
            index += 1


@cache
def _two_dice_block(index: int) -> tuple[Floats, Floats, Floats]:
    """A block of draws, found by following the sets of sums seen; and the chances of those sets after it."""
    count = len(TWO_DICE_WEIGHTS)
    sets, chances = np.arange(1 << count), np.array(TWO_DICE_WEIGHTS) / sum(TWO_DICE_WEIGHTS)
    after = sets | 1 << np.arange(count)[:, None]
    sizes, new = np.bitwise_count(sets), chances @ (after != sets)
    now = _two_dice_block(index - 1)[2] if index else np.eye(1, len(sets))[0]
    arrivals, seen = [], []
    for _ in range(_BLOCK):
        arrivals.append(np.bincount(sizes, now * new)[:-1])
        now = np.bincount(after.ravel(), np.outer(chances, now).ravel()).astype(float)
        now[now < 1e-200] = 0
        seen.append(np.bincount(sizes, now))
    return np.array(arrivals), np.array(seen), now


@cache
def _two_dice_waits() -> list[Fraction]:
    """By inclusion and exclusion on the mean time for which the sums stay inside each set."""
    count, total = len(TWO_DICE_WEIGHTS), sum(TWO_DICE_WEIGHTS)
    sums = [Counter(map(sum, combinations(TWO_DICE_WEIGHTS, size))) for size in range(count)]
    inside = [sum((Fraction(sets * total, total - weight) for weight, sets in row.items()), Fraction()) for row in sums]
    return [
        sum(((-1) ** (seen - k) * comb(count - k, seen - k) * inside[k] for k in range(seen + 1)), Fraction())
        for seen in range(count)
    ]


def clock_of(game: Bingo) -> Clock:
    return {"balls": Clock, "die": DieClock, "two dice": TwoDiceClock}[game.device](len(game.pool))
