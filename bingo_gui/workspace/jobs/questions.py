"""Questions to the worker. Each answer is filed under its question, so none can reach the wrong design."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import Any, TypeVar, cast

from ...model.language import tr
from ...model.progress import pause
from ..events import Event
from .threads import Jobs, Task
from .worker import NoAnswer, Priority, Request

Answer = TypeVar("Answer")
_STOPPED = NoAnswer(tr("the work was stopped, and will start again when the design changes"))


class Questions:
    """One asker's questions, and the answers that have come."""

    def __init__(self, jobs: Jobs) -> None:
        self.answered: Event[()] = Event()
        self._jobs = jobs
        self._answers: dict[object, object] = {}
        self._requests: dict[object, tuple[Request, float]] = {}
        self._estimating: dict[object, Task] = {}
        self._asked: set[object] = set()

    def ask(self, priority: Priority, function: Callable[..., Answer], *arguments: Any) -> Answer | NoAnswer | None:
        """The answer if it is here. If not, None, and `answered` follows."""
        key = function, arguments
        self._asked.add(key)
        if key in self._requests:
            self._requests[key][0].priority = priority
        elif key not in self._answers and not self._jobs.closed:
            grace = 0.25 if priority == Priority.MAIN_CURVE else 0
            request = Request(function, arguments, priority, self._deliver, grace)
            self._requests[key] = request, monotonic()
            self._jobs.worker.submit(request)
        return cast("Answer | NoAnswer | None", self._answers.get(key))

    def estimate(self, after: float, function: Callable[..., Answer], *arguments: Any) -> Answer | None:
        """As `ask`, for a short simulation. It runs in a thread, so it need not wait for the worker.

        It starts after so many seconds, in which the exact answer may make it needless.
        """
        key = function, arguments
        self._asked.add(key)

        def work() -> Answer:
            pause(after)
            return function(*arguments)

        def file(answer: Answer) -> None:
            del self._estimating[key]
            self._answers[key] = answer
            self.answered.emit()

        if key not in self._answers and key not in self._estimating:
            self._estimating[key] = self._jobs.start("estimating", work, file)
        return cast("Answer | None", self._answers.get(key))

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Whatever is not asked again inside this block is no longer wanted."""
        self._asked.clear()
        yield
        for key in self._requests.keys() - self._asked:
            self._jobs.worker.drop(self._requests.pop(key)[0])
        for key in self._estimating.keys() - self._asked:
            self._estimating.pop(key).stop()
        self._answers = {key: answer for key, answer in self._answers.items() if key in self._asked}

    @property
    def waiting(self) -> bool:
        return bool(self._requests or self._estimating)

    @property
    def seconds_waited(self) -> float:
        return max((monotonic() - since for _, since in self._requests.values()), default=0.0)

    @property
    def share_done(self) -> float | None:
        return next((request.share_done for request, _ in self._requests.values() if request.share_done), None)

    def stop(self) -> None:
        for key, (request, _) in list(self._requests.items()):
            self._jobs.worker.drop(request)
            self._answers[key] = _STOPPED
        self._requests.clear()
        self.answered.emit()

    def resume(self) -> None:
        """Whatever was stopped may be asked again."""
        self._answers = {key: answer for key, answer in self._answers.items() if answer is not _STOPPED}

    def _deliver(self, request: Request, answer: object) -> None:
        self._jobs.post(partial(self._file, (request.function, request.arguments), answer))

    def _file(self, key: object, answer: object) -> None:
        if key in self._requests:
            self._jobs.worker.drop(self._requests.pop(key)[0])
            self._answers[key] = answer
            self.answered.emit()
            if isinstance(answer, NoAnswer) and answer.details:
                raise RuntimeError(f"The solver failed:\n{answer.details}")
