"""The engine's round behind the stage. It is used only in the stage's lane, which hands back snapshots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..model.classroom import Round
from ..model.fixed_cards import fixed_cards
from ..model.game import Game
from ..model.progress import checkpoint
from ..model.race import Race
from ..simulation.bingo_round import BingoRound
from ..simulation.chance import generator
from ..simulation.race_round import RaceRound
from ..simulation.snapshot import CardView, Snapshot
from ..simulation.totals import Outcome


@dataclass(frozen=True)
class Move:
    snapshot: Snapshot
    outcomes: list[Outcome] | None = None  # on the move that ends the game


class StagedRound:
    def __init__(self, game: Game, round_: Round) -> None:
        self._game = game
        self._start = round_

    @cached_property
    def _engine(self) -> BingoRound | RaceRound:
        rng = generator(self._start.seed, "round", self._start.number)
        if isinstance(self._game, Race):
            return RaceRound(self._game.rules, rng)
        cards = fixed_cards(self._game)
        return BingoRound(self._game.rules, rng, cards.grids if cards and cards.printed else ())

    def replay(self) -> Move:
        """Deal, and make the draws that the round already has."""
        face_of = {number: face for face, number in enumerate(self._game.draws_with.numbers)}
        for number in self._start.draws:
            checkpoint()
            self._engine.draw(face_of[number])
        return Move(self._engine.snapshot())

    def draw(self, faces: Sequence[int | None]) -> Move:
        """None stands for a random face. The end of the game cuts the list short."""
        was_over = self._engine.over
        for face in faces:
            checkpoint()
            self._engine.draw(face)
            if self._engine.over and not was_over:
                return Move(self._engine.snapshot(), self._engine.outcomes())
        return Move(self._engine.snapshot())

    def card(self, player: int) -> tuple[Snapshot, list[CardView]]:
        """The round as it stands, and how one card stands in it for each prize."""
        assert isinstance(self._engine, BingoRound)
        prizes = range(len(self._game.prize_names))
        return self._engine.snapshot(), [self._engine.view(player, prize) for prize in prizes]


def round_fault(game: Game) -> str | None:
    """Why the round that a file holds cannot be one of its game."""
    device = game.draws_with
    stock = dict(zip(device.numbers, device.weights, strict=True))
    for number, times in Counter(game.classroom.round.draws if game.classroom.round else ()).items():
        if number not in stock:
            return f"{number} cannot come up"
        if not device.put_back and times > stock[number]:
            return f"{number} is called {times} times"
    return None
