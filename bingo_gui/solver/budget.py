"""How much work an exact answer may take. Work is counted, never timed, so every machine gives the same answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ..model.language import tr
from ..model.limits import TooBig
from ..model.progress import checkpoint

WORK = 7e9  # in units of roughly a nanosecond
TOO_RARE = tr("some of these numbers come up too rarely to follow every draw")


@dataclass
class Budget:
    reason: str
    work: float = WORK

    def spend(self, work: float, share_done: float | None = None) -> None:
        for budget in filter(None, (self, _overall.get())):
            budget.work -= work
            budget.require(budget.work >= 0)
        checkpoint(share_done)

    def require(self, within: bool) -> None:
        if not within:
            raise TooBig(self.reason)


_overall: ContextVar[Budget | None] = ContextVar("overall", default=None)


@contextmanager
def all_within(budget: Budget) -> Iterator[None]:
    """Whatever any budget spends meanwhile comes out of this one too."""
    token = _overall.set(budget)
    try:
        yield
    finally:
        _overall.reset(token)
