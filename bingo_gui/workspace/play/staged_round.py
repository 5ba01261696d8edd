"""The engine's round behind the stage. It is used only in the stage's lane, which hands back snapshots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...model.classroom import Round
from ...model.fixed_cards import fixed_cards
from ...model.game import Game
from ...model.progress import checkpoint
from ...model.race import Race
from ...simulation.bingo_round import BingoRound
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
    def __init__(self, game: Game, round_: Round) -> None:
        self._game = game
        self._start = round_
        self.prize: int | None = None  # the one to show, where it is a claim and not a win that ends a prize
        self._real_dice: tuple[int, ...] | None = None  # what they showed, if that was entered
        self._was_typed = round_.typed  # the latest draw

    @cached_property
    def _engine(self) -> BingoRound | RaceRound:
        rng = generator(self._start.seed, "round", self._start.number)
        if isinstance(self._game, Race):
            return RaceRound(self._game.rules, rng)
        cards = fixed_cards(self._game)
        if cards and cards.printed:
            return BingoRound(self._game.rules, rng, cards.grids, cards.unsold)
        return BingoRound(self._game.rules, rng)

    def replay(self) -> Move:
        """Deal, and make the draws that the round already has."""
        for number in self._start.draws:
            checkpoint()
            self._engine.draw(self._game.draws_with.face_of(number))
        return self.look()

    def look(self) -> Move:
        """The round as it stands."""
        engine = self._engine
        moment = engine.snapshot(self.prize) if isinstance(engine, BingoRound) else engine.snapshot()
        return Move(replace(moment, dice=self._real_dice) if self._was_typed else moment)

    def draw(self, draws: Sequence[Typed | None]) -> Move:
        """None stands for a random draw. The end of the game cuts the list short."""
        was_over, outcomes = self._engine.over, None
        for typed in draws:
            checkpoint()
            self._engine.draw(typed.face if typed else None)
            self._was_typed, self._real_dice = bool(typed), typed.dice if typed else None
            if self._engine.over and not was_over:
                outcomes = self._engine.outcomes()
                break
        return replace(self.look(), outcomes=outcomes)

    def card(self, player: int) -> tuple[Snapshot, list[CardView]]:
        """The round as it stands, and how one card stands in it for each prize."""
        assert isinstance(self._engine, BingoRound)
        prizes = range(len(self._game.prize_names))
        return self._engine.snapshot(), [self._engine.view(player, prize) for prize in prizes]


def round_fault(game: Game) -> str | None:
    """Why the round that a file holds cannot be one of its game."""
    device = game.draws_with
    for number, times in Counter(game.classroom.round.draws if game.classroom.round else ()).items():
        if not device.can_give(number, times):
            return f"{number} is called {times} times" if device.has(number) else f"{number} cannot come up"
    return None
