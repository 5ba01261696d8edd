"""One race, draw by draw."""

from fractions import Fraction

import numpy as np
from numpy.random import Generator

from ..model.limits import MAX_DRAWS, MAX_RUN
from ..model.position import Position
from ..model.race import Race
from .chance import roll
from .snapshot import Snapshot, Win
from .totals import Outcome, outcome


class RaceRound:
    def __init__(self, race: Race, rng: Generator) -> None:
        self._race, self._rng = race, rng
        self._draws: list[int] = []
        self._to_come: list[int] = []
        self._recent = ""
        self._win: Win | None = None

    @property
    def over(self) -> bool:
        return self._win is not None or len(self._draws) >= MAX_DRAWS

    def draw(self, face: int | None = None) -> None:
        """A given face takes the place of a random one, so the draws after it are the same either way."""
        self._to_come = self._to_come or roll(self._rng, self._race.draws_with.weights, 1, 256)[0].tolist()
        by_chance = self._to_come.pop()
        face = by_chance if face is None else face
        self._draws.append(face)
        self._recent = self._recent[-MAX_RUN:] + self._race.faces[face]
        winners = tuple(i for i, player in enumerate(self._race.players) if self._recent.endswith(player.pattern))
        if winners and self._win is None:
            self._win = Win(len(self._draws), winners)

    def snapshot(self) -> Snapshot:
        progress = (
            max(length for length in range(len(player.pattern) + 1) if self._recent.endswith(player.pattern[:length]))
            for player in self._race.players
        )
        race, device = self._race, self._race.draws_with
        patterns = () if self.over else tuple(player.pattern for player in race.players)
        awaited = frozenset(face for face, mark in enumerate(race.faces) if (self._recent + mark).endswith(patterns))
        return Snapshot(
            draws=tuple(self._draws),
            wins=(self._win,),
            over=self.over,
            spent=self.over,
            progress=tuple(progress),
            awaited=awaited,
            next_wins=Fraction(sum(device.weights[face] for face in awaited), device.total),
            position=Position.of(race, [self._draws]),
        )

    def outcomes(self) -> list[Outcome]:
        win = self._win or Win(MAX_DRAWS + 1, ())
        winners = np.isin(np.arange(len(self._race.players)), win.players)[:, None]
        return [outcome(np.array([win.draw]), winners, named=True, by_winner=True)]
