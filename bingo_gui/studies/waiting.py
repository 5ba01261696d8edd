"""The exact mean wait of one card, fast enough to ask of thousands.

Let the draws come at random moments: at a steady rate if they are put back, or else each ball at a moment of its
own. The numbers are then independent, and the mean is an integral over time of the chance of not having won.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import log, prod, sqrt

import numpy as np

from ..model.arrays import Floats
from ..model.devices.device import Device
from ..model.goal import Goal
from .candidates import Faces
from .effort import Effort

_EARLIEST = -3.6  # which stands for a time of 1e-17
_NEGLIGIBLE = 1e-30
_AT_ONCE = 500
_PARTITION_WORK = 9_000


class Waiting:
    def __init__(self, device: Device, goal: Goal, effort: Effort) -> None:
        self._device = device
        self._goal = goal
        self._effort = effort
        self._times, self._widths = _nodes(device, goal.cells)
        self._at_least = cache(self._chances_of_at_least)
        self._in_pattern = np.array([[cell in pattern for pattern in goal.patterns] for cell in range(goal.cells)])
        self._all_needed = goal.need == len(goal.patterns)
        self._needed = {cell for pattern in goal.patterns for cell in pattern}

    def mean(self, card: Faces) -> float:
        self._effort.spend(self.work(card))
        cells_of = _cells_by_face(card)
        if self._all_needed:
            return float(self._widths @ (1 - self._complete(cells_of)))
        # Two halves of the faces meet in a product of matrices, so no table has a row for every state of the card.
        faces = sorted(cells_of, key=lambda face: len(cells_of[face]))
        chances, unbroken = self._states({face: cells_of[face] for face in faces[::2]})
        other_chances, other_unbroken = self._states({face: cells_of[face] for face in faces[1::2]})
        losing = unbroken @ other_unbroken.T < self._goal.need
        return float(((losing @ other_chances) * chances).sum(axis=0) @ self._widths)

    def work(self, card: Faces) -> float:
        """What `mean` would cost."""
        copies = [card.count(face) for face in set(card)]
        if self._all_needed:
            return 15_000 + 4_000 * len(copies)
        states = prod(count + 1 for count in copies)
        per_state = 3 + (len(self._times) + len(self._goal.patterns)) / 12
        return 40_000 + 20_000 * len(copies) + states * per_state

    def best_copies(self, faces: Sequence[int], cells: int, work: float) -> tuple[Faces, float] | None:
        """The best way to fill cells that are all needed, and its mean; None if that is more than this much work.

        A likelier face never needs fewer copies, so only the partitions of the cell count are tried.
        """
        faces = faces[:cells]
        if _partition_count(cells, len(faces)) * _PARTITION_WORK > work:
            return None
        ways = _partitions(cells, len(faces), cells)
        best: tuple[float, list[int]] = (np.inf, [])
        while batch := list(islice(ways, _AT_ONCE)):
            self._effort.spend(len(batch) * _PARTITION_WORK)
            copies = np.array(batch)
            complete = np.ones((len(batch), len(self._times)))
            for face, column in zip(faces, copies.T, strict=True):
                if column.any():
                    complete *= self._at_least(self._device.weights[face])[column]
            means = (1 - complete) @ self._widths
            best = min(best, (float(means.min()), copies[means.argmin()].tolist()))
        return tuple(sorted(np.repeat(faces, best[1]).tolist())), best[0]

    def _complete(self, cells_of: dict[int, list[int]]) -> Floats:
        """The chance that every cell of every pattern is ticked, at each time."""
        chance = np.ones(len(self._times))
        for face, cells in cells_of.items():
            draws = max((copy for copy, cell in enumerate(cells, 1) if cell in self._needed), default=0)
            chance *= self._at_least(self._device.weights[face])[draws]
        return chance

    def _states(self, cells_of: dict[int, list[int]]) -> tuple[Floats, Floats]:
        """For each way to tick these cells: its chance as [state, time], and 1 for each pattern with none missed."""
        chances = np.ones((1, len(self._times)))
        unbroken = np.ones((1, len(self._goal.patterns)))
        for face, cells in cells_of.items():
            exactly = self._at_least(self._device.weights[face])[: len(cells) + 1].copy()
            exactly[:-1] -= exactly[1:]
            spared = np.ones((len(cells) + 1, unbroken.shape[1]))
            spared[-2::-1] = ~np.logical_or.accumulate(self._in_pattern[cells[::-1]])
            chances = (chances[:, None] * exactly).reshape(-1, chances.shape[1])
            unbroken = (unbroken[:, None] * spared).reshape(-1, unbroken.shape[1])
        chances[chances < _NEGLIGIBLE] = 0  # subnormal floats are very slow
        return chances, unbroken

    def _chances_of_at_least(self, weight: int) -> Floats:
        """That a face of this weight has come c times or more, as [c, time]: Poisson, or binomial in a bag."""
        time = self._times / self._device.total
        counts = np.arange(self._goal.cells if self._device.put_back else min(self._goal.cells, weight))[:, None]
        if self._device.put_back:
            steps = np.log(weight * time) - np.log(counts + 1)
        else:
            steps = time + np.log(-np.expm1(-time)) + np.log((weight - counts) / (counts + 1))
        exactly = np.exp(np.cumsum(steps, axis=0) - steps - weight * time)
        at_least = np.zeros((self._goal.cells + 1, len(time)))
        at_least[0] = 1
        at_least[1 : len(counts) + 1] = np.maximum(1 - np.cumsum(exactly, axis=0), 0)
        return at_least


def _nodes(device: Device, cells: int) -> tuple[Floats, Floats]:
    """Times, and the draws that each stands for. With t = exp(s − exp(−s)), equal steps in s are right to 1e-11."""
    latest = (cells + 10 * sqrt(cells) + 40) * device.total / min(device.weights)
    step = 0.55 / sqrt(cells + 4)
    s = np.arange(_EARLIEST, log(latest) + step, step)
    times = np.exp(s - np.exp(-s))
    widths = step * times * (1 + np.exp(-s))
    if device.put_back:
        return times, widths
    return times, widths * np.exp(-times / device.total) * (device.total + 1) / device.total


def _cells_by_face(card: Faces) -> dict[int, list[int]]:
    cells_of: dict[int, list[int]] = {}
    for cell, face in enumerate(card):
        cells_of.setdefault(face, []).append(cell)
    return cells_of


def _partitions(total: int, parts: int, largest: int) -> Iterator[tuple[int, ...]]:
    """Falling, and filled up with zeros."""
    if total == 0:
        yield (0,) * parts
        return
    for first in range(min(total, largest), (total - 1) // parts, -1):
        for rest in _partitions(total - first, parts - 1, first):
            yield (first, *rest)


def _partition_count(total: int, parts: int) -> int:
    ways = [1] + [0] * total
    for size in range(1, parts + 1):
        for amount in range(size, total + 1):
            ways[amount] += ways[amount - size]
    return ways[total]
