"""The commands that change the design."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.classroom import Classroom
from ...model.editing.repair import PRINTED_ARE_GONE, repaired
from ...model.fixed_cards import why_printed_rest, with_printed
from ...model.game import Game
from ...model.serials import numbers_in
from ..consequences import opened, redesigned
from ..events import Event, Notices
from ..history import History
from ..play.staged_round import round_fault
from ..record import without_later_prizes
from ..state import Chance, Source, State, with_round


class Design:
    def __init__(self, history: History, chance: Chance, notices: Notices) -> None:
        self.changed: Event[()] = Event()
        self.rules_changed: Event[()] = Event()  # first, when answers no longer hold
        self.notices = notices
        self._history = history
        self._chance = chance
        self._card = 0
        self._warned_of = Classroom()
        self._resizing: tuple[Bingo, Game] | None = None

    @property
    def game(self) -> Game:
        return self._history.state.game

    @property
    def bingo(self) -> Bingo:
        """For controls that exist only while the game is bingo."""
        assert isinstance(self.game, Bingo)
        return self.game

    @property
    def prize(self) -> int:
        return self._history.state.prize

    @property
    def card(self) -> int:
        """The chosen one of the named players."""
        return max(min(self._card, len(self.game.player_names) - 1), 0)

    @property
    def source(self) -> Source:
        return self._history.state.source

    def choose_prize(self, prize: int) -> None:
        self._history.update(prize=prize)
        self.changed.emit()

    def next_prize(self) -> None:
        self.choose_prize((self.prize + 1) % len(self.game.prize_names))

    def choose_card(self, card: int) -> None:
        self._card = card
        self.changed.emit()

    def open(self, game: Game, path: Path | None = None, fingerprint: str = "", *, unsaved: bool = False) -> None:
        """Opening is a step like any other. With no path, the game is an example, unless it is `unsaved`."""
        if fault := round_fault(game):
            game = with_round(game, None)
        source = Source(None) if unsaved else Source.holding(game, path, fingerprint)
        self._card = 0
        note = f"Its game in progress was left out: {fault}." if fault else ""
        self._history.step("Open", opened(self._history.state, game, source, self._chance), note, swaps_round=True)

    def edit(self, text: str, game: Game, note: str = "", prize: int | None = None) -> None:
        if game == self.game:
            self.changed.emit()  # puts back a control that asked for something else
            return
        if (sold := game.classroom.sold) and game.player_count != len(numbers_in(sold)):
            game = replace(game, classroom=replace(game.classroom, sold=()))
            note = f"{note} The list of sold numbers is cleared, so the first so many play.".strip()
        if self._outdates_description(game):
            game = replace(game, description="")
        if game.rules != self.game.rules and self._outdates_record(game):
            self._warned_of = game.classroom
            note = f"{note} The class data is from the earlier rules.".strip()
        state = redesigned(self._history.state, game, self._chance)
        state = replace(state, round=without_later_prizes(state.round, len(self.game.prize_names)))
        self._history.step(text, state if prize is None else replace(state, prize=prize), note)

    def change(self, text: str, prize: int | None = None, note: str = "", **changes: Any) -> bool:
        """Set some of the game's fields, repairing what clashes. If that cannot be done, say why."""
        game = self.game
        # A run of changes to the size starts from one design, so 3×3, 4×3, 4×4 keeps the diagonals.
        if resizing := isinstance(game, Bingo) and changes.keys() == {"rows", "columns"}:
            game = self._resizing[0] if self._resizing and self._resizing[1] == game else game
        try:
            changed, repairs = repaired(game, **changes) if isinstance(game, Bingo) else (replace(game, **changes), "")
        except GameError as error:
            self.refuse(str(error))
            return False
        self.edit(text, changed, f"{note} {repairs}".strip(), prize)
        self._resizing = (game, self.game) if resizing and isinstance(game, Bingo) else None
        return True

    def adopt(self, text: str, game: Game, prize: int | None = None) -> None:
        """Take up another design just as it is, with the class's record in hand."""
        room, note = self.game.classroom, ""
        fits = isinstance(game, Bingo) and not game.form.printed_fault(room.printed)
        if room.printed and not (fits and game.holds_strips == self.game.holds_strips):
            room, note = room.without_printed(), PRINTED_ARE_GONE
        self.edit(text, replace(game, classroom=room), note, prize)

    def change_classroom(self, text: str, **changes: Any) -> bool:
        return self.change(text, classroom=replace(self.game.classroom, **changes))

    def use_printed(self, printed: tuple[str, ...], note: str = "") -> None:
        """A new set goes into play, or the set in play grows."""
        self.edit("Printed cards", with_printed(self.bingo, printed), note)

    def play_on_paper(self, wanted: bool) -> None:
        """Whether the room holds the picked or printed cards."""
        game = self.bingo
        room = replace(game.classroom, on_paper=None if wanted != bool(game.cards) else wanted)
        players = game.players if game.cards else min(game.players, game.printed_count)
        on_paper = replace(game, classroom=room, players=players, caller="shared")
        if wanted and not game.cards and (reason := why_printed_rest(on_paper)):
            self.refuse(f"The printed cards cannot play: {reason}")
        else:
            self.edit("Paper cards", on_paper if wanted else replace(game, classroom=room))

    def begin_drag(self) -> None:
        """Until `end_drag`, edits make one step."""
        self._history.begin_drag()

    def end_drag(self) -> None:
        self._history.end_drag()

    def refuse(self, reason: str) -> None:
        self.changed.emit()
        self.notices.explain(reason)

    def follow(self, before: State) -> None:
        state = self._history.state
        if before.game.rules != state.game.rules:
            self.rules_changed.emit()
        if (before.game, before.prize, before.source) != (state.game, state.prize, state.source):
            self.changed.emit()

    def _outdates_description(self, game: Game) -> bool:
        """An example's figures are true only of its own rules."""
        example = None if self.source.path else self.source.game
        return bool(
            example and game.description and game.rules != example.rules and game.description == example.description
        )

    def _outdates_record(self, game: Game) -> bool:
        """An absent pupil makes no new game."""
        same_set = self._history.state.on_paper and game.classroom.printed and game.prize_names == self.game.prize_names
        return game.classroom.has_data and game.classroom != self._warned_of and not same_set
