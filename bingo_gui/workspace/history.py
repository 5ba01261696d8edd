"""The one way in for a command, and Undo.

A step remembers only the fields that it changed, and the entries that it added to the sitting or struck from it. Undo
swaps those back, and Redo holds what they displaced. All else carries on: draws, their results and simulated games.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..model.editing.same_odds import won_alike
from ..model.language import tr
from ..model.sittings.log import Award, Entry, Printing, Result, Round
from ..model.sittings.plan import Kind
from ..simulation.tally import Tally
from .chance import Chance
from .events import Event, Notices, Setting
from .register import Register
from .state import State

_MOST_STEPS = 1_000


@dataclass(frozen=True)
class _UndoStep:
    text: str
    fields: dict[str, Any]  # to put back
    entries: dict[int, Entry | None]  # to put back, by serial; None takes one out
    drag: object = None


@dataclass
class _Desk:
    """One place's work."""

    state: State
    done: deque[_UndoStep] = field(default_factory=lambda: deque(maxlen=_MOST_STEPS))
    undone: deque[_UndoStep] = field(default_factory=deque)


class History:
    def __init__(
        self, states: Iterable[State], place: Kind, chance: Chance, register: Register, notices: Notices
    ) -> None:
        """`states` must include a single game's."""
        self.place = place  # with nothing open there, the single game stays on the stage
        self.land: Callable[[], object] = lambda: None  # finishes a draw that is on its way
        self.leaving: Event[State, State | None] = Event()  # a place's state, and the one that is about to replace it
        self.moved: Event[State] = Event()  # after any change: the state that was on the stage before
        self.stepped: Event[()] = Event()
        self._desks = {state.kind: _Desk(state) for state in states}
        self._chance = chance
        self._register = register
        self._notices = notices
        self._drag: object = None
        for state in self.states.values():
            register.file(state)

    @property
    def state(self) -> State:
        return self._desk.state

    @property
    def states(self) -> dict[Kind, State]:
        return {kind: desk.state for kind, desk in self._desks.items()}

    @property
    def undo_text(self) -> str | None:
        return self._desk.done[-1].text if self._desk.done else None

    @property
    def redo_text(self) -> str | None:
        return self._desk.undone[-1].text if self._desk.undone else None

    def do(
        self, text: str, note: str = "", *, add: Iterable[Entry] = (), strike: Iterable[Entry] = (), **changes: Any
    ) -> None:
        """A command that Undo can take back. `changes` are fields of the state; `add` and `strike` are entries."""
        self.land()
        desk, before = self._desk, self.state
        after = self._changed(before, add, strike, changes)
        step = _between(text, before, after, self._drag)
        self._show(after)
        if self._drag and desk.done and desk.done[-1].drag is self._drag:
            first = desk.done.pop()
            step = replace(step, fields=step.fields | first.fields, entries=step.entries | first.entries)
        desk.done.append(step)
        desk.undone.clear()
        self.stepped.emit()
        self._notices.say(note, _surprises(before, after), undoable=True)

    def update(self, *, add: Iterable[Entry] = (), strike: Iterable[Entry] = (), **changes: Any) -> None:
        """A change that Undo passes over, such as a draw."""
        self._show(self._changed(self.state, add, strike, changes))

    def open(self, text: str, state: State, note: str = "") -> None:
        """Goes to the place for this state. If that place had another, Undo brings it back."""
        self.land()
        if state.kind in self._desks:
            self.go_to(state.kind)
            self.do(text, note, **{each.name: getattr(state, each.name) for each in fields(State)})
            return
        before, place = self.state, self.place
        self._desks[state.kind], self.place = _Desk(state), state.kind
        try:
            self._register.file(state)
            self._tell(before)
        except Exception:
            del self._desks[state.kind]
            self.place = place
            self._tell(state)
            raise
        self._notices.say(note)

    def go_to(self, place: Kind) -> None:
        self.land()
        before, was, self.place = self.state, self.place, place
        if place != was:
            self._tell(before)

    def close(self) -> None:
        """Puts away this place's lesson or night."""
        self.land()
        if (before := self.state).kind != Kind.GAME:
            self.leaving.emit(before, None)
            del self._desks[before.kind]
            self._tell(before)

    def revise(self, change: Callable[[State], Mapping[str, Any]]) -> None:
        """As `update`, in every place."""
        before = self.state
        for desk in self._desks.values():
            desk.state = self._changed(desk.state, (), (), change(desk.state))
            self._register.file(desk.state)
        self.moved.emit(before)

    def undo(self) -> None:
        self._travel(self._desk.done, self._desk.undone)

    def redo(self) -> None:
        self._travel(self._desk.undone, self._desk.done)

    def forget(self) -> None:
        for desk in self._desks.values():
            desk.done.clear()
            desk.undone.clear()
        self.stepped.emit()

    def begin_drag(self) -> None:
        """Until `end_drag`, all commands merge into one step of Undo."""
        self._drag = object()

    def end_drag(self) -> None:
        self._drag = None

    @property
    def _desk(self) -> _Desk:
        return self._desks.get(self.place) or self._desks[Kind.GAME]

    def _changed(
        self, before: State, add: Iterable[Entry], strike: Iterable[Entry], changes: Mapping[str, Any]
    ) -> State:
        """The changed state. Whatever was only true of the old design starts afresh, unless it is among the changes."""
        sitting = changes.get("sitting", before.sitting).changed(add, strike)
        state = replace(before, **{**changes, "sitting": sitting})
        game, fresh = state.game, dict[str, Any]()
        if game.rules != state.pile.rules:
            fresh["pile"] = self._chance.new_pile(game)
            if state.pile.ledger.games and won_alike(state.pile.rules, game):
                fresh["pile"].ledger.records = tuple(record.without_tallies() for record in state.pile.ledger.records)
        if "tally" not in changes and game.rules.draws_with != before.game.rules.draws_with:
            fresh["tally"] = Tally.empty(len(game.draws_with))
        if "round_alone" not in changes and (state.dealing, sitting.id) != (before.dealing, before.sitting.id):
            fresh["round_alone"] = new_round(state, self._chance)
        if state.prize >= len(game.prize_names):
            fresh["prize"] = len(game.prize_names) - 1
        if (round_ := state.paper_round) and round_.typed and round_.mark != before.round.mark:
            fresh["real_dice"] = True  # it goes on as it began
        return replace(state, **fresh) if fresh else state

    def _travel(self, behind: deque[_UndoStep], ahead: deque[_UndoStep]) -> None:
        self.land()
        if not behind:
            return
        step, before = behind.pop(), self.state
        changes = dict(step.fields)
        sitting = self._register.latest(changes["sitting"]) if "sitting" in changes else before.sitting
        struck = (entry for entry in sitting.entries if entry.serial in step.entries)
        sitting = sitting.changed(filter(None, step.entries.values()), struck)
        stale = sitting.stale_awards()
        after = self._changed(before, (), stale, changes | {"sitting": sitting})
        self._show(after)
        ahead.append(_between(step.text, before, after))
        self.stepped.emit()
        not_again = tr("The prize is not given again, since its call was taken back.") if stale else ""
        self._notices.say(not_again, _surprises(before, after))

    def _show(self, state: State) -> None:
        """If a view cannot show the new state, the old one stays, so that nothing is left half open."""
        desk, before = self._desk, self.state
        self.leaving.emit(before, state)
        desk.state = state
        self._register.file(state)
        try:
            self.moved.emit(before)
        except Exception:
            desk.state = before
            self._register.file(before)
            self.moved.emit(state)
            raise

    def _tell(self, before: State) -> None:
        self.moved.emit(before)
        self.stepped.emit()


