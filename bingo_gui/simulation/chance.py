"""Seeded streams, and the draws of a device in bulk."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

import numpy as np
from numpy.random import SFC64, Generator, SeedSequence

from ..model.arrays import Ints
from ..model.progress import checkpoint
from ..model.uniform import MAX_BOUND, narrowest, uniform_below

Use = Literal["batch", "round", "print", "estimate", "tally", "calls", "runs"]
_SLOTS = 1 << 16
_ROLL_ROWS = 12  # rolls are made as this many rows, for `uniform_below` to share words between


def generator(seed: int, use: Use, index: int) -> Generator:
    """Each batch and each round has a stream of its own, so neither speed nor threads can change it."""
    return Generator(SFC64(SeedSequence(seed, spawn_key=(get_args(Use).index(use), index))))


def highest_of_different(rng: Generator, numbers: int, cells: int, count: int, groups: Sequence[Sequence[int]]) -> Ints:
    """For each group of cells, 1 more than the highest of the numbers that `different` gives it; 0 if it is empty.

    Stepping over a number keeps the order of the rest, so only each group's highest need step. That is less work
    where the groups are few. They must be sorted by their last cell, the latest first.
    """
    values = uniform_below(rng, range(numbers, numbers - cells, -1), count)
    values += 1
    highest = np.zeros((len(groups), count), values.dtype)
    skips = np.empty((len(groups), count), bool)
    begun = 0
    for cell in reversed(range(cells)):
        checkpoint()
        later = highest[:begun]
        later += np.greater_equal(later, values[cell], out=skips[:begun]).view(np.uint8)
        for row, group in enumerate(groups):
            if cell in group:
                np.maximum(highest[row], values[cell], out=highest[row])
                begun = max(begun, row + 1)
    return highest


def roll(rng: Generator, weights: tuple[int, ...], draws: int, count: int) -> Ints:
    """The faces of a device whose draws are put back, as [draw, column]."""
    if max(weights) == min(weights):
        return _uniform_table(rng, len(weights), draws, count)
    total = sum(weights)
    if total <= MAX_BOUND:
        return balls_of(weights).take(_uniform_table(rng, total, draws, count))
    return _roll_fine(rng, weights, draws * count).reshape(draws, count)


def _roll_fine(rng: Generator, weights: tuple[int, ...], count: int) -> Ints:
    """For weights too fine for a table: 16 bits settle nearly every roll, and the rest go by what is left over."""
    table, leftovers = _slots_of(weights)
    faces = table.take(rng.bit_generator.random_raw(-(-count // 4)).view(np.uint16)[:count])
    unsettled = np.flatnonzero(faces == len(weights))
    if len(unsettled):
        faces[unsettled] = np.searchsorted(leftovers, rng.integers(leftovers[-1], size=len(unsettled)), side="right")
    return np.asarray(faces)


@lru_cache(maxsize=8)
def _slots_of(weights: tuple[int, ...]) -> tuple[Ints, Ints]:
    """Each face's whole slots, then spare ones that hold no face; and the running sum of the parts left over."""
    total = sum(weights)
    whole, parts = zip(*(divmod(weight * _SLOTS, total) for weight in weights), strict=True)
    return balls_of((*whole, _SLOTS - sum(whole))), np.cumsum(parts)


@lru_cache(maxsize=8)
def balls_of(weights: tuple[int, ...]) -> Ints:
    """Each face, as many times as its weight."""
    return np.repeat(np.arange(len(weights), dtype=narrowest(len(weights))), weights)


def _uniform_table(rng: Generator, bound: int, draws: int, count: int) -> Ints:
    size = draws * count
    rows = uniform_below(rng, [bound] * _ROLL_ROWS, -(-size // _ROLL_ROWS))
    return rows.reshape(-1)[:size].reshape(draws, count)
