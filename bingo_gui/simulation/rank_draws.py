"""From ranks to draws, for a whole batch of rounds. A number's rank is m if it is the m-th different one to come."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.device import Device
from ..model.limits import MAX_DRAWS
from ..model.progress import checkpoint
from ..model.uniform import narrowest
from .chance import empty_bags, roll

_BLOCK = 16  # rolls between looks at which columns can stop
_WORTH_DROPPING = 0.7  # columns that could stop roll on while more than this share cannot
_BALLS_AT_ONCE = 1_000_000
_WORD_BITS = 64


def draws_to_reach(device: Device, rng: Generator, ranks: Ints, watched: Ints | None = None) -> Ints:
    """The draw that brings each of `ranks`, which are [row, column]. Each column has a device of its own.

    The rows of `watched` follow those of `ranks` in the result, and do not change them.
    """
    if not device.put_back:
        return _draws_from_bags(device, rng, ranks if watched is None else np.concatenate([ranks, watched]))
    kind = _EvenRolls if device.even else _RollsInBits if len(device) <= _WORD_BITS else _RollsInFlags
    rolls = kind(device, rng, ranks.shape[1])
    draws = rolls.until(ranks, watched)
    if watched is not None:
        draws[len(ranks) :] += rolls.until(watched)
    return draws


def _draws_from_bags(device: Device, rng: Generator, ranks: Ints) -> Ints:
    draws = np.empty(ranks.shape, np.uint32)
    at_once = max(_BALLS_AT_ONCE // device.total, 1)
    for start in range(0, ranks.shape[1], at_once):
        checkpoint()
        wanted = ranks[:, start : start + at_once]
        bags = np.arange(wanted.shape[1])
        faces = empty_bags(rng, device.weights, len(bags))
        first_draw = np.zeros((len(device) + 1, len(bags)), np.uint32)  # the spare row sorts first, as rank 0
        for draw in range(device.total, 0, -1):
            first_draw[faces[draw - 1], bags] = draw
        draws[:, start : start + at_once] = np.sort(first_draw, axis=0)[wanted, bags]
    return draws


class _Rolls(ABC):
    """A device that puts its draws back, for each column. They remember what has come, so they can be rolled on."""

    def __init__(self, device: Device, rng: Generator, count: int) -> None:
        self._device = device
        self._rng = rng
        self._seen: Ints = np.zeros(count, narrowest(len(device)))  # how many different numbers
        self._memory = self._empty_memory(count)  # which, with the column as the first axis

    @abstractmethod
    def _empty_memory(self, count: int) -> Ints: ...

    @abstractmethod
    def _note(self, faces: Ints, seen: Ints, memory: Ints) -> None:
        """Bring `seen` and `memory` up to date with one roll in each column."""

    def until(self, ranks: Ints, watched: Ints | None = None) -> Ints:
        """Roll until each column has reached its `ranks` or passed the limit, and count the rolls made short of each.

        The rows of `watched` are counted too, after those of `ranks`, but have no effect on what is rolled.
        """
        last = ranks.max(axis=0)
        ranks = ranks if watched is None else np.concatenate([ranks, watched])
        rolls = np.empty(ranks.shape, np.uint32)
        active = np.arange(len(last))
        waited = np.zeros(ranks.shape, np.uint32)
        seen, memory = self._seen.copy(), self._memory.copy()
        rolled = 0
        while len(active):
            checkpoint()
            waited += self._roll_block(ranks, seen, memory)
            rolled += _BLOCK
            going = seen < last if rolled <= MAX_DRAWS else np.zeros(len(active), bool)
            if np.count_nonzero(going) <= _WORTH_DROPPING * len(active):
                rolls[:, active] = waited
                self._seen[active] = seen
                self._memory[active] = memory
                kept = np.flatnonzero(going)
                active, seen, memory, last = active[kept], seen[kept], memory[kept], last[kept]
                ranks, waited = ranks.take(kept, axis=1), waited.take(kept, axis=1)
        return rolls

    def _roll_block(self, ranks: Ints, seen: Ints, memory: Ints) -> Ints:
        short = np.zeros(ranks.shape, np.uint8)
        for faces in roll(self._rng, self._device.weights, _BLOCK, len(seen)):
            short += (seen < ranks).view(np.uint8)
            self._note(faces, seen, memory)
        return short


class _EvenRolls(_Rolls):
    """The faces seen so far are renamed to be the lowest, so there is nothing to remember."""

    def _empty_memory(self, count: int) -> Ints:
        return np.zeros(count, np.uint8)

    def _note(self, faces: Ints, seen: Ints, memory: Ints) -> None:
        seen += (faces >= seen).view(np.uint8)


class _RollsInBits(_Rolls):
    """A word has a bit for each face."""

    def _empty_memory(self, count: int) -> Ints:
        return np.zeros(count, np.min_scalar_type((1 << len(self._device)) - 1))

    def _note(self, faces: Ints, seen: Ints, memory: Ints) -> None:
        memory |= memory.dtype.type(1) << faces
        np.bitwise_count(memory, out=seen)


class _RollsInFlags(_Rolls):
    """For more faces than a word has bits: a flag for each, set until it comes."""

    def _empty_memory(self, count: int) -> Ints:
        return np.ones((count, len(self._device)), np.uint8)

    def _note(self, faces: Ints, seen: Ints, memory: Ints) -> None:
        flags = memory.reshape(-1)
        slots = np.arange(0, len(flags), len(self._device)) + faces
        seen += flags.take(slots)
        flags[slots] = 0