class Flag(Setting[bool]):
    """One of the state's flags, as a setting that a view can follow."""

    def __init__(self, history: History, name: str) -> None:
        super().__init__(getattr(history.state, name))
        self._history = history
        self._name = name

    def set(self, value: bool) -> None:
        if value != self.value:
            changes: dict[str, Any] = {self._name: value}
            self._history.update(**changes)

    def follow(self) -> bool:
        """Takes the state's value, and returns whether that is news."""
        before, self.value = self.value, bool(getattr(self._history.state, self._name))
        return before != self.value


def new_round(state: State, chance: Chance) -> Round:
    """A round that the sitting has not had, even from an earlier run with the same seed."""
    entries = state.sitting.entries
    used = {each.mark for each in entries if isinstance(each, Round)}
    return chance.new_round(used | {each.round for each in entries if isinstance(each, Award | Result) and each.round})


def _between(text: str, before: State, after: State, drag: object = None) -> _UndoStep:
    """The step that leads back from `after` to `before`."""
    names = (each.name for each in fields(State) if each.name != "sitting")
    changed = {name: getattr(before, name) for name in names if getattr(before, name) is not getattr(after, name)}
    if before.sitting.id != after.sitting.id:
        return _UndoStep(text, changed | {"sitting": before.sitting}, {}, drag)
    old, new = ({entry.serial: entry for entry in state.sitting.entries} for state in (before, after))
    entries = {serial: old.get(serial) for serial in old.keys() | new.keys() if old.get(serial) is not new.get(serial)}
    return _UndoStep(text, changed, entries, drag)


def _surprises(before: State, after: State) -> str:
    """What the user may not expect of a change of design."""
    old, new = before.record, after.record
    if (before.sitting.id, before.place) != (after.sitting.id, after.place):
        return ""
    said = []
    if old.cards and old.cards.printed and new.entries(Printing) and (reason := new.why_printed_rest):
        said.append(tr("The printed cards are out of play: {reason}.", reason=reason))
    is_left = (round_ := before.paper_round) and not new.can_go_on(round_) and after.round.draws != round_.draws
    if is_left and new.code in (old.code, ""):
        said.append(tr("The game in progress is put aside. It returns if the design changes back."))
    return " ".join(said)
