"""Where the rounds of one design pile up. Any thread may add to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock

import numpy as np

from .totals import Outcome, Totals

_MILESTONES = np.array(sorted({round(10 ** (step / 40)) for step in range(13 * 40)}))  # forty to a power of ten


@dataclass(frozen=True, eq=False)
class Record:
    """One prize so far."""

    totals: Totals = field(default_factory=Totals)
    trail: tuple[tuple[int, float], ...] = ()  # the running mean after so many finished rounds

    def __add__(self, more: Outcome) -> "Record":
        before, trail = self.totals.finished, self.trail
        passed = _MILESTONES[len(trail) : np.searchsorted(_MILESTONES, before + len(more.lengths), side="right")]
        if len(passed):
            sums = self.totals.draws + np.cumsum(more.lengths, dtype=np.int64)[passed - before - 1]
            trail += tuple(zip(passed.tolist(), (sums / passed).tolist(), strict=True))
        return Record(self.totals + more.totals, trail)


class Ledger:
    def __init__(self, prizes: int) -> None:
        self.records = (Record(),) * prizes  # replaced whole, so readers need no lock
        self._lock = Lock()

    @property
    def games(self) -> int:
        return self.records[0].totals.games

    def add(self, outcomes: Sequence[Outcome]) -> None:
        with self._lock:
            self.records = tuple(record + more for record, more in zip(self.records, outcomes, strict=True))
