"""The state in hand, and the steps that Undo and Redo go through.

Draws, the lengths that they put in the record, and simulated games are no steps: they carry on through Undo. A step
that replaces the round or the pile swaps it back, so the one that it displaces waits in Redo.
"""

from collections import deque
from dataclasses import dataclass, replace
from typing import Any

from .consequences import redesigned, warnings, with_later_calls, without_stale_awards
from .events import Event, Notices
from .record import with_later_games
from .state import Chance, State

_MOST_STEPS = 1_000


@dataclass(frozen=True)
class _Step:
    text: str
    left: State
    entered: State
    swaps_round: bool
    drag: object = None


class History:
    def __init__(self, state: State, chance: Chance, notices: Notices) -> None:
        self.state = state
        self.stepping: Event[State, State] = Event()  # before a step, an Undo or a Redo: from what, to what
        self.moved: Event[State] = Event()  # after any change: from what
        self.stepped: Event[()] = Event()
        self._chance = chance
        self._notices = notices
        self._done = deque[_Step](maxlen=_MOST_STEPS)
        self._undone = deque[_Step]()
        self._drag: object = None

    @property
    def undo_text(self) -> str | None:
        return self._done[-1].text if self._done else None

    @property
    def redo_text(self) -> str | None:
        return self._undone[-1].text if self._undone else None

    def update(self, **parts: Any) -> None:
        """A change that is no step."""
        before, self.state = self.state, replace(self.state, **parts)
        self.moved.emit(before)

    def step(self, text: str, state: State, note: str = "", *, swaps_round: bool = False) -> None:
        step = _Step(text, self.state, state, swaps_round, self._drag)
        if self._drag and self._done and self._done[-1].drag is self._drag:
            earlier = self._done.pop()
            step = replace(step, left=self._back_through(earlier), swaps_round=swaps_round or earlier.swaps_round)
        self._done.append(step)
        self._undone.clear()
        self._enter(state, note, undoable=True)

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def forget(self) -> None:
        self._done.clear()
        self.stepped.emit()

    def begin_drag(self) -> None:
        """Until `end_drag`, steps make one."""
        self._drag = object()

    def end_drag(self) -> None:
        self._drag = None

    def _travel(self, behind: deque[_Step], ahead: deque[_Step]) -> None:
        if not behind:
            return
        step, now, note = behind.pop(), self.state, ""
        state = self._back_through(step)
        if state.source is now.source and not step.swaps_round:
            game = without_stale_awards(state.game, state.round, now.round)
            if game is not state.game:
                note = "The prize is not given again, since its call was taken back."
            played = redesigned(replace(now, pile=state.pile, tallies=state.tallies), game, self._chance)
            state = replace(played, prize=state.prize, agenda=state.agenda)
        ahead.append(_Step(step.text, now, state, step.swaps_round))
        self._enter(state, note, undoable=False)

    def _back_through(self, step: _Step) -> State:
        """The state that the step left, with the record and the pile as play has changed them since."""
        left, entered, now = step.left, step.entered, self.state
        if left.pile is entered.pile and now.pile.rules == left.pile.rules:
            left = replace(left, pile=now.pile)
        if left.tallies is entered.tallies and now.tallies.device == left.tallies.device:
            left = replace(left, tallies=now.tallies)
        left = with_later_calls(left, entered, now, self._chance)
        if left.source is not entered.source:
            return left
        return replace(left, game=with_later_games(left.game, entered.game, now.game), aside=now.aside)

    def _enter(self, state: State, note: str, *, undoable: bool) -> None:
        before = self.state
        self.stepping.emit(before, state)
        self.state = state
        self.moved.emit(before)
        self.stepped.emit()
        self._notices.say(note, warnings(before, state) if state.source is before.source else "", undoable=undoable)
