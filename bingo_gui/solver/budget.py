"""How much work an exact answer may take. Work is counted, never timed, so every machine gives the same answer."""

from dataclasses import dataclass

from ..model.progress import checkpoint


class TooBig(Exception):
    """There is no exact answer within the budget. The message says why, for the user."""


@dataclass
class Budget:
    reason: str
    work: float  # in units of roughly a nanosecond

    def spend(self, work: float, share_done: float | None = None) -> None:
        self.work -= work
        self.require(self.work >= 0)
        checkpoint(share_done)

    def require(self, within: bool) -> None:
        if not within:
            raise TooBig(self.reason)
