"""The callers of a whole batch, one to a column, drawing a block at a time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.devices.device import Device
from ..model.limits import MAX_DRAWS
from ..model.uniform import narrowest, uniform_below
from .chance import balls_of, roll

_DRAWS_A_BLOCK = 500_000
_FEW_FACES = 64
_RARE = 256  # a face is rare if it comes less than once in this many draws


def block_after(draws: int, columns: int, least: int) -> int:
    """How many draws the next block has. Blocks lengthen as rounds go on, so that a long wait takes few."""
    return max(least, min(draws // 2, _DRAWS_A_BLOCK // columns))


def has_rare_faces(device: Device) -> bool:
    """Whether some rounds may last far longer than others."""
    return device.put_back and not device.even and device.total > _RARE * min(device.weights)


def room_for(device: Device) -> int:
    """How many places one caller takes up: its faces, or the balls of its bag."""
    return len(device) if device.put_back or _has_few_faces(device) else device.total


def _has_few_faces(device: Device) -> bool:
    return len(device) <= _FEW_FACES


def bulk_callers(device: Device, rng: Generator, count: int, drawn: Sequence[Sequence[int]] = ()) -> "BulkCallers":
    """`drawn` has the faces that each caller of a round has drawn already, and the columns take these in turn."""
    if device.put_back:
        return _Spinners(device, rng)
    left = np.array(
        [device.weights - np.bincount(np.array(faces, int), minlength=len(device)) for faces in drawn or [()]]
    )
    return (_BagsOfCounts if _has_few_faces(device) else _BagsOfBalls)(left, rng, count // len(left))


class BulkCallers(ABC):
    last_draw = MAX_DRAWS

    @abstractmethod
    def draw(self, columns: Ints, done: int, draws: int) -> Ints:
        """The next faces of these columns, which have each made `done` draws, as [draw, column]."""


class _Spinners(BulkCallers):
    def __init__(self, device: Device, rng: Generator) -> None:
        self._device = device
        self._rng = rng

    def draw(self, columns: Ints, done: int, draws: int) -> Ints:
        return roll(self._rng, self._device.weights, draws, len(columns))


class _Bags(BulkCallers):
    def __init__(self, weights: Ints, rng: Generator) -> None:
        """`weights` are [bag, face]. Every bag holds as many balls."""
        self._rng = rng
        self.last_draw = int(weights[0].sum())

    def _choices(self, bags: int, done: int, draws: int) -> Ints:
        """Which of the balls left each draw takes, as [draw, bag]."""
        left = self.last_draw - done
        return uniform_below(self._rng, range(left, left - draws, -1), bags)


class _BagsOfBalls(_Bags):
    def __init__(self, weights: Ints, rng: Generator, copies: int) -> None:
        super().__init__(weights, rng)
        self._balls = np.tile([balls_of(tuple(bag)) for bag in weights.tolist()], (copies, 1)).ravel()  # [bag, ball]

    def draw(self, columns: Ints, done: int, draws: int) -> Ints:
        starts = columns * self.last_draw
        faces = np.empty((draws, len(columns)), self._balls.dtype)
        for draw, chosen in enumerate(self._choices(len(columns), done, draws)):
            places, last_ball = starts + chosen, self.last_draw - done - draw - 1
            faces[draw] = self._balls.take(places)
            self._balls[places] = self._balls[last_ball:].take(starts)  # it fills the gap
        return faces


class _BagsOfCounts(_Bags):
    """Bags held as where each face's balls end, as if they lay in order. That is quicker where faces are few."""

    def __init__(self, weights: Ints, rng: Generator, copies: int) -> None:
        super().__init__(weights, rng)
        self._ends = np.tile(weights.cumsum(axis=1).T.astype(narrowest(self.last_draw)), copies)  # [face, bag]

    def draw(self, columns: Ints, done: int, draws: int) -> Ints:
        ends = self._ends.take(columns, axis=1)
        faces = np.empty((draws, len(columns)), np.uint8)
        for face, chosen in zip(faces, self._choices(len(columns), done, draws), strict=True):
            later = (ends > chosen).view(np.uint8)
            ends -= later
            face[:] = len(ends) - later.sum(axis=0, dtype=np.uint8)
        for row, end in zip(self._ends, ends, strict=True):
            row[columns] = end
        return faces
