"""What is known of the design in hand: its exact answers, its simulated games, and the curves pinned beside it."""

from dataclasses import dataclass
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, QTimer, Signal

from ..model.game import Game
from ..model.results import Exact
from ..simulation.batches import play_into
from ..simulation.ledger import Ledger
from ..simulation.totals import Outcome
from ..solver.answers import solve, with_names
from ..workspace.worker import NoAnswer, Priority
from .document import Document
from .jobs import Jobs, Questions, Task

MAX_PINS = 5


@dataclass(frozen=True)
class Pin:
    game: Game
    prize: int


class Experiment(QObject):
    changed = Signal()
    landed = Signal()  # a round from the stage has just been added

    def __init__(self, document: Document, jobs: Jobs, seed: int) -> None:
        super().__init__(document)
        self.seed = seed
        self.pins: tuple[Pin, ...] = ()
        self.latest: list[Outcome] | None = None  # the last round, if it came from the stage
        self.questions = Questions(jobs, self)
        self._document, self._jobs = document, jobs
        self._batch_numbers = count()
        self._tasks: list[Task] = []
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self.changed)
        self.questions.answered.connect(self.changed)
        document.rules_changed.connect(self._start_afresh)  # quietly, since the stage has yet to catch up
        document.rules_changed.connect(self.questions.resume)
        document.changed.connect(self._ask)
        self._start_afresh()
        self._ask()

    def exact(self, game: Game, prize: int) -> Exact | None:
        """For a prize of the design in hand, or a pin. None while it is being worked out."""
        chosen = (game.rules, prize) == (self._document.game.rules, self._document.prize)
        answer = self.questions.ask(Priority.MAIN_CURVE if chosen else Priority.OTHER_CURVE, solve, game.rules, prize)
        if isinstance(answer, NoAnswer):
            return Exact(method="unavailable", reason=answer.reason)
        return answer and with_names(answer, game)

    @property
    def simulating(self) -> bool:
        return bool(self._tasks)

    @property
    def share_done(self) -> float | None:
        return self._tasks[0].share_done if self._tasks else None

    def add(self, games: int | None) -> None:
        """Simulate this many more games, or go on until stopped."""
        rules = self._document.game.rules
        work = partial(play_into, self.ledger, rules, games, self.seed, self._batch_numbers, tally=True)
        task = self._jobs.start("simulation", work, finally_=lambda: self._finished(task))
        self._tasks.append(task)
        self.latest = None
        self._ticker.start()
        self.changed.emit()

    def run_or_stop(self) -> None:
        self.stop() if self.simulating else self.add(None)

    def stop(self) -> None:
        self._stop_tasks()
        self.changed.emit()

    def reset(self) -> None:
        self._start_afresh()
        self.changed.emit()

    def record(self, outcomes: list[Outcome]) -> None:
        self.ledger.add(outcomes)
        self.latest = outcomes
        self.changed.emit()
        self.landed.emit()

    def pin(self) -> None:
        game, prize = self._document.game, self._document.prize
        if (exact := self.exact(game, prize)) and exact.method == "unavailable":
            self._document.refuse("There is no exact curve to pin")
            return
        others = [pin for pin in self.pins if (pin.game.rules, pin.prize) != (game.rules, prize)]
        self.set_pins(*others[1 - MAX_PINS :], Pin(game, prize))
        full = f" {MAX_PINS} curves can be pinned, so the oldest has gone." if len(others) == MAX_PINS else ""
        self._document.noted.emit(f"Pinned. Now change the design to compare.{full}", False)

    def set_pins(self, *pins: Pin) -> None:
        self.pins = pins
        self._ask()

    def _stop_tasks(self) -> None:
        for task in self._tasks:
            task.stop()
        self._tasks = []
        self._ticker.stop()

    def _start_afresh(self) -> None:
        self._stop_tasks()
        self.ledger = Ledger(len(self._document.game.prize_names))  # stopped work can only write to the old one
        self.latest = None

    def _ask(self) -> None:
        game = self._document.game
        with self.questions.afresh():
            for prize in range(len(game.prize_names)):
                self.exact(game, prize)
            for pin in self.pins:
                self.exact(pin.game, pin.prize)
        self.changed.emit()

    def _finished(self, task: Task) -> None:
        self._tasks = [other for other in self._tasks if other is not task]
        if not self._tasks:
            self._ticker.stop()
        self.changed.emit()
