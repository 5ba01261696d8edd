"""The devices of one round, drawing in step."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.checked import GameError


class Callers:
    def __init__(self, game: Bingo, rng: Generator, count: int) -> None:
        self._game, self._rng, self._count = game, rng, count
        self._taken = 0
        self._bags = np.tile(np.arange(len(game.pool), dtype=np.int16), (0 if game.repeats else count, 1))
        self.dice: tuple[int, int] | None = None  # what the first caller's two dice show

    def draw(self, face: int | None = None) -> Ints:
        """A face for each caller. One that a real device showed can be given in place of chance, and all hear it."""
        if self._game.device == "balls":
            return self._take_ball(face)
        if self._game.device == "die":
            faces = len(self._game.pool)
            return self._rng.integers(faces, size=self._count) if face is None else np.full(self._count, face)
        shape = 2, self._count
        dice = self._rng.integers(6, size=shape) if face is None else np.full(shape, [[face // 2], [face - face // 2]])
        self.dice = int(dice[0, 0]) + 1, int(dice[1, 0]) + 1
        return np.asarray(dice.sum(axis=0))

    def _take_ball(self, face: int | None) -> Ints:
        left = self._bags[:, self._taken :]
        if not left.size:
            raise GameError("Every ball has been called.")
        if face is not None and not (left == face).any(axis=1).all():
            raise GameError(f"{self._game.pool.start + face} has been called already, and a ball is drawn only once.")
        chosen = self._rng.integers(left.shape[1], size=self._count) if face is None else (left == face).argmax(axis=1)
        bags = np.arange(self._count)
        balls = left[bags, chosen]
        left[bags, chosen] = left[:, 0]
        self._taken += 1
        return np.asarray(balls)
