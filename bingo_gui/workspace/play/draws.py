"""The commands on the tallies of draws. Real ones are the sitting's."""

import re

from ...model.checked import GameError
from ...model.game import Game
from ...model.limits import MAX_DRAWS
from ...model.sittings.log import Rolls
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
            self._notices.say(f"A tally holds up to {MAX_DRAWS:,} real draws.")
            return False
        numbers = tuple(game.draws_with.numbers[face] for face in faces)
        self._history.do("Typed draws", add=[Rolls(key=device_key(game), numbers=numbers)], showing_typed=True)
        return True

    def clear(self) -> None:
        state = self._history.state
        empty = Tally.empty(len(state.game.draws_with))
        self._history.do("Clear the tally", "The tally is cleared.", strike=state.record.rolls, tally=empty)


def with_more_draws(tally: Tally, game: Game, draws: int, chance: Chance) -> Tally:
    """The tally after so many draws by the computer. A ball goes back each time."""
    return tally.plus(roll(chance.for_tallies(tally.draws), game.draws_with.weights, 1, draws)[0]) if draws else tally
