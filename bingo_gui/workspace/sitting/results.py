"""Adding the class's results one at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.classroom import DataKind
from ...model.limits import MAX_DRAWS
from ...model.words import counted
from ..design.design import Design
from ..history import History
from ..play.draws import Draws


class Kind(NamedTuple):
    title: str
    noun: str


ENTRY_KINDS = {
    "guesses": Kind("Guesses", "guess"),
    "lengths": Kind("Game lengths", "game"),
    "winners": Kind("Winners", "game"),
    "finishes": Kind("Own finishes", "pupil"),
    "draws": Kind("Real draws", "draw"),
}


class Entries:
    def __init__(self, design: Design, draws: Draws, history: History) -> None:
        self._design = design
        self._draws = draws
        self._history = history
        self._kind = "lengths"

    @property
    def offered(self) -> list[str]:
        game = self._design.game
        suits = {"winners": len(game.player_names) > 1, "finishes": isinstance(game, Bingo)}
        return [kind for kind in ENTRY_KINDS if suits.get(kind, True)]

    @property
    def kind(self) -> str:
        return self._kind if self._kind in self.offered else "lengths"

    @property
    def names(self) -> tuple[str, ...]:
        """What there is to choose from, unless the result is a number."""
        game = self._design.game
        return {"winners": game.player_names, "draws": game.draws_with.labels}.get(self.kind, ())

    @property
    def count(self) -> int:
        if self.kind == "draws":
            return self._draws.tallies.typed.draws
        return sum(map(len, self._values)) if self.kind == "finishes" else len(self._values)

    @property
    def can_take_back(self) -> bool:
        """A tally has no order, so only Undo knows its last draw."""
        return self._history.undo_text == Draws.TYPED if self.kind == "draws" else bool(self._values)

    @property
    def last_number(self) -> int | None:
        if self.names or not self._values:
            return None
        return abs(int(self._values[-1][-1] if self.kind == "finishes" else self._values[-1]))

    def kind_for(self, tab: str) -> str:
        return tab if tab in ENTRY_KINDS else "lengths"

    def choose(self, kind: str) -> None:
        self._kind = kind

    def add_number(self, number: int) -> None:
        """A pupil's own finish joins the latest game."""
        values = self._values
        if not 1 <= number <= MAX_DRAWS:
            self._design.refuse(f"A result is a whole number from 1 to {MAX_DRAWS:,}")
        elif self.kind != "guesses" and number < (least := self._shortest):
            self._design.refuse(f"No game can be won in under {counted(least, self._design.game.draw_word)}")
        elif self.kind == "finishes":
            self._keep((*values[:-1], (*(values[-1] if values else ()), number)))
        else:
            self._keep((*values, number))

    def add_named(self, names: Sequence[str]) -> None:
        """Several are a tie."""
        if self.kind == "draws":
            self._draws.add_typed([self.names.index(name) for name in names])
        else:
            self._keep((*self._values, tuple(names)))

    def take_back(self) -> None:
        if not self.can_take_back:
            return
        if self.kind == "draws":
            self._history.undo()
            return
        *earlier, last = self._values
        others_of_its_game = last[:-1] if self.kind == "finishes" else ()
        self._keep((*earlier, others_of_its_game) if others_of_its_game else tuple(earlier))

    @property
    def _shortest(self) -> int:
        """No game is shorter than its smallest pattern."""
        game = self._design.game
        if isinstance(game, Bingo):
            return min(map(len, game.goals[self._design.prize].patterns))
        return min(len(player.pattern) for player in game.players)

    @property
    def _values(self) -> tuple[Any, ...]:
        return self._design.game.classroom.data(cast(DataKind, self.kind), self._design.prize)

    def _keep(self, values: tuple[Any, ...]) -> None:
        try:
            room = self._design.game.classroom.with_data(cast(DataKind, self.kind), self._design.prize, values)
        except GameError as error:
            self._design.refuse(str(error))
        else:
            self._design.change("Class data", classroom=room)
