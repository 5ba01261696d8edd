"""Lets long work be watched and stopped, without the work knowing by whom."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, sleep

Watcher = Callable[[float | None], None]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Stopped(Exception):
    """Raised by a watcher to drop the work."""


def checkpoint(share_done: float | None = None) -> None:
    """Call this between the steps of anything slow."""
    if watcher := _watcher.get():
        watcher(share_done)


def pause(seconds: float) -> None:
    """A wait that can be stopped."""
    end = monotonic() + seconds
    while monotonic() < end:
        checkpoint()
        sleep(0.01)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
