"""The callers of a whole batch, one to a column, drawing a block at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.device import Device
from ..model.limits import MAX_DRAWS
from ..model.uniform import uniform_below
from .chance import balls_of, roll

_DRAWS_A_BLOCK = 500_000
_RARE = 256  # a face is rare if it comes less than once in this many draws


def block_after(draws: int, columns: int, least: int) -> int:
    """Blocks lengthen as rounds go on, so that a long wait takes few of them."""
    return max(least, min(draws // 2, _DRAWS_A_BLOCK // columns))


def has_rare_faces(device: Device) -> bool:
    """Whether some rounds may last far longer than others."""
    return device.put_back and not device.even and device.total > _RARE * min(device.weights)


def room_for(device: Device) -> int:
    """How many places one caller takes up: its faces, or the balls of its bag."""
    return len(device) if device.put_back else device.total


class BulkCallers:
    def __init__(self, device: Device, rng: Generator, count: int, drawn: Sequence[Sequence[int]] = ()) -> None:
        """`drawn` has the faces that each caller of a round has drawn already, and the columns take these in turn."""
        self._device = device
        self._rng = rng
        self.last_draw = MAX_DRAWS
        if not device.put_back:
            bags = np.array([_balls_left(device, faces) for faces in drawn or [()]])
            self._balls = np.tile(bags, (count // len(bags), 1)).ravel()  # [column, ball]
            self.last_draw = bags.shape[1]

    def draw(self, columns: Ints, done: int, draws: int) -> Ints:
        """The next faces of these columns, which have each made `done` draws, as [draw, column]."""
        if self._device.put_back:
            return roll(self._rng, self._device.weights, draws, len(columns))
        left = range(self.last_draw - done, self.last_draw - done - draws, -1)
        starts = columns * self.last_draw
        faces = np.empty((draws, len(columns)), self._balls.dtype)
        for face, chosen, balls in zip(faces, uniform_below(self._rng, left, len(columns)), left, strict=True):
            places = starts + chosen
            face[:] = self._balls.take(places)
            self._balls[places] = self._balls[balls - 1 :].take(starts)  # each bag's last ball fills the gap
        return faces


def _balls_left(device: Device, faces: Sequence[int]) -> Ints:
    taken = np.bincount(np.array(faces, int), minlength=len(device))
    return balls_of(tuple((device.weights - taken).tolist()))
