"""The exact answers for the design in hand and for the pins, and whether they are hidden."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_PINS
from ...model.results import Exact
from ...solver.answers import with_names
from ...studies.answers import curve, solve
from ..events import Event, Setting
from ..history import Flag, History
from ..jobs.questions import Answer, Questions
from ..jobs.threads import Jobs
from ..jobs.worker import NoAnswer, Priority
from ..state import Pin
from .edits import Design


class Asker(Questions):
    """One view's questions. While answers are hidden, it gets only what it asks for with `exact=False`."""

    def __init__(self, jobs: Jobs, hidden: Setting[bool]) -> None:
        super().__init__(jobs)
        self._hidden = hidden

    def ask(
        self, priority: Priority, function: Callable[..., Answer], *arguments: Any, exact: bool = True
    ) -> Answer | NoAnswer | None:
        return None if exact and self._hidden.value else super().ask(priority, function, *arguments)

    def estimate(self, after: float, function: Callable[..., Answer], *arguments: Any) -> Answer | None:
        """An estimate stands in for an exact answer, so it is hidden whenever they are."""
        return None if self._hidden.value else super().estimate(after, function, *arguments)


class Answers:
    """Every exact figure that a view shows comes through here, so a hidden one is never handed out."""

    def __init__(self, history: History, design: Design, jobs: Jobs) -> None:
        self.hidden = Flag(history, "hidden")
        self.changed: Event[()] = Event()
        self.previewed: Pin | None = None
        self.questions = Questions(jobs)  # they go on while hidden, so that revealing is instant
        self._history = history
        self._design = design
        self._jobs = jobs
        self._askers: list[Asker] = []
        self.questions.answered.connect(self.changed.emit)
        self.hidden.changed.connect(self.changed.emit)
        design.rules_changed.connect(self.questions.resume)
        self.ask()

    @property
    def pins(self) -> tuple[Pin, ...]:
        return self._history.state.pins

    @property
    def description(self) -> str:
        """The design's description, which is hidden with the answers since it quotes exact figures."""
        return "" if self.hidden.value else self._design.description

    @property
    def ready(self) -> bool:
        """Whether the main curve has been worked out."""
        return self._solved(self._design.game, self._design.prize) is not None

    def exact(self, game: Game, prize: int) -> Exact | None:
        """For a prize of the design in hand, or a pin. None while it is hidden, or being worked out."""
        return None if self.hidden.value else self._solved(game, prize)

    def asker(self) -> Asker:
        asker = Asker(self._jobs, self.hidden)
        self._askers.append(asker)
        self._design.rules_changed.connect(asker.resume)
        return asker

    def close(self) -> None:
        for questions in self.questions, *self._askers:
            with questions.afresh():
                pass  # so nothing is wanted any more

    def pin(self) -> None:
        game, prize = self._design.game, self._design.prize
        if (exact := self._solved(game, prize)) and exact.method == "unavailable":
            self._design.refuse(tr("There is no exact curve to pin"))
            return
        others = [pin for pin in self.pins if (pin.game.rules, pin.prize) != (game.rules, prize)]
        if len(others) == len(self.pins):
            state = self._history.state
            whose = state.sitting.id if state.record.pupils and state.record.pupils.personal else ""
            self.set_pins(*others[1 - MAX_PINS :], Pin(game, prize, sitting_id=whose))
        full = (
            tr("{most} curves can be pinned, so the oldest has gone.", most=MAX_PINS) if len(others) == MAX_PINS else ""
        )
        self._design.notices.say(tr("Pinned. Now change the design to compare."), full)

    def set_pins(self, *pins: Pin) -> None:
        self._history.update(pins=each_with_its_own_look(pins))

    def unpin(self, pin: Pin) -> None:
        self.set_pins(*(other for other in self.pins if other != pin))

    def rename(self, pin: Pin, name: str) -> None:
        self.set_pins(*(replace(pin, name=name.strip()) if other == pin else other for other in self.pins))

    def go_back_to(self, pin: Pin) -> None:
        self._design.adopt(tr("Back to a pin"), pin.game, pin.prize, class_list=bool(pin.sitting_id))

    def preview(self, design: Pin | None) -> None:
        """Asks for the curve of a design that is only being pointed at. None ends the preview."""
        self.previewed = design
        self.ask()

    def _solved(self, game: Game, prize: int) -> Exact | None:
        chosen = (game.rules, prize) == (self._design.game.rules, self._design.prize)
        answer = self.questions.ask(Priority.MAIN_CURVE if chosen else Priority.OTHER_CURVE, curve, game.rules, prize)
        if isinstance(answer, NoAnswer):
            return Exact(method="unavailable", reason=answer.reason)
        if answer and answer.tie is None and not answer.reason and game.rules == self._design.game.rules:
            # Who wins takes longer, so the curve shows first.
            whole = self.questions.ask(Priority.WINNERS if chosen else Priority.OTHER_CURVE, solve, game.rules, prize)
            answer = replace(answer, reason=whole.reason) if isinstance(whole, NoAnswer) else whole or answer
        return answer and with_names(answer, game)

    def ask(self) -> None:
        """Sets the worker to every curve that is wanted now, and drops the rest."""
        game = self._design.game
        with self.questions.afresh():
            for prize in range(len(game.prize_names)):
                self._solved(game, prize)
            for pin in filter(None, (*self.pins, self.previewed)):
                self._solved(pin.game, pin.prize)
        self.changed.emit()


def each_with_its_own_look(pins: tuple[Pin, ...]) -> tuple[Pin, ...]:
    """The latest pins that fit, no two with the same look. Where two clash, the older keeps it."""
    kept: list[Pin] = []
    for pin in pins[-MAX_PINS:]:
        free = [look for look in range(MAX_PINS) if look not in (other.look for other in kept)]
        kept.append(pin if pin.look in free else replace(pin, look=free[0]))
    return tuple(kept)
