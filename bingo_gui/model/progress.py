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
def as_part(start: float, size: float, whole: float) -> Iterator[None]:
    """The work in this block reports its progress as a part of a larger job."""
    outer = _watcher.get()

    def report(share_done: float | None) -> None:
        if outer:
            outer(None if share_done is None else (start + share_done * size) / whole)

    with watched_by(report):
        yield


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
