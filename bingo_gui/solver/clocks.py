"""From "the m-th different number" to "the n-th draw", for any device."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from ..model.arrays import Floats
from ..model.devices.device import Device
from ..model.limits import MAX_DRAWS, TooBig
from ..model.progress import checkpoint
from ..model.results import Distribution
from .budget import TOO_RARE, Budget
from .by_draws import Layer, in_window, windows
from .memory import remembered

_DEEP_TAIL = 1e-16  # these lengths are worked on further, so they go on past where an answer ends
_BLOCK = 64
_MAX_CHANCES = 10_000_000  # in one table of draws by numbers
_MAX_FRACTION_STATES = 1_000


@dataclass(frozen=True)
class Clock:
    """One ball of each number: every draw is a new number. The other devices' clocks run slower."""

    numbers: int

    def lengths(self, endings: Sequence[Floats]) -> list[Distribution]:
        """Each of `endings` holds the chances that a game ends on the first different number, the second, and so on."""
        return [Distribution(ending) for ending in endings]

    def waits(self) -> list[Fraction] | None:
        """The mean number of draws from m different numbers to m + 1, for m from 0; None if that is too much work."""
        return [Fraction(1)] * self.numbers

    def seen(self, draws: int) -> Floats:
        """The chance of m different numbers after n draws, as [n, m], both from 0."""
        return np.eye(self.numbers + 1)[np.minimum(np.arange(draws + 1), self.numbers)]

    def _ending_and_going(self, endings: Sequence[Floats]) -> tuple[Floats, Floats]:
        """The chances that each game ends on number m + 1, and that it is going after m, as [m, game]."""
        ending = np.array([np.pad(chances, (0, self.numbers - len(chances))) for chances in endings]).T
        return ending, np.cumsum(ending[::-1], axis=0)[::-1]


class DieClock(Clock):
    """Even, and put back: after m of N numbers, the next draw is new with chance (N − m) / N."""

    def lengths(self, endings: Sequence[Floats]) -> list[Distribution]:
        ending, going = self._ending_and_going(endings)
        blocks = []
        for arrivals, seen in self._blocks():
            blocks.append(arrivals @ ending)
            if (seen[-1, :-1] @ going).max() < _DEEP_TAIL:
                break
            checkpoint()
        return [Distribution(chances) for chances in np.concatenate(blocks).T]

    def waits(self) -> list[Fraction]:
        return [Fraction(self.numbers, self.numbers - seen) for seen in range(self.numbers)]

    def seen(self, draws: int) -> Floats:
        blocks = self._blocks()
        rows = [np.eye(1, self.numbers + 1), *(next(blocks)[1] for _ in range(0, draws, _BLOCK))]
        return np.concatenate(rows)[: draws + 1]

    def _blocks(self) -> Iterator[tuple[Floats, Floats]]:
        """Block after block of draws: the chance that each brings the m-th number, and of m seen after it."""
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


@dataclass(frozen=True)
class WeightedClock(Clock):
    """The clock for a device of any weights, put back or not."""

    weights: tuple[int, ...]
    put_back: bool

    def lengths(self, endings: Sequence[Floats]) -> list[Distribution]:
        ending, going = self._ending_and_going(endings)
        for seen in self._ever_longer():
            over = (seen[:, :-1] @ going).max(axis=1) < _DEEP_TAIL
            if over.any():
                break
        return [Distribution(chances) for chances in (_arrivals(seen[: over.argmax() + 1]) @ ending).T]

    def waits(self) -> list[Fraction] | None:
        if self.numbers * sum(self.weights) > _MAX_FRACTION_STATES:
            return None
        return _weighted_waits(self.weights, self.put_back)

    def seen(self, draws: int) -> Floats:
        possible = draws if self.put_back else min(draws, sum(self.weights))
        seen = next(table for table in self._ever_longer() if len(table) > possible)
        return seen[np.minimum(np.arange(draws + 1), possible)]

    def _ever_longer(self) -> Iterator[Floats]:
        """Tables as `seen` gives, each longer than the last, until `TooBig` ends them."""
        budget = Budget(TOO_RARE)
        most_draws = min(2 * MAX_DRAWS, _MAX_CHANCES // self.numbers) if self.put_back else sum(self.weights)
        known = _known_windows(self)
        for index, draws in enumerate(windows(self.put_back, most_draws)):
            if index not in known:
                known[index] = in_window(self._layers(), 0, self.put_back, draws, budget)
            yield np.concatenate([known[earlier] for earlier in range(index + 1)])
        raise TooBig(TOO_RARE)

    def _layers(self) -> list[Layer]:
        """The state is m. It stays if no draw falls on a number, and otherwise rises by one."""
        none_or_some = np.array([0, 1])
        return [
            Layer(weight, none_or_some, np.arange(taken + 1) + none_or_some[:, None])
            for taken, weight in enumerate(sorted(self.weights, reverse=True))
        ]


@remembered(4)
def _known_windows(_clock: WeightedClock) -> dict[int, Floats]:
    """A clock's tables so far, which every prize and chart of a game shares."""
    return {}


def _arrivals(seen: Floats) -> Floats:
    """The chance that draw n brings the m-th number, as [n, m], both from 1.

    It is a difference of chances, taken from whichever side is small, since 1 - x would lose the digits.
    """
    reached = np.cumsum(seen[:, :0:-1], axis=1)[:, ::-1]
    short = np.cumsum(seen[:, :-1], axis=1)
    return np.maximum(np.where(reached[1:] < 0.5, reached[1:] - reached[:-1], short[:-1] - short[1:]), 0.0)


@lru_cache(maxsize=8)
def _weighted_waits(weights: tuple[int, ...], put_back: bool) -> list[Fraction]:
    """By inclusion and exclusion on the mean time for which the draws stay inside each set of numbers."""
    count = len(weights)
    whole = sum(weights) if put_back else sum(weights) + 1
    sets = Counter({(0, 0): 1})  # by size and weight
    for weight in weights:
        sets += Counter({(size + 1, held + weight): ways for (size, held), ways in sets.items()})
    inside = [Fraction()] * count
    for (size, held), ways in sets.items():
        if size < count:
            inside[size] += Fraction(ways * whole, whole - held)
    return [
        sum(((-1) ** (seen - k) * comb(count - k, seen - k) * inside[k] for k in range(seen + 1)), Fraction())
        for seen in range(count)
    ]


def clock_of(device: Device) -> Clock:
    if not device.repeats:
        return Clock(len(device))
    if device.even and device.put_back:
        return DieClock(len(device))
    return WeightedClock(len(device), device.weights, device.put_back)
