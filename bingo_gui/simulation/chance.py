"""Unbiased random numbers, in bulk."""

from collections.abc import Sequence
from functools import lru_cache
from math import log2
from typing import Literal

import numpy as np
from numpy.random import SFC64, Generator, SeedSequence

from ..model.arrays import Ints
from ..model.progress import checkpoint

_WORD = 1 << 32
_BITS_USED = 26  # of a word, so that at most one in 64 has to be drawn again
_MOST_STEPPED = 100  # for more different numbers than this, a shuffle is quicker
_ROLL_ROWS = 12  # rolls are made as this many rows, for `below` to share words between


def generator(seed: int, use: Literal["batch", "round", "print"], index: int) -> Generator:
    """Each batch and each round has a stream of its own, so neither speed nor threads can change it."""
    return Generator(SFC64(SeedSequence(seed, spawn_key=(("batch", "round", "print").index(use), index))))


def below(rng: Generator, bounds: Sequence[int], count: int) -> Ints:
    """A row of `count` numbers from 0 for each bound.

    Random bits are the main cost of a round, so each 32-bit word gives several numbers: its digits in mixed bases.
    """
    small = narrowest(max(bounds))
    digits = min(int(_BITS_USED / log2(max(*bounds, 2))), len(bounds))
    bases = np.array([*bounds, *[1] * (-len(bounds) % digits)], np.uint32).reshape(digits, -1, 1)
    words = _words(rng, bases.prod(axis=(0, 2), dtype=np.int64), count)
    values, rest = np.empty((digits, *words.shape), small), words.astype(small)
    for value, base in zip(values, bases, strict=True):
        # Division is vectorised and remainder is not. Working in the narrow type loses only bits that would cancel.
        whole, rest = rest, np.floor_divide(words, base, out=words).astype(small)
        np.subtract(whole, np.multiply(rest, base.astype(small), out=value), out=value)
    return values.reshape(digits * len(words), count)[: len(bounds)]


def narrowest(most: int) -> type[np.uint8 | np.uint16]:
    return np.uint8 if most < 256 else np.uint16


def _words(rng: Generator, spans: Ints, count: int) -> Ints:
    """A row for each span, of words that leave every remainder by it equally often."""
    size = len(spans) * count
    words = rng.bit_generator.random_raw(-(-size // 2)).view(np.uint32)[:size].reshape(len(spans), count)
    highest = (_WORD - _WORD % spans - 1).astype(np.uint32)
    spoilt = np.flatnonzero(words > highest[:, None])  # the few in the last, unfinished lap
    words.reshape(-1)[spoilt] = rng.integers(spans[spoilt // count])
    return np.asarray(words)


def different(rng: Generator, numbers: int, cells: int, count: int) -> Ints:
    """`count` columns, each of `cells` different numbers below `numbers`, in random order."""
    if cells > _MOST_STEPPED:
        every = np.broadcast_to(np.arange(numbers), (count, numbers))
        return rng.permuted(every, axis=1)[:, :cells].T.astype(narrowest(numbers), order="C")
    values = below(rng, range(numbers, numbers - cells, -1), count)
    skips = np.empty((cells, count), bool)
    for cell in reversed(range(cells - 1)):
        checkpoint()
        # Later cells chose among the numbers left, so they step over this one.
        later = values[cell + 1 :]
        later += np.greater_equal(later, values[cell], out=skips[: len(later)]).view(np.uint8)
    return values


def highest_of_different(rng: Generator, numbers: int, cells: int, count: int, groups: Sequence[Sequence[int]]) -> Ints:
    """For each group of cells, 1 more than the highest of the numbers that `different` gives it; 0 if it is empty.

    Stepping over a number keeps the order of the rest, so only each group's highest need step. That is less work
    where the groups are few. They must be sorted by their last cell, the latest first.
    """
    values = below(rng, range(numbers, numbers - cells, -1), count)
    values += 1
    highest, skips = np.zeros((len(groups), count), values.dtype), np.empty((len(groups), count), bool)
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
    """The faces of a weighted die, as [draw, column]."""
    fair, size = max(weights) == min(weights), draws * count
    rows = below(rng, [len(weights) if fair else sum(weights)] * _ROLL_ROWS, -(-size // _ROLL_ROWS))
    values = rows.reshape(-1)[:size].reshape(draws, count)
    return values if fair else _faces_by_weight(weights).take(values)


@lru_cache(maxsize=8)
def _faces_by_weight(weights: tuple[int, ...]) -> Ints:
    return np.repeat(np.arange(len(weights), dtype=np.uint8), weights)
