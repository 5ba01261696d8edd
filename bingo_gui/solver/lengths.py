"""A distribution of game lengths, as the solvers hand it on."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..model.arrays import Floats
from ..model.limits import MAX_DRAWS
from ..model.results import Exact

TAIL = 1e-12
DEEP_TAIL = 1e-16  # for lengths that are worked on further


@dataclass(frozen=True, eq=False)
class Lengths:
    pmf: Floats  # index 0 is draw 1
    tail: float
    mean: float
    variance: float

    @classmethod
    def whole(cls, pmf: Floats) -> "Lengths":
        """For chances that leave nothing out."""
        draws = np.arange(1, len(pmf) + 1)
        mean = float(pmf @ draws / pmf.sum())
        return cls(pmf, 0.0, mean, float(pmf @ (draws - mean) ** 2))

    @property
    def survival(self) -> Floats:
        """The chance that the game goes on after n draws, for n from 0."""
        return np.asarray(np.append(np.cumsum(self.pmf[::-1])[::-1], 0.0) + self.tail)

    def answer(self, **others: Any) -> Exact:
        survival = self.survival
        end = min(int(np.count_nonzero(survival >= TAIL)), len(self.pmf), MAX_DRAWS)
        sd = max(self.variance, 0.0) ** 0.5
        return Exact(pmf=tuple(self.pmf[:end].tolist()), tail=float(survival[end]), mean=self.mean, sd=sd, **others)
