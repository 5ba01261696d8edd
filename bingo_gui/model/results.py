"""What the solver and the simulator return, for bingo and races alike."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from .arrays import Floats, Ints
from .limits import MAX_DRAWS

Method = Literal["exact", "approximate", "unavailable"]
Result = TypeVar("Result")
TAIL = 1e-12  # an exact curve ends once less than this chance is left
SDS_IN_MARGIN = 1.96  # a margin holds 19 times in 20
_ROUNDING = 1e-12
_ACCURACY = 1e-9  # what "exact" promises; rounding can tilt a flat curve by less


@dataclass(frozen=True, eq=False)
class Distribution:
    """Chances by draw; index 0 is draw 1. They add up to less than 1 where some games go on longer."""

    chances: Floats
    tail: float = 0.0  # the chance of going on past the last of `chances`
    moments: tuple[float, float] | None = None  # the mean and variance, where they are known with the tail included

    @cached_property
    def mean(self) -> float:
        """The mean length. Without `moments`, it is of the games that `chances` covers."""
        return self.moments[0] if self.moments else float(self.chances @ self._draws / self.chances.sum())

    @cached_property
    def variance(self) -> float:
        if self.moments:
            return self.moments[1]
        return float(self.chances @ (self._draws - self.mean) ** 2 / self.chances.sum())

    @property
    def sd(self) -> float:
        return sqrt(max(self.variance, 0.0))

    @property
    def _draws(self) -> Ints:
        return np.arange(1, len(self.chances) + 1)

    @property
    def survival(self) -> Floats:
        """The chance that the game goes on after n draws, for n from 0."""
        return np.asarray(np.append(np.cumsum(self.chances[::-1])[::-1], 0.0) + self.tail)

    def after(self, draws: int) -> "Distribution":
        """The lengths of games that have made so many draws already."""
        return Distribution(np.pad(self.chances, (draws, 0)), self.tail, (self.mean + draws, self.variance))

    @cached_property
    def cumulative(self) -> Floats:
        return np.minimum(np.cumsum(self.chances), 1.0)

    def on(self, draw: int) -> float:
        return float(self.chances[draw - 1]) if 1 <= draw <= len(self.chances) else 0.0

    def by(self, draw: int) -> float:
        known = min(draw, len(self.chances))
        return float(self.cumulative[known - 1]) if known > 0 else 0.0

    def quantile(self, share: float) -> int | None:
        """The first draw by which this share of games is over, if the chances reach that far."""
        index = int(np.searchsorted(self.cumulative, share - _ROUNDING))
        return index + 1 if index < len(self.chances) else None

    @property
    def modes(self) -> list[int]:
        """Every draw that is as likely as any other."""
        top = self.chances.max(initial=0)
        return [int(index) + 1 for index in np.flatnonzero(self.chances >= top * (1 - _ACCURACY))] if top else []

    @property
    def mode(self) -> int | None:
        """The likeliest draw; the earliest of several."""
        return next(iter(self.modes), None)


@dataclass(frozen=True, kw_only=True)
class Exact:
    """The solver's answer for one prize, or for a race."""

    name: str = ""
    method: Method = "exact"
    reason: str | None = None
    pmf: tuple[float, ...] = ()
    tail: float = 1.0
    mean: float | None = None
    sd: float | None = None
    tie: float | None = None
    expected_winners: float | None = None
    win: dict[str, float] = field(default_factory=dict)
    share: dict[str, float] = field(default_factory=dict)
    ticks_pmf: tuple[float, ...] | None = None
    fractions: dict[str, Any] | None = None
    games: int | None = None  # that were played for an approximate answer
    margins: dict[str, float | None] | None = None  # its 95% half-widths, of the "mean" and the "tie"
    patterns: dict[str, float] | None = None  # these two only where they are asked for
    cells: tuple[float, ...] | None = None
    paid: float | None = None  # the chance that the prize ends within its limit
    payout: float | None = None  # its value times that

    @classmethod
    def of(cls, lengths: Distribution, **others: Any) -> "Exact":
        """The answer with these lengths, cut where the tail is negligible or at the limit on draws."""
        survival = lengths.survival
        end = min(int(np.count_nonzero(survival >= TAIL)), len(lengths.chances), MAX_DRAWS)
        pmf = tuple(lengths.chances[:end].tolist())
        return cls(pmf=pmf, tail=float(survival[end]), mean=lengths.mean, sd=lengths.sd, **others)

    @cached_property
    def distribution(self) -> Distribution:
        """The lengths as a `Distribution`, which has no chances where the answer is unavailable."""
        moments = None if self.mean is None or self.sd is None else (self.mean, self.sd**2)
        return Distribution(np.array(self.pmf, float), self.tail, moments)


@dataclass(frozen=True, kw_only=True)
class Simulated:
    """What the simulated rounds did for one prize, or for a race."""

    name: str
    games: int
    seed: int
    counts: tuple[int, ...]
    unfinished: int
    mean: float | None
    sd: float | None
    ties: int | None  # None for a programme
    wins: dict[str, int]
    share: dict[str, float] = field(default_factory=dict)

    @cached_property
    def distribution(self) -> Distribution:
        return Distribution(np.array(self.counts, float) / self.games, self.unfinished / self.games)


@dataclass(frozen=True)
class Report(Generic[Result]):
    """A game's name, and a result for each prize. It can be indexed and looped over like its `results`."""

    name: str
    results: tuple[Result, ...]

    def __getitem__(self, index: int) -> Result:
        return self.results[index]

    def __iter__(self) -> Iterator[Result]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)
