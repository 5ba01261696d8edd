"""Adding the class's results one at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.classroom import DataKind
from ..model.limits import MAX_DRAWS
from .design import Design
from .draws import Draws
from .history import History

_STEP = "Enter a result"


class Kind(NamedTuple):
    title: str
    noun: str


KINDS = {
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
        return [kind for kind in KINDS if suits.get(kind, True)]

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
        return self._history.undo_text in (_STEP, Draws.TYPED)

    def kind_for(self, tab: str) -> str:
        return tab if tab in KINDS else "lengths"

    def choose(self, kind: str) -> None:
        self._kind = kind

    def add_number(self, number: int) -> None:
        """A pupil's own finish joins the latest game."""
        values = self._values
        if not 1 <= number <= MAX_DRAWS:
            self._design.refuse(f"A result is a whole number from 1 to {MAX_DRAWS:,}")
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
        if self.can_take_back:
            self._history.undo()

    @property
    def _values(self) -> tuple[Any, ...]:
        return self._design.game.classroom.data(cast(DataKind, self.kind), self._design.prize)

    def _keep(self, values: tuple[Any, ...]) -> None:
        try:
            room = self._design.game.classroom.with_data(cast(DataKind, self.kind), self._design.prize, values)
        except GameError as error:
            self._design.refuse(str(error))
        else:
            self._design.change(_STEP, classroom=room)
