"""Grouping draws into bars."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from ..model.arrays import Floats
from ..model.language import tr
from .common import fitted
from .figure import Axis

_MOST_BARS = 120


@dataclass(frozen=True)
class Bins:
    """The draws on show, grouped when there are too many for a bar each."""

    step: int
    count: int
    cumulative: bool = False

    @classmethod
    def reaching(cls, last: int, *, cumulative: bool = False) -> "Bins":
        step = next(m * 10**power for power in range(6) for m in (1, 2, 5) if m * 10**power * _MOST_BARS >= last)
        return cls(step, ceil(last / step), cumulative)

    @property
    def last(self) -> int:
        return self.step * self.count

    @property
    def x(self) -> Floats:
        return np.linspace(0, self.last, self.count, endpoint=False) + (self.step + 1) / 2

    def of(self, chances: Floats) -> Floats:
        grouped: Floats = fitted(chances, self.last).reshape(self.count, self.step).sum(axis=1)
        return np.cumsum(grouped) if self.cumulative else grouped

    def axis(self, title: str) -> Axis:
        return Axis(
            tr("{title}, in groups of {size}", title=title, size=self.step) if self.step > 1 else title,
            0.4,
            self.last + 0.6,
            "whole",
            step=self.step,
        )
