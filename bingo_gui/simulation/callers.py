"""The devices of one round, drawing in step."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.checked import GameError
from ..model.devices.device import Device
from ..model.devices.dice import Dice
from ..model.language import tr
from .chance import balls_of


class Callers:
    def __init__(self, device: Device, rng: Generator, count: int) -> None:
        self._device = device
        self._rng = rng
        self._count = count
        self._bags = np.zeros((count, 0), int) if device.put_back else np.tile(balls_of(device.weights), (count, 1))
        self.dice: tuple[int, ...] | None = None  # what the first caller's dice show

    @property
    def empty(self) -> bool:
        return not self._device.put_back and not self._bags.size

    def draw(self, face: int | None = None) -> Ints:
        """A face for each caller.

        A given face is the first caller's. It uses up the same random numbers as a random draw, so that the other
        callers' draws can be replayed from the first's.
        """
        if not self._device.put_back:
            return self._take_balls(face)
        dice = self._device.dice
        faces = self._roll(dice) if dice else self._spin()
        if face is None or face == faces[0]:
            return faces
        if dice:
            self.dice = dice.roll_making(self._device.numbers[face])
        faces[0] = face
        return faces

    def _spin(self) -> Ints:
        device = self._device
        if device.even:
            return self._rng.integers(len(device), size=self._count)
        points = self._rng.integers(device.total, size=self._count)
        return np.searchsorted(np.cumsum(device.weights), points, side="right")

    def _roll(self, dice: Dice) -> Ints:
        rolls = np.array([np.take(die, self._rng.integers(len(die), size=self._count)) for die in dice.faces])
        self.dice = tuple(rolls[:, 0].tolist())
        return np.searchsorted(self._device.numbers, dice.results(rolls))

    def _take_balls(self, face: int | None) -> Ints:
        bags = self._bags
        self._require_ball(face)
        chosen = self._rng.integers(bags.shape[1], size=self._count)
        if face is not None and face != bags[0, chosen[0]]:
            chosen[0] = np.argmax(bags[0] == face)
        every_bag = np.arange(self._count)
        balls = bags[every_bag, chosen]
        bags[every_bag, chosen] = bags[:, 0]
        self._bags = bags[:, 1:]
        return np.asarray(balls)

    def _require_ball(self, face: int | None) -> None:
        if self.empty:
            raise GameError(tr("Every ball has been called."))
        if face is not None and face not in self._bags[0]:
            raise GameError(
                tr("{label} has been called already, and a ball is drawn only once.", label=self._device.labels[face])
            )
