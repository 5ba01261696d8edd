"""The devices of one round, drawing in step."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo


class Callers:
    def __init__(self, game: Bingo, rng: Generator, count: int) -> None:
        self._game, self._rng, self._count = game, rng, count
        self._taken = 0
        self._bags = np.tile(np.arange(len(game.pool), dtype=np.int16), (0 if game.repeats else count, 1))
        self.dice: tuple[int, int] | None = None  # what the first caller's two dice show

    def draw(self, face: int | None = None) -> Ints:
        """A face for each caller. One that a real device showed can be given in place of chance."""
        if self._game.device == "balls":
            return self._take_ball(face)
        if self._game.device == "die":
            return self._rng.integers(len(self._game.pool), size=self._count) if face is None else np.array([face])
        dice = (
            self._rng.integers(6, size=(2, self._count)) if face is None else np.array([[face // 2], [-(-face // 2)]])
        )
        self.dice = int(dice[0, 0]) + 1, int(dice[1, 0]) + 1
        return np.asarray(dice.sum(axis=0))

    def _take_ball(self, face: int | None) -> Ints:
        left = self._bags[:, self._taken :]
        chosen = self._rng.integers(left.shape[1], size=self._count) if face is None else (left == face).argmax(axis=1)
        bags = np.arange(self._count)
        balls = left[bags, chosen]
        left[bags, chosen] = left[:, 0]
        self._taken += 1
        return np.asarray(balls)
