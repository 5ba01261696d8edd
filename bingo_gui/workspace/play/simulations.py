"""The games that the computer plays unseen."""

from functools import partial

from ...model.language import tr, trn
from ...simulation.batches import play_into
from ...simulation.ledger import Ledger
from ...simulation.totals import Outcome
from ..chance import Chance
from ..events import Event
from ..history import History
from ..jobs.threads import Jobs, Task


class Simulations:
    def __init__(self, history: History, chance: Chance, jobs: Jobs) -> None:
        self.changed: Event[()] = Event()
        self.landed: Event[()] = Event()  # a round from the stage has just been added
        self._history = history
        self._chance = chance
        self._jobs = jobs
        self._tasks: list[Task] = []

    @property
    def ledger(self) -> Ledger:
        return self._history.state.pile.ledger

    @property
    def latest(self) -> list[Outcome] | None:
        return self._history.state.pile.latest

    @property
    def running(self) -> bool:
        return bool(self._tasks)

    @property
    def share_done(self) -> float | None:
        return self._tasks[0].share_done if self._tasks else None

    def add(self, games: int | None) -> None:
        """Simulate this many more games, or go on until stopped."""
        pile = self._history.state.pile  # so work that is stopped late can only write to its own pile
        work = partial(play_into, pile.ledger, pile.rules, games, pile.seed, pile, tally=True)
        task = self._jobs.start("simulation", work, progressed=self.changed.emit, finally_=lambda: self._end(task))
        self._tasks.append(task)
        pile.latest = None
        self.changed.emit()

    def run_or_stop(self) -> None:
        if self.running:
            self.stop()
        else:
            self.add(None)

    def stop(self) -> None:
        for task in self._tasks:
            task.stop()
        self._tasks = []
        self.changed.emit()

    def reset(self) -> None:
        self.stop()
        state = self._history.state
        if games := self.ledger.games:
            note = trn("Cleared {count} simulated game.", "Cleared {count} simulated games.", games)
            self._history.do(tr("Reset"), note, pile=self._chance.new_pile(state.game))
        else:
            self._history.update(pile=self._chance.new_pile(state.game))

    def record(self, outcomes: list[Outcome]) -> None:
        self.ledger.add(outcomes)
        self._history.state.pile.latest = outcomes
        self.changed.emit()
        self.landed.emit()

    def top_up(self, games: int) -> None:
        """Simulate until there are this many."""
        if games > self.ledger.games:
            self.add(games - self.ledger.games)

    def _end(self, task: Task) -> None:
        self._tasks = [other for other in self._tasks if other is not task]
        self.changed.emit()
