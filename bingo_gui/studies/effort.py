"""How much a search may do. Work is counted, never timed, so every machine finds the same card."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass

from ..model.progress import checkpoint, watched_by
from ..solver.budget import Budget, all_within

SECOND = 1e9  # work is in units of roughly a nanosecond


@dataclass
class Effort:
    expected: float  # in all
    spent: float = 0.0

    def spend(self, work: float) -> None:
        self.spent += work
        checkpoint(min(self.spent / self.expected, 1.0))

    @contextmanager
    def solving(self, work: float) -> Iterator[None]:
        """Hold the solver to this much work, and show its progress as part of the whole."""
        budget, before, caller = Budget("", work), self.spent, copy_context()

        def spent() -> float:
            return before + min(work - budget.work, work)

        def catch_up(_: float | None) -> None:
            self.spent = spent()
            caller.run(self.spend, 0)

        try:
            with all_within(budget), watched_by(catch_up):
                yield
        finally:
            self.spent = spent()
