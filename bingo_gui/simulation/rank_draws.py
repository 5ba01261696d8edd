"""From ranks to draws, for a whole batch of rounds. A number's rank is m if it is the m-th different one to come."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.devices.device import Device
from ..model.limits import MAX_DRAWS, MAX_TICK_DRAWS
from ..model.progress import checkpoint
from ..model.uniform import narrowest
from .bulk_callers import has_rare_faces, room_for
from .chance import roll
from .first_draws import FirstDraws

_BLOCK = 16  # rolls between looks at which columns can stop
_WORTH_DROPPING = 0.7  # columns that could stop roll on while more than this share cannot
_WORD_BITS = 64
_FACES_AT_ONCE = 3_200_000


def draws_to_reach(device: Device, rng: Generator, ranks: Ints, watched: Ints | None) -> tuple[Ints, Ints | None]:
    """The draw that brings each of `ranks`, which are [prize, caller, round]. A beaten caller's may be too late.

    Also the draws of the first caller's `watched` ranks, which are [row, round]. Those are followed only as far as
    `MAX_TICK_DRAWS`, and last of all, so that they disturb nothing.
    """
    if device.put_back and (device.even or (len(device) <= _WORD_BITS and not has_rare_faces(device))):
        return _roll_by_roll(device, rng, ranks, watched)
    return _block_by_block(device, rng, ranks, watched)


def _roll_by_roll(device: Device, rng: Generator, ranks: Ints, watched: Ints | None) -> tuple[Ints, Ints | None]:
    kind = _EvenRolls if device.even else _RollsInBits
    prizes, callers, rounds = ranks.shape
    draws = np.empty(ranks.shape, np.uint32)
    others = kind(device, rng, (callers - 1) * rounds).until(ranks[:, 1:].reshape(prizes, -1))
    draws[:, 1:] = others.reshape(prizes, callers - 1, rounds)
    first = kind(device, rng, rounds)
    draws[:, 0], so_far = np.split(first.until(ranks[:, 0], watched), [prizes])
    return draws, None if watched is None else so_far + first.until(watched, limit=MAX_TICK_DRAWS)


def _block_by_block(device: Device, rng: Generator, ranks: Ints, watched: Ints | None) -> tuple[Ints, Ints | None]:
    """A crowd of callers plays in heats, to save memory. The earliest of all is the earliest of its heat."""
    _, callers, rounds = ranks.shape
    draws = np.empty(ranks.shape, np.uint32)
    at_once = max(_FACES_AT_ONCE // (room_for(device) * rounds), 1)
    for start in reversed(range(0, callers, at_once)):
        wanted = ranks[:, start : start + at_once]
        heat = FirstDraws(device, rng, wanted.shape[1], rounds)
        heat.race_to(wanted)
        draws[:, start : start + at_once] = heat.draws_of(wanted)
    if watched is None:
        return draws, None
    heat.follow_first_caller(watched.max(axis=0), MAX_TICK_DRAWS)
    return draws, heat.draws_of(watched[:, None])[:, 0]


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

    def until(self, ranks: Ints, watched: Ints | None = None, limit: int = MAX_DRAWS) -> Ints:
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
            going = seen < last if rolled <= limit else np.zeros(len(active), bool)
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
