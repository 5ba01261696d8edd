"""What has to be known of the draws for dealt cards to be independent, and how the draws move between such states."""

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


class Alike(NamedTuple):
    """Bands that can stand for each other. A state need not say which of them has had which count."""

    size: int
    bands: int = 1

    @property
    def counts(self) -> Ints:
        """How many numbers have come from each, rising, as [state, band]."""
        if self.bands == 1:
            return np.arange(self.size + 1)[:, None]
        return np.array(list(combinations_with_replacement(range(self.size + 1), self.bands)))


class DrawStates:
    """A grid, flattened, with an axis for each set of alike bands: how many of their numbers are drawn."""

    def __init__(self, axes: tuple[Alike, ...]) -> None:
        self._axes, self._counts = axes, [alike.counts for alike in axes]
        self._shape = tuple(map(len, self._counts))
        self.level: Ints = reduce(np.add.outer, [counts.sum(axis=1) for counts in self._counts]).ravel()  # all drawn
        self.passing: Floats = np.ones(len(self.level))  # the chance that the draws pass through each state
        if len(axes) > 1 or axes[0].bands > 1:
            self.passing = reduce(np.multiply.outer, map(_ways, axes, self._counts)).ravel()
            self.passing /= np.bincount(self.level, self.passing)[self.level]

    def moves(self) -> Iterator[Move]:
        """P(the last draw was from a band) = P(passing) × its numbers drawn / all that are drawn."""
        per_number = self.passing / np.maximum(self.level, 1)
        for axis, (alike, counts) in enumerate(zip(self._axes, self._counts, strict=True)):
            checkpoint(axis / len(self._axes))
            stride = prod(self._shape[axis + 1 :])
            chances = per_number.reshape(-1, len(counts), stride)
            if alike.bands == 1:
                yield Move(slice(None, -stride), slice(stride, None), (chances * counts).ravel()[stride:])
                continue
            places = np.arange(chances.size).reshape(chances.shape)
            digits = (alike.size + 1) ** np.arange(alike.bands)[::-1]
            codes = counts @ digits  # which rise
            for drawn in range(1, alike.size + 1):  # from the band, after the move
                holders = counts == drawn
                after = np.flatnonzero(holders.any(axis=1))
                before = np.searchsorted(codes, codes[after] - digits[holders[after].argmax(axis=1)])
                chance = chances[:, after] * (drawn * holders[after].sum(axis=1, keepdims=True))
                yield Move(places[:, before].ravel(), places[:, after].ravel(), chance.ravel())


draw_states = remembered(2)(DrawStates)


class TicketStates(DrawStates):
    """The calls from each column of a UK ticket. The middle columns are alike."""

    def __init__(self) -> None:
        first, *middle, last = map(len, TICKET_BANDS)
        super().__init__((Alike(middle[0], len(middle)), Alike(first), Alike(last)))
        self._ends, self._middles = (first, last), self._counts[0]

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


def _ways(alike: Alike, counts: Ints) -> Floats:
    """The ways to draw each state's numbers, with its counts in any order."""
    choices = np.array([float(comb(alike.size, drawn)) for drawn in range(alike.size + 1)])
    repeats = np.tril(counts[:, :, None] == counts[:, None, :]).sum(axis=2).prod(axis=1)
    return np.asarray(factorial(alike.bands) / repeats * choices[counts].prod(axis=1))
