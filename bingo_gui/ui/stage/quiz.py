"""Where the caller says "7 × 8", the stage keeps "56" back until it is asked for."""

from ...model.game import Game
from ...simulation.snapshot import Snapshot
from ...workspace.events import Event


class Quiz:
    def __init__(self) -> None:
        self.held: Snapshot | None = None  # the round before the latest call, while that call has no answer
        self.answered: Event[()] = Event()
        self._asked: object = None  # the rules and the calls of the round last shown
        self._last = Snapshot(wins=())

    def follow(self, game: Game, shown: Snapshot | None, incoming: Snapshot | None) -> None:
        """Hold back the answer to a new call. A draw on its way answers the one before."""
        last, asked = self._last, (game.rules, game.draws_with)
        if asked != self._asked or not game.draws_with.calls or incoming:
            self.held = None
        elif shown and shown.draws != last.draws:
            self.held = last if shown.draws[: len(last.draws)] == last.draws else None
        if shown:
            self._asked = asked
            self._last = shown

    def answer(self) -> None:
        self.held = None
        self.answered.emit()
