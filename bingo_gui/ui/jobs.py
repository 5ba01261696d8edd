"""All background work. It is started from the GUI thread, and its results come back there."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import Any, Literal, TypeVar, cast, get_args

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QObject, Qt, Signal

from ..model.checked import GameError
from ..model.progress import Stopped, watched_by
from ..workspace.worker import NoAnswer, Priority, Request, Worker

Lane = Literal["stage", "simulation", "files", "printing"]
Answer = TypeVar("Answer")
_STOPPED = NoAnswer("the work was stopped, and will start again when the design changes")


class Task:
    """Work in a thread. Once stopped, it delivers nothing."""

    def __init__(self) -> None:
        self.stopped = False
        self.share_done: float | None = None

    def stop(self) -> None:
        self.stopped = True

    def watch(self, share_done: float | None) -> None:
        if self.stopped:
            raise Stopped
        if share_done is not None:
            self.share_done = share_done


class Jobs(QObject):
    refused = Signal(str)
    _posted = Signal(object)

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = worker
        self._lanes = {lane: ThreadPoolExecutor(1, lane) for lane in get_args(Lane)}
        self._tasks: dict[Task, Lane] = {}
        self._closed = False
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._collector = GarbageCollector()  # Python's own could destroy Qt objects on any thread

    def busy(self, *lanes: Lane) -> bool:
        return any(not task.stopped and lane in lanes for task, lane in self._tasks.items())

    def start(
        self,
        lane: Lane,
        work: Callable[[], Answer],
        then: Callable[[Answer], object] = lambda _: None,
        finally_: Callable[[], object] = lambda: None,
    ) -> Task:
        """Each lane does its work in order. A `GameError` from the work is announced by `refused`."""
        task = Task()

        def run() -> Answer:
            task.watch(None)
            with watched_by(task.watch):
                return work()

        def finish(future: Future[Answer]) -> None:
            del self._tasks[task]
            try:
                if not task.stopped:
                    then(future.result())
            except GameError as error:
                self.refused.emit(str(error))
            finally:
                finally_()

        if not self._closed:
            self._tasks[task] = lane
            self._lanes[lane].submit(run).add_done_callback(lambda future: self.post(partial(finish, future)))
        return task

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: call this on the GUI thread."""
        self._posted.emit(call)

    def close(self) -> None:
        """Files that are being saved are finished; everything else is dropped."""
        self._closed = True
        for task, lane in self._tasks.items():
            task.stopped |= lane != "files"
        self.worker.close()
        for pool in self._lanes.values():
            pool.shutdown()
        self._collector.timer.stop()
        gc.enable()

    def _call(self, call: Callable[[], object]) -> None:
        if not self._closed:
            call()


class Questions(QObject):
    """One view's questions to the worker. Answers are filed under the question, so none can reach the wrong design."""

    answered = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._answers: dict[object, object] = {}
        self._requests: dict[object, tuple[Request, float]] = {}
        self._asked: set[object] = set()

    def ask(self, priority: Priority, function: Callable[..., Answer], *arguments: Any) -> Answer | NoAnswer | None:
        """The answer if it is here. If not, None, and `answered` follows."""
        key = function, arguments
        self._asked.add(key)
        if key in self._requests:
            self._requests[key][0].priority = priority
        elif key not in self._answers:
            grace = 0.25 if priority == Priority.MAIN_CURVE else 0
            request = Request(function, arguments, priority, self._deliver, grace)
            self._requests[key] = request, monotonic()
            self._jobs.worker.submit(request)
        return cast("Answer | NoAnswer | None", self._answers.get(key))

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Whatever is not asked again inside this block is no longer wanted."""
        self._asked.clear()
        yield
        for key in self._requests.keys() - self._asked:
            self._jobs.worker.drop(self._requests.pop(key)[0])
        self._answers = {key: answer for key, answer in self._answers.items() if key in self._asked}

    @property
    def waiting(self) -> bool:
        return bool(self._requests)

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
