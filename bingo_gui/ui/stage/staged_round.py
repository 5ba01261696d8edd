"""One round on the stage. Its work is done on the stage's thread, which hands back snapshots."""

from dataclasses import dataclass
from functools import cached_property

from numpy.random import Generator

from ...model.cards import text_grid
from ...model.game import Game
from ...model.progress import checkpoint
from ...model.race import Race
from ...simulation.bingo_round import BingoRound
from ...simulation.chance import generator
from ...simulation.race_round import RaceRound
from ...simulation.snapshot import Snapshot
from ...simulation.totals import Outcome

Move = tuple[Snapshot, list[Outcome] | None]  # with outcomes on the move that ends the game


@dataclass(frozen=True)
class StagedRound:
    """Equal ones deal the same cards and draw the same numbers."""

    game: Game
    seed: int
    number: int
    printed: tuple[str, ...] = ()

    @cached_property
    def _rng(self) -> Generator:
        return generator(self.seed, "round", self.number)

    @cached_property
    def _round(self) -> BingoRound | RaceRound:
        if isinstance(self.game, Race):
            return RaceRound(self.game, self._rng)
        return BingoRound(self.game, self._rng, [text_grid(card) for card in self.printed])

    def draw(self, faces: list[int | None]) -> Move:
        """None stands for a random face. The end of the game cuts the list short."""
        was_over = self._round.over
        for face in faces:
            checkpoint()
            self._round.draw(face)
            if self._round.over and not was_over:
                return self._round.snapshot(), self._round.outcomes()
        return self._round.snapshot(), None

    def replay(self, faces: tuple[int, ...]) -> Move:
        for face in faces:
            checkpoint()
            self._round.draw(face)
        if faces:  # or the random draws to come would repeat those that began the game
            self._rng.bit_generator.state = self._rng.spawn(len(faces))[-1].bit_generator.state
        return self._round.snapshot(), None
