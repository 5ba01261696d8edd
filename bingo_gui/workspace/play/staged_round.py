"""The engine's round behind the stage. It is used only in the stage's lane, which hands back snapshots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from numpy.random import Generator

from ...model.game import Game
from ...model.progress import checkpoint
from ...model.race import Race
from ...model.sittings.log import Round
from ...model.sittings.record import FixedCards
from ...simulation.bingo_round import BingoRound
from ...simulation.callers import Callers
from ...simulation.chance import generator
from ...simulation.race_round import RaceRound
from ...simulation.snapshot import CardView, Snapshot
from ...simulation.totals import Outcome
from .typed_draws import Typed


@dataclass(frozen=True)
class Move:
    snapshot: Snapshot
    outcomes: list[Outcome] | None = None  # on the move that ends the game


class StagedRound:
    def __init__(self, game: Game, cards: FixedCards | None, round_: Round, calls: Generator) -> None:
        """The round's seed deals its cards. Its draws to come are from `calls`."""
        self.prize: int | None = None  # the one to show, where it is a claim and not a win that ends a prize
        self._game = game
        self._cards = cards
        self._start = round_
        self._caller = Callers(game.draws_with, calls, 1)
        self._dice = round_.dice

    @cached_property
    def _engine(self) -> BingoRound | RaceRound:
        rng, cards = generator(self._start.seed, "round", self._start.number), self._cards
        if isinstance(self._game, Race):
            return RaceRound(self._game.rules, rng)
        if cards and cards.printed:
            return BingoRound(self._game.rules, rng, cards.grids, cards.unsold)
        return BingoRound(self._game.rules, rng)

    def replay(self) -> Move:
        """Deal, and make the draws that the round already has."""
        for number in self._start.draws:
            self._draw(self._game.draws_with.face_of(number))
        if self._start.draws and not (self._dice or self._start.typed):  # a file does not say what each die showed
            self._dice = self._caller.dice
        return self.look()

    def look(self) -> Move:
        """The round as it stands."""
        engine = self._engine
        moment = engine.snapshot(self.prize) if isinstance(engine, BingoRound) else engine.snapshot()
        return Move(replace(moment, dice=self._dice))

    def draw(self, draws: Sequence[Typed | None]) -> Move:
        """None stands for a random draw. The end of the game cuts the list short."""
        was_over, outcomes = self._engine.over, None
        for typed in draws:
            self._draw(typed.face if typed else None)
            self._dice = typed.dice if typed else self._caller.dice
            if self._engine.over and not was_over:
                outcomes = self._engine.outcomes()
                break
        return replace(self.look(), outcomes=outcomes)

    def card(self, player: int) -> tuple[Snapshot, list[CardView]]:
        """The round as it stands, and how one card stands in it for each prize."""
        assert isinstance(self._engine, BingoRound)
        prizes = range(len(self._game.prize_names))
        return self._engine.snapshot(), [self._engine.view(player, prize) for prize in prizes]

    def _draw(self, face: int | None) -> None:
        checkpoint()
        self._engine.draw(int(self._caller.draw(face)[0]))
