"""How often each face has come up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..model.arrays import Ints

# Every one of the first draws, and then forty to a power of ten.
MILESTONES = np.array(sorted({*range(1, 50), *(round(10 ** (step / 40)) for step in range(10 * 40))}))


@dataclass(frozen=True, eq=False)
class Tally:
    counts: Ints  # by face
    trail: tuple[Ints, ...] = ()  # the counts at each of the `MILESTONES` passed
    latest: int | None = None

    @classmethod
    def empty(cls, faces: int) -> "Tally":
        return cls(np.zeros(faces, np.int64))

    @property
    def draws(self) -> int:
        return int(self.counts.sum())

    def plus(self, faces: Sequence[int] | Ints) -> "Tally":
        before = self.draws
        passed = MILESTONES[len(self.trail) : np.searchsorted(MILESTONES, before + len(faces), side="right")]

        def after(count: int) -> Ints:
            return self.counts + np.bincount(faces[:count], minlength=len(self.counts))

        trail = (after(milestone - before) for milestone in passed)
        return Tally(after(len(faces)), (*self.trail, *trail), int(faces[-1]))

    def less(self, face: int) -> "Tally":
        """Without its latest draw, which was this face."""
        if not self.counts[face]:
            return self
        counts = self.counts - (np.arange(len(self.counts)) == face)
        return Tally(counts, self.trail[: np.searchsorted(MILESTONES, self.draws)])
