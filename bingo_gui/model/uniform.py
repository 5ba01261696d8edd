"""Unbiased random whole numbers, in bulk: what cards are dealt and draws are made from."""

from collections.abc import Sequence
from math import log2

import numpy as np
from numpy.random import Generator

from .arrays import Ints
from .progress import checkpoint

MAX_BOUND = 65_535
_WORD = 1 << 32
_BITS_USED = 26  # of a word, so that at most one in 64 has to be drawn again
_MOST_STEPPED = 100  # for more different numbers than this, a shuffle is quicker


def uniform_below(rng: Generator, bounds: Sequence[int], count: int) -> Ints:
    """For each bound, up to `MAX_BOUND`: a row of `count` numbers from 0 to just under it.

    Random bits are the main cost of a round, so each 32-bit word gives several numbers: its digits in mixed bases.
    """
    small = narrowest(max(bounds))
    digits = min(int(_BITS_USED / log2(max(*bounds, 2))), len(bounds))
    bases = np.array([*bounds, *[1] * (-len(bounds) % digits)], np.uint32).reshape(digits, -1, 1)
    words = _words(rng, bases.prod(axis=(0, 2), dtype=np.int64), count)
    values = np.empty((digits, *words.shape), small)
    rest = words.astype(small)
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
    biased = np.flatnonzero(words > highest[:, None])  # the few in the last, unfinished lap
    words.reshape(-1)[biased] = rng.integers(spans[biased // count])
    return np.asarray(words)


def different(rng: Generator, numbers: int, cells: int, count: int) -> Ints:
    """`count` columns, each of `cells` different numbers below `numbers`, in random order."""
    if cells > _MOST_STEPPED:
        every = np.broadcast_to(np.arange(numbers), (count, numbers))
        return rng.permuted(every, axis=1)[:, :cells].T.astype(narrowest(numbers), order="C")
    values = uniform_below(rng, range(numbers, numbers - cells, -1), count)
    skips = np.empty((cells, count), bool)
    for cell in reversed(range(cells - 1)):
        checkpoint()
        # Later cells chose among the numbers left, so they step over this one.
        later = values[cell + 1 :]
        later += np.greater_equal(later, values[cell], out=skips[: len(later)]).view(np.uint8)
    return values
