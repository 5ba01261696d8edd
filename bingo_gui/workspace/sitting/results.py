"""The class's results, entered one at a time or as a whole list."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from ...model.bingo import Bingo
from ...model.classroom import DataKind, TallyTable
from ...model.counts import games_count, pairs_count
from ...model.language import tr, trn
from ...model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_PICKED, MAX_TALLIED_FACES
from ...model.sittings.log import Rolls, amended
from ...model.sittings.record import device_key
from ...model.words import shortened
from ..design.edits import Design
from ..history import History
from ..play.draws import Draws


class ResultKind(NamedTuple):
    title: str
    counted: Callable[[int], str]


ENTRY_KINDS = {
    "guesses": ResultKind(tr("Guesses"), lambda count: trn("{count} guess", "{count} guesses", count)),
    "lengths": ResultKind(tr("Game lengths"), games_count),
    "winners": ResultKind(tr("Winners"), games_count),
    "finishes": ResultKind(tr("Own finishes"), lambda count: trn("{count} pupil", "{count} pupils", count)),
    "draws": ResultKind(tr("Real draws"), lambda count: trn("{count} draw", "{count} draws", count)),
    "tallies": ResultKind(tr("Pairs' tallies"), pairs_count),
}


class Results:
    def __init__(self, design: Design, draws: Draws, history: History) -> None:
        self._design = design
        self._draws = draws
        self._history = history
        self._kind = "lengths"
        self._row: tuple[object, tuple[int, ...]] = (None, ())  # a tally that is half entered, and whose it is

    @property
    def offered(self) -> list[str]:
        game = self._design.game
        suits = {"winners": len(game.player_names) > 1, "finishes": isinstance(game, Bingo)}
        suits["tallies"] = len(game.draws_with) <= MAX_TALLIED_FACES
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
    def prompt(self) -> str:
        """Which count of a tally comes next."""
        if self.kind != "tallies":
            return ""
        label = self._design.game.draws_with.labels[len(self._counts_so_far)]
        return tr("Pair {count}: how often {label}?", count=self.count + 1, label=shortened(label, 12))

    @property
    def count(self) -> int:
        if self.kind == "tallies":
            return len(self._history.state.record.tallies)
        if self.kind == "draws":
            return self._draws.tallies.typed.draws
        return sum(map(len, self._values)) if self.kind == "finishes" else len(self._values)

    @property
    def can_take_back(self) -> bool:
        if self.kind == "tallies":
            return bool(self._counts_so_far or self.count)
        return bool(self._rolls if self.kind == "draws" else self._values)

    @property
    def last_number(self) -> int | None:
        if self.kind == "tallies":
            return next(reversed(self._counts_so_far), None)
        if self.names or not self._values:
            return None
        return abs(int(self._values[-1][-1] if self.kind == "finishes" else self._values[-1]))

    def kind_for(self, tab: str) -> str:
        return tab if tab in ENTRY_KINDS else "lengths"

    def choose(self, kind: str) -> None:
        self._kind = kind

    def add_number(self, number: int) -> None:
        """Adds a result of the chosen kind. A pupil's own finish joins the latest game."""
        values = self._values
        if self.kind == "tallies" and number <= MAX_DRAWS:
            self._go_on_with((*self._counts_so_far, number))
        elif not 1 <= number <= MAX_DRAWS:
            self._design.refuse(tr("A result is a whole number from 1 to {most}", most=MAX_DRAWS))
        elif self.kind != "guesses" and number < (least := self._design.game.fewest_draws(self._design.prize)):
            self._design.refuse(
                trn("No game can be won in under {count} draw", "No game can be won in under {count} draws", least)
            )
        elif self.kind == "finishes":
            self._keep((*values[:-1], (*(values[-1] if values else ()), number)))
        else:
            self._keep((*values, number))

    def add_named(self, names: Sequence[str]) -> None:
        """Adds real draws, or one game's winners, by name. Several winners are a tie."""
        if self.kind == "draws":
            self._draws.add_typed([self.names.index(name) for name in names])
        else:
            self._keep((*self._values, tuple(names)))

    def take_back(self) -> None:
        if not self.can_take_back:
            return
        if self.kind == "tallies":
            if not (counts := self._counts_so_far):
                row = self._history.state.record.tallies[-1]
                self._draws.remove_rows([row])
                counts = row.counts
            self._go_on_with(counts[:-1])
            return
        if self.kind == "draws":
            last = self._rolls[-1]
            others = [amended(last, numbers=last.numbers[:-1])] if last.numbers[1:] else []
            self._history.do(tr("Take back a draw"), add=others, strike=[last])
            return
        *earlier, latest = self._values
        others_of_its_game = latest[:-1] if self.kind == "finishes" else ()
        self._keep((*earlier, others_of_its_game) if others_of_its_game else tuple(earlier))

    def set(self, kind: DataKind, values: tuple[Any, ...]) -> None:
        """Make these the results of that kind, for the prize on show."""
        add, strike = self._history.state.record.entering(kind, self._design.prize, values)
        if len(values) > MAX_CLASS_VALUES:
            self._design.refuse(tr("A class can have up to {most} results of each kind", most=MAX_CLASS_VALUES))
        elif kind == "finishes" and any(len(game) > MAX_PICKED for game in values):
            self._design.refuse(tr("A game can have {most} pupils at most", most=MAX_PICKED))
        elif add or strike:
            self._history.do(tr("Our results"), add=add, strike=strike)

    @property
    def _whose(self) -> object:
        state = self._history.state
        return state.sitting.id, device_key(state.game)

    @property
    def _counts_so_far(self) -> tuple[int, ...]:
        return self._row[1] if self._row[0] == self._whose else ()

    def _go_on_with(self, counts: tuple[int, ...]) -> None:
        """A tally counts once it is whole, so that half of one cannot make the die look loaded."""
        is_whole = len(counts) == len(self._design.game.draws_with)
        self._row = self._whose, () if is_whole else counts
        if is_whole:
            self._draws.add_rows([TallyTable(counts=counts)])

    @property
    def _rolls(self) -> list[Rolls]:
        """The real draws that were entered with no game. A game's draws are taken back on the stage."""
        return [entry for entry in self._history.state.record.rolls if not entry.round]

    @property
    def _values(self) -> tuple[Any, ...]:
        return self._history.state.record.data(cast(DataKind, self.kind), self._design.prize)

    def _keep(self, values: tuple[Any, ...]) -> None:
        self.set(cast(DataKind, self.kind), values)
