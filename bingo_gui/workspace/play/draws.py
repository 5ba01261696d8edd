"""The commands on the tallies of draws."""

import re
from dataclasses import replace

from ...model.checked import GameError
from ...simulation.chance import roll
from ..events import Event, Notices
from ..history import History
from ..state import Chance, Tallies
from .typed_draws import read_draw


class Draws:
    TYPED = "Typed draws"  # the step's name

    def __init__(self, history: History, chance: Chance, notices: Notices) -> None:
        self.changed: Event[()] = Event()
        self._history = history
        self._chance = chance
        self._notices = notices

    @property
    def tallies(self) -> Tallies:
        return self._history.state.tallies

    def count(self, faces: list[int], typed: bool) -> None:
        tallies = self.tallies
        if typed:
            tallies.typed = tallies.typed.plus(faces)
        else:
            tallies.computer = tallies.computer.plus(faces)
        self.show(typed=typed)

    def take_back(self, face: int) -> None:
        self.tallies.typed = self.tallies.typed.less(face)
        self.changed.emit()

    def show(self, *, typed: bool) -> None:
        self.tallies.showing_typed = typed
        self.changed.emit()

    def add(self, draws: int) -> None:
        """The computer draws, with no game. A ball goes back each time."""
        faces = roll(self._chance.for_tallies(), self.tallies.device.weights, 1, draws)[0]
        self.count(faces.tolist(), typed=False)

    def enter(self, text: str) -> bool:
        """Real draws, typed with no game. If any cannot be read, none is counted."""
        state = self._history.state
        entries = re.split(r"[,;\n]" if "," in text and state.tallies.device.has_words else r"[\s,;]+", text)
        try:
            faces = [read_draw(state.game, entry, ()).face for entry in entries if entry.strip()]
        except GameError as error:
            self._notices.explain(str(error))
            return False
        if faces:
            self.add_typed(faces)
        return True

    def add_typed(self, faces: list[int]) -> None:
        more = replace(self.tallies, typed=self.tallies.typed.plus(faces), showing_typed=True)
        self._history.step(self.TYPED, replace(self._history.state, tallies=more))
        self.changed.emit()

    def clear(self) -> None:
        state = self._history.state
        self._history.step("Clear the tally", replace(state, tallies=Tallies.of(state.game)), "The tally is cleared.")
        self.changed.emit()
