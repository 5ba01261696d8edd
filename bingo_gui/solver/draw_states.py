"""What has to be known of the draws for dealt cards to be independent, and how the draws move between such states."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import reduce
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.cards.layouts.ticket_dealing import TICKET_BANDS
from ..model.progress import checkpoint
from .memory import remembered

# The ways to lay out a ticket's blanks, given how many numbers each column has, if 0, 1, 2 or 3 columns are full.
_BLANK_LAYOUTS = 1_710, 639, 240, 90


class Move(NamedTuple):
    """One kind of new number, such as one from a given band. No state is twice in `before` or in `after`."""

    before: slice | Ints
    after: slice | Ints
    chance: Floats  # that the draws make it; the caller may overwrite this


class DrawStates(ABC):
    level: Ints  # for each state, how many numbers are drawn in all
    passing: Floats  # and the chance that the draws pass through it

    @abstractmethod
    def moves(self) -> Iterator[Move]: ...


class BandStates(DrawStates):
    """A grid, flattened, with an axis for each band: how many of its numbers are drawn."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._shape = shape
        self.level = reduce(np.add.outer, [np.arange(size) for size in shape]).ravel()
        self.passing = np.ones(shape[0]) if len(shape) == 1 else _passing(self.level, [_ways(n - 1) for n in shape])

    def moves(self) -> Iterator[Move]:
        """One for each band. P(the last draw was from it) = P(passing) × its numbers drawn / all that are drawn."""
        chance = np.empty_like(self.passing)  # with a million states, fresh memory costs more than the sums do
        for band, size in enumerate(self._shape):
            checkpoint(band / len(self._shape))
            stride = prod(self._shape[band + 1 :])
            by_band = (-1, size, stride)
            np.multiply(self.passing.reshape(by_band), np.arange(size)[:, None], out=chance.reshape(by_band))
            chance[stride:] /= self.level[stride:]
            yield Move(slice(None, -stride), slice(stride, None), chance[stride:])


band_states = remembered(2)(BandStates)


class TicketStates(DrawStates):
    """The calls from each column of a UK ticket. The middle columns are alike, so their order is forgotten."""

    def __init__(self) -> None:
        first, *middle, last = map(len, TICKET_BANDS)
        self._ends, self._size = (first, last), middle[0]
        self._middles = np.array(list(combinations_with_replacement(range(self._size + 1), len(middle))))
        self._columns_with = (self._middles[:, :, None] == np.arange(self._size + 1)).sum(axis=1)  # [middle, calls]
        orders = factorial(len(middle)) / np.array(list(map(factorial, range(8))))[self._columns_with].prod(axis=1)
        self._shape = len(self._middles), first + 1, last + 1
        self.level = reduce(np.add.outer, [self._middles.sum(axis=1), *map(np.arange, self._shape[1:])]).ravel()
        ways = orders * _ways(self._size)[self._middles].prod(axis=1)
        self.passing = _passing(self.level, [ways, _ways(first), _ways(last)])

    def moves(self) -> Iterator[Move]:
        per_call = (self.passing / np.maximum(self.level, 1)).reshape(self._shape)
        for stride, at_an_end in (self._shape[2], np.arange(self._shape[1])[:, None]), (1, np.arange(self._shape[2])):
            yield Move(slice(None, -stride), slice(stride, None), (per_call * at_an_end).ravel()[stride:])
        digits = 8 ** np.arange(self._size + 1)
        codes = self._columns_with @ digits
        order, places = np.argsort(codes), np.arange(len(self.level)).reshape(len(codes), -1)
        for calls in range(1, self._size + 1):  # that the column has after the move
            checkpoint(calls / self._size)
            after = np.flatnonzero(self._columns_with[:, calls])
            before = order[np.searchsorted(codes, codes[after] - digits[calls] + digits[calls - 1], sorter=order)]
            chance = per_call[after] * (calls * self._columns_with[after, calls])[:, None, None]
            yield Move(places[before].ravel(), places[after].ravel(), chance.ravel())

    def full_house(self) -> Floats:
        """The chance that a ticket's numbers have all been called. Its columns have 1, 2 or 3 numbers, 15 in all."""
        choices = np.array([[comb(calls, held) for held in range(4)] for calls in range(max(self._ends) + 1)], float)
        middle = np.zeros((6, 9, len(self._middles)))  # by its columns of three and of two; -1 and -2 stay empty
        middle[0, 0] = 1
        for one, two, three in choices[self._middles.T].transpose(0, 2, 1)[:, 1:]:
            middle[:4, :7] = (middle * one + np.roll(middle, 1, 1) * two + np.roll(middle, 1, 0) * three)[:4, :7]
        tickets = np.zeros((len(self._middles), 4, 4))  # by the numbers in the first column, and in the last
        for ends in ((first, last) for first in (1, 2, 3) for last in (1, 2, 3)):
            for full, layouts in enumerate(_BLANK_LAYOUTS):
                tickets[:, *ends] += layouts * middle[full - ends.count(3), 6 - 2 * full - ends.count(2)]
        within = (choices[: self._shape[1]] @ tickets @ choices[: self._shape[2]].T).ravel()
        return np.asarray(within / within[-1])


def _ways(size: int) -> Floats:
    return np.array([float(comb(size, drawn)) for drawn in range(size + 1)])


def _passing(level: Ints, ways_by_axis: list[Floats]) -> Floats:
    ways = reduce(np.multiply.outer, ways_by_axis).ravel()
    ways /= np.bincount(level, ways)[level]
    return np.asarray(ways)
