"""Unbiased random numbers, in bulk."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from numpy.random import SFC64, Generator, SeedSequence

from ..model.arrays import Ints

_WORD = 1 << 16


def generator(seed: int, use: Literal["batch", "round", "print"], index: int) -> Generator:
    """Each batch and each round has a stream of its own, so neither speed nor threads can change it."""
    return Generator(SFC64(SeedSequence(seed, spawn_key=(("batch", "round", "print").index(use), index))))


def below(rng: Generator, bounds: Sequence[int], count: int) -> Ints:
    """A row of `count` numbers from 0 for each bound. Cutting up raw 64-bit words is far faster than `integers`."""
    size = len(bounds) * count
    words = rng.bit_generator.random_raw(-(-size // 4)).view(np.uint16)[:size].reshape(len(bounds), count)
    for row, bound in zip(words, bounds, strict=True):
        np.floor_divide(row, (_WORD - 1) // bound, out=row)
    small: Any = np.uint8 if max(bounds) < 255 else np.uint16
    values, limits = words.astype(small, copy=False), np.array(bounds, small)
    spoilt = np.flatnonzero(values >= limits[:, None])  # the few that fell in the uneven remainder
    values.reshape(-1)[spoilt] = rng.integers(limits[spoilt // count], dtype=small)
    return values


def different(rng: Generator, numbers: int, cells: int, count: int) -> Ints:
    """`count` columns, each of `cells` different numbers below `numbers`, in random order."""
    values = below(rng, range(numbers, numbers - cells, -1), count)
    skips = np.empty((cells, count), bool)
    for cell in reversed(range(cells - 1)):
        # Later cells chose among the numbers left, so they step over this one.
        later = values[cell + 1 :]
        later += np.greater_equal(later, values[cell], out=skips[: len(later)]).view(np.uint8)
    return values


def roll(rng: Generator, weights: tuple[int, ...], draws: int, count: int) -> Ints:
    """The faces of a weighted die, as [draw, column]."""
    if max(weights) == min(weights):
        return below(rng, [len(weights)], draws * count).reshape(draws, count)
    faces = _faces_by_weight(weights)
    return faces.take(rng.integers(len(faces), size=(draws, count), dtype=np.uint16))


@lru_cache(maxsize=8)
def _faces_by_weight(weights: tuple[int, ...]) -> Ints:
    return np.repeat(np.arange(len(weights), dtype=np.uint8), weights)
