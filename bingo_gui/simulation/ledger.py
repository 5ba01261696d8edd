"""Where the rounds of one design pile up. Any thread may add to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from threading import Lock

import numpy as np

from .round_list import RoundList
from .totals import Outcome, Totals

_MILESTONES = np.array(sorted({round(10 ** (step / 40)) for step in range(13 * 40)}))  # forty to a power of ten


@dataclass(frozen=True, eq=False)
class PrizeRecord:
    """The simulated rounds of one prize so far."""

    totals: Totals = field(default_factory=Totals)
    trail: tuple[tuple[int, float], ...] = ()  # the running mean after so many finished rounds
    listed: RoundList = field(default_factory=RoundList)

    def without_tallies(self) -> "PrizeRecord":
        """For a prize that is won just as this one is, but whose patterns are listed differently."""
        kept = ("games", "counts", "sharing", "wins", "shares", "by_winner")
        return replace(self, totals=Totals(**{name: getattr(self.totals, name) for name in kept}))

    def plus(self, more: Outcome, *, listing: bool) -> "PrizeRecord":
        before, trail = self.totals.finished, self.trail
        passed = _MILESTONES[len(trail) : np.searchsorted(_MILESTONES, before + len(more.lengths), side="right")]
        if len(passed):
            sums = self.totals.draws + np.cumsum(more.lengths, dtype=np.int64)[passed - before - 1]
            trail += tuple(zip(passed.tolist(), (sums / passed).tolist(), strict=True))
        return PrizeRecord(self.totals + more.totals, trail, self.listed + more.played if listing else self.listed)


class Ledger:
    def __init__(self, prizes: int, *, listing: bool = True) -> None:
        """With `listing`, it holds its first rounds one by one, as well as their totals."""
        self.records = (PrizeRecord(),) * prizes  # replaced whole, so readers need no lock
        self._listing = listing
        self._lock = Lock()

    @property
    def games(self) -> int:
        return self.records[0].totals.games

    def add(self, outcomes: Sequence[Outcome]) -> None:
        with self._lock:
            pairs = zip(self.records, outcomes, strict=True)
            self.records = tuple(record.plus(more, listing=self._listing) for record, more in pairs)
