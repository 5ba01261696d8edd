"""Work in threads. It is started from the thread that sends the commands, and its results come back there."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from time import monotonic
from typing import Literal, TypeVar, get_args

from ...model.checked import GameError
from ...model.progress import Stopped, watched_by
from .worker import Worker

Lane = Literal["stage", "simulation", "estimating", "files", "printing", "keeping", "voice"]
Post = Callable[[Callable[[], object]], object]  # from any thread: call this on the thread that sends the commands
Result = TypeVar("Result")
_FINISHED_AT_CLOSE = "files", "keeping"
_REPORT_EVERY = 0.1  # seconds


class Task:
    """A handle on one piece of work. Once it is stopped, the work delivers nothing."""

    def __init__(self, progressed: Callable[[], object] = lambda: None) -> None:
        self.stopped = False
        self.share_done: float | None = None
        self._progressed = progressed
        self._reported = monotonic()

    def stop(self) -> None:
        self.stopped = True

    def watch(self, share_done: float | None) -> None:
        if self.stopped:
            raise Stopped
        if share_done is not None:
            self.share_done = share_done
        if monotonic() - self._reported > _REPORT_EVERY:
            self._reported = monotonic()
            self._progressed()


class Jobs:
    def __init__(self, worker: Worker, post: Post, refused: Callable[[GameError], object]) -> None:
        self.worker = worker
        self._post = post
        self._refused = refused
        self._lanes = {lane: ThreadPoolExecutor(1, lane) for lane in get_args(Lane)}
        self._tasks: dict[Task, Lane] = {}
        self.closed = False

    def busy(self, *lanes: Lane) -> bool:
        return any(not task.stopped and lane in lanes for task, lane in self._tasks.items())

    def start(
        self,
        lane: Lane,
        work: Callable[[], Result],
        then: Callable[[Result], object] = lambda _: None,
        *,
        refused: Callable[[GameError], object] | None = None,
        progressed: Callable[[], object] | None = None,
        finally_: Callable[[], object] = lambda: None,
    ) -> Task:
        """Each lane does its work in order. A `GameError` goes to `refused`, or else to the user."""
        task = Task(partial(self.post, progressed)) if progressed else Task()

        def run() -> Result:
            task.watch(None)
            with watched_by(task.watch):
                return work()

        def finish(future: Future[Result]) -> None:
            del self._tasks[task]
            try:
                if not task.stopped:
                    then(future.result())
            except GameError as error:
                (refused or self._refused)(error)
            finally:
                finally_()

        if not self.closed:
            self._tasks[task] = lane
            self._lanes[lane].submit(run).add_done_callback(lambda future: self.post(partial(finish, future)))
        return task

    def wait_for(self, lane: Lane, work: Callable[[], Result]) -> Result:
        """Do this work after all that the lane has now, and block until it is done."""
        return self._lanes[lane].submit(work).result()

    def post(self, call: Callable[[], object]) -> None:
        if not self.closed:
            self._post(lambda: None if self.closed else call())

    def close(self) -> None:
        """Files that are being written are finished; everything else is dropped."""
        self.closed = True
        for task, lane in self._tasks.items():
            task.stopped |= lane not in _FINISHED_AT_CLOSE
        for pool in self._lanes.values():
            pool.shutdown()
