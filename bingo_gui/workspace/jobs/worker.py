"""The process that does exact work, which would freeze the window from a thread. Nothing here imports Qt."""

import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from enum import IntEnum
from time import monotonic
from typing import Any

from ...model.language import language, tr, use_language
from ...model.limits import TooBig
from ...model.progress import Stopped, watched_by
from ...solver import memory

_PATIENCE = 1.0  # seconds without a step before unwanted work is killed; a restart loses the caches
_STEP_EVERY = 0.02


class Priority(IntEnum):
    """The most urgent first."""

    NIGHT = -1  # its plan is on show in place of any curve
    MAIN_CURVE = 0
    ASKED_FOR = 1
    WINNERS = 2
    OTHER_CURVE = 3
    BEST_CARD = 4
    LIVE_ODDS = 5
    VARIANTS = 6


@dataclass(frozen=True)
class NoAnswer:
    reason: str
    details: str = ""  # a traceback, if it is our fault


@dataclass(eq=False)
class Request:
    function: Callable[..., object]
    arguments: tuple[object, ...]
    priority: Priority
    deliver: Callable[["Request", object], None]  # called on the dispatching thread
    grace: float = 0.0  # seconds that it may go on when no longer wanted, to fill caches that its successor needs
    share_done: float | None = None
    crashes: int = 0


class _SteadyPickler(pickle.Pickler):
    """Copies each dataclass's attributes first, since another thread may add a cached property at any moment."""

    def reducer_override(self, value: object) -> Any:
        if is_dataclass(type(value)) and hasattr(value, "__dict__"):
            return object.__new__, (type(value),), vars(value).copy()
        return NotImplemented


class Worker:
    """Holds the queue, and feeds the process from a thread, so that a caller never waits on the pipe."""

    def __init__(self) -> None:
        self._queue: list[Request] = []
        self._changed = threading.Condition()
        self._closed = False
        self._start()
        self._thread = threading.Thread(target=self._dispatch, name="worker dispatch", daemon=True)
        self._thread.start()

    def submit(self, request: Request) -> None:
        with self._changed:
            self._queue.append(request)
            self._changed.notify()

    def drop(self, request: Request) -> None:
        with self._changed, suppress(ValueError):
            self._queue.remove(request)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.process.kill()
            self._changed.notify()
        self._thread.join()
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), name="Bingo Lab solver", daemon=True)
        process.start()
        self.process = process  # only now, since another thread may kill it at any moment
        self._is_fresh = True
        theirs.close()

    def _stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()

    def _restart(self) -> None:
        if not self._closed:
            self._stop()
            self._start()

    def _most_urgent(self) -> Request | None:
        with self._changed:
            return min(self._queue, key=lambda request: request.priority, default=None)

    def _dispatch(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed or (request := self._most_urgent()) is None:
                    return
            try:
                self._see_through(request)
            except (EOFError, OSError):
                self._restart()
                request.crashes += 1
                if request.crashes > 2:
                    self._finish(
                        request, NoAnswer(tr("the solver keeps stopping; the computer may be short of memory"))
                    )
            except Exception:  # this thread must outlive any one question
                self._finish(request, NoAnswer(tr("something went wrong in the solver"), traceback.format_exc()))

    def _see_through(self, request: Request) -> None:
        """Sends the request to the process, and waits until it is answered or has given way to another."""
        if self._is_fresh:  # before the first question makes it import anything that has a text
            self._pipe.send(language())
            self._is_fresh = False
        message = io.BytesIO()
        _SteadyPickler(message).dump((request.function, request.arguments))
        self._pipe.send_bytes(message.getvalue())
        started = last_step = monotonic()
        asked_to_stop = False
        while not self._closed:
            if self._pipe.poll(0.005):
                kind, value = self._pipe.recv()
                if kind != "step":
                    return self._finish(request, value) if kind == "answer" else None
                request.share_done, last_step = value, monotonic()
            if asked_to_stop and monotonic() - last_step > _PATIENCE:
                return self._restart()
            if not asked_to_stop and self._most_urgent() is not request and monotonic() - started >= request.grace:
                self._pipe.send(None)
                asked_to_stop = True
        return None

    def _finish(self, request: Request, value: object) -> None:
        self.drop(request)
        request.deliver(request, value)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    if sys.platform != "win32":  # Windows already favours the window in front
        os.nice(5)
    last_step = 0.0

    def step(share_done: float | None) -> None:
        nonlocal last_step
        if monotonic() - last_step > _STEP_EVERY and threading.current_thread() is threading.main_thread():
            last_step = monotonic()
            if pipe.poll():  # a request to stop, or the window's death
                raise Stopped
            pipe.send(("step", share_done))

    with watched_by(step), suppress(EOFError, OSError):
        use_language(pipe.recv())
        while True:
            if task := pipe.recv():
                pipe.send(_attempt(*task))
                memory.trim()


def _attempt(function: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, object]:
    try:
        return "answer", function(*arguments)
    except Stopped:
        return "stopped", None
    except TooBig as reason:
        return "answer", NoAnswer(str(reason))
    except Exception:
        return "answer", NoAnswer(tr("something went wrong in the solver"), traceback.format_exc())
