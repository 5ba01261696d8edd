"""The commands on the tallies of draws. Real ones are the sitting's."""

import re
from collections.abc import Sequence
from typing import Any

from ...model.checked import GameError
from ...model.classroom import TallyTable
from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_DRAWS, MAX_PICKED
from ...model.sittings.log import PairTally, Rolls, amended
from ...model.sittings.record import device_key
from ...simulation.chance import roll
from ...simulation.tally import Tally
from ..chance import Chance
from ..events import Event, Notices
from ..history import History
from ..state import Tallies
from .typed_draws import read_draw


class Draws:
    def __init__(self, history: History, chance: Chance, notices: Notices) -> None:
        self.changed: Event[()] = Event()
        self._history = history
        self._chance = chance
        self._notices = notices

    @property
    def tallies(self) -> Tallies:
        return self._history.state.tallies

    def show(self, *, typed: bool) -> None:
        self._history.update(showing_typed=typed)

    def add(self, draws: int) -> None:
        """The computer draws, with no game."""
        state = self._history.state
        self._history.update(tally=with_more_draws(state.tally, state.game, draws, self._chance), showing_typed=False)

    def enter(self, text: str) -> bool:
        """Real draws, typed with no game. If any cannot be read, none is counted."""
        game = self._history.state.game
        entries = re.split(r"[,;\n]" if "," in text and game.draws_with.has_words else r"[\s,;]+", text)
        try:
            faces = [read_draw(game, entry, ()).face for entry in entries if entry.strip()]
        except GameError as error:
            self._notices.explain(str(error))
            return False
        return not faces or self.add_typed(faces)

    def add_typed(self, faces: list[int]) -> bool:
        game = self._history.state.game
        if self.tallies.typed.draws + len(faces) > MAX_DRAWS:
            self._notices.say(tr("A tally holds up to {most} real draws.", most=MAX_DRAWS))
            return False
        numbers = tuple(game.draws_with.numbers[face] for face in faces)
        self._history.do(tr("Typed draws"), add=[Rolls(key=device_key(game), numbers=numbers)], showing_typed=True)
        return True

    def add_rows(self, rows: Sequence[TallyTable]) -> None:
        """Adds these to the class's table of tallies."""
        record = self._history.state.record
        if len(record.tallies) + len(rows) > MAX_PICKED:
            self._notices.say(tr("A table of tallies holds up to {most} rows.", most=MAX_PICKED))
        else:
            self._log([PairTally(key=device_key(record.design), name=row.name, counts=row.counts) for row in rows])

    def change_row(self, row: PairTally, **changes: Any) -> None:
        self._log([amended(row, **changes)])

    def remove_rows(self, rows: Sequence[PairTally]) -> None:
        self._history.do(tr("Remove a tally"), strike=rows)

    def clear(self) -> None:
        """Clears only the tally on show, so that clearing the computer's cannot cost the class theirs."""
        state = self._history.state
        if self.tallies.shows_typed:
            typed = [*state.record.rolls, *state.record.tallies]
            self._history.do(tr("Clear the tally"), tr("The class's tally is cleared."), strike=typed)
        else:
            empty = Tally.empty(len(state.game.draws_with))
            self._history.do(tr("Clear the tally"), tr("The computer's tally is cleared."), tally=empty)

    def _log(self, rows: Sequence[PairTally]) -> None:
        device = self._history.state.game.draws_with
        if fault := next(filter(None, (device.tally_fault(row.counts) for row in rows)), ""):
            self._notices.explain(fault)
        else:
            self._history.do(tr("Tallies"), add=rows, showing_typed=True)


def with_more_draws(tally: Tally, game: Game, draws: int, chance: Chance) -> Tally:
    """The tally after so many draws by the computer. A ball goes back each time."""
    return tally.plus(roll(chance.for_tallies(tally.draws), game.draws_with.weights, 1, draws)[0]) if draws else tally
