"""The design in hand, and its undo history."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.classroom import Classroom
from ..model.game import Game
from ..model.repair import repaired
from ..model.words import sentence_case


@dataclass(frozen=True)
class Source:
    """Where a design came from, and how it stood when last opened or saved."""

    game: Game | None
    path: Path | None = None


@dataclass(frozen=True)
class _State:
    game: Game
    prize: int
    opening: object  # the same for all the edits of one opened game


class _Step(QUndoCommand):
    def __init__(self, text: str, show: Callable[[_State], None], before: _State, after: _State, drag: object) -> None:
        super().__init__(text)
        self._show, self._before, self._after, self._drag = show, before, after, drag

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or self._drag is None or other._drag is not self._drag:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)


class Document(QObject):
    rules_changed = Signal()  # first, when results no longer hold
    changed = Signal()
    setting_aside = Signal(object)  # an unsaved design, as another is opened
    noted = Signal(str, bool)  # a line for the user, and whether Undo would take it back

    def __init__(self, game: Game, source: Source, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self, undoLimit=1000)
        self._state = _State(game, 0, object())
        self._sources = {self._state.opening: source}
        self._card = 0
        self._drag: object = None
        self._warned_of = Classroom()
        self._resizing: tuple[Bingo, Game] | None = None

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def bingo(self) -> Bingo:
        """For controls that exist only while the game is bingo."""
        assert isinstance(self.game, Bingo)
        return self.game

    @property
    def prize(self) -> int:
        """The one that the designer and the charts show."""
        return self._state.prize

    @property
    def card(self) -> int:
        """The chosen one of the named players."""
        return max(min(self._card, len(self.game.player_names) - 1), 0)

    @property
    def source(self) -> Source:
        return self._sources[self._state.opening]

    @property
    def modified(self) -> bool:
        return self.game != self.source.game

    def choose_prize(self, prize: int) -> None:
        self._show(replace(self._state, prize=prize))

    def next_prize(self) -> None:
        self.choose_prize((self.prize + 1) % len(self.game.prize_names))

    def choose_card(self, card: int) -> None:
        self._card = card
        self.changed.emit()

    def open(self, game: Game, path: Path | None = None) -> None:
        """Opening is a step like any other, so the design that it replaces is never lost."""
        if unsaved := self.modified:
            self.setting_aside.emit(self.game)
        opening = object()
        self._sources[opening], self._card = Source(game, path), 0
        self.history.push(_Step("Open", self._show, self._state, _State(game, 0, opening), None))
        if unsaved:
            self.noted.emit("Your unsaved design is under File, Open recent.", True)

    def saver(self) -> Callable[[Source], None]:
        """What to call when a save that starts now has finished."""
        opening = self._state.opening

        def saved(source: Source) -> None:
            self._sources[opening] = source
            self.changed.emit()

        return saved

    def edit(self, text: str, game: Game, note: str = "", prize: int | None = None) -> None:
        if game == self.game:
            self.changed.emit()  # puts back a control that asked for something else
            return
        original = self.source.game
        if (
            original
            and not self.source.path
            and game.rules != original.rules
            and game.description == original.description
        ):
            game = replace(game, description="")  # an example's figures would no longer be true
        if game.rules != self.game.rules and game.classroom.has_data and game.classroom != self._warned_of:
            self._warned_of, note = game.classroom, f"{note} The class data is from the earlier rules.".strip()
        chosen = min(self.prize if prize is None else prize, len(game.prize_names) - 1)
        self.history.push(_Step(text, self._show, self._state, _State(game, chosen, self._state.opening), self._drag))
        if note:
            self.noted.emit(note, True)

    def change(self, text: str, prize: int | None = None, **changes: Any) -> bool:
        """Set some of the game's fields, repairing what clashes. If that cannot be done, say why."""
        game = self.game
        # A run of changes to the size starts from one design, so 3×3, 4×3, 4×4 keeps the diagonals.
        if resizing := isinstance(game, Bingo) and changes.keys() == {"rows", "columns"}:
            game = self._resizing[0] if self._resizing and self._resizing[1] == game else game
        try:
            changed, note = repaired(game, **changes) if isinstance(game, Bingo) else (replace(game, **changes), "")
        except GameError as error:
            self.refuse(str(error))
            return False
        self.edit(text, changed, note, prize)
        self._resizing = (game, self.game) if resizing and isinstance(game, Bingo) else None
        return True

    def refuse(self, reason: str) -> None:
        self.changed.emit()
        self.noted.emit(sentence_case(reason).rstrip(".") + ("" if reason.endswith("?") else "."), False)

    def note_later(self, text: str) -> None:
        """From within a step, whose end would clear the note."""
        QTimer.singleShot(0, self, lambda: self.noted.emit(text, False))

    def begin_drag(self) -> None:
        """Until `end_drag`, edits make one step."""
        self._drag = object()

    def end_drag(self) -> None:
        self._drag = None

    def _show(self, state: _State) -> None:
        before, self._state = self.game, state
        if before.rules != state.game.rules:
            self.rules_changed.emit()
        self.changed.emit()
