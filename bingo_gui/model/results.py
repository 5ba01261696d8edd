"""What the solver and the simulator return, for bingo and races alike."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from .arrays import Floats

Method = Literal["exact", "approximate", "unavailable"]
Result = TypeVar("Result")
_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Distribution:
    """Chances by draw; index 0 is draw 1. They add up to less than 1 where some games go on longer."""

    chances: Floats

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
    def mode(self) -> int | None:
        """The likeliest draw; the earliest of several."""
        if not self.chances.any():
            return None
        return int(np.argmax(self.chances >= self.chances.max() * (1 - _ROUNDING))) + 1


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
    ticks_pmf: tuple[float, ...] | None = None
    fractions: dict[str, Any] | None = None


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
    ties: int
    wins: dict[str, int]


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
