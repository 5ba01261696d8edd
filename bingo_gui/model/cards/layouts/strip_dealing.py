"""Deal strips, each valid one as likely as any other.

First comes how many numbers each ticket has in each column, then where its blanks are, and then the numbers.
A column's "extras" are the numbers that a ticket has there beyond the one that it must.
"""

from functools import cache
from itertools import product
from math import factorial, prod

import numpy as np
from numpy.random import Generator

from ...arrays import Flags, Floats, Ints
from .layout import NO_NUMBER
from .ticket_dealing import TICKET_BANDS, TICKET_ROW, TICKET_SIZE, shapes

STRIP_TICKETS = 6
_ROWS, _COLUMNS = TICKET_SIZE
_EXTRAS = _ROWS * TICKET_ROW - _COLUMNS  # of one ticket
_MOST_PATTERNS_OF_BLANKS = 1_024  # they are slow to draw, so the strips of a larger deal share them at random
# A full column leaves almost exactly this share of the ways to place the blanks. Allowing for it saves redrawing.
_FULL_COLUMN = 3 / 8
_PLACE_VALUES = 4 ** np.arange(_COLUMNS)


def deal_strips(rng: Generator, count: int) -> Ints:
    """The numbers as [cell, ticket], with each strip's six tickets side by side."""
    used = _cells_in_use(rng, min(count, _MOST_PATTERNS_OF_BLANKS))
    if count > len(used):
        used = used[rng.integers(len(used), size=count)]
    cells = np.full((_COLUMNS, count, STRIP_TICKETS, _ROWS), NO_NUMBER, np.int16)
    tickets = np.broadcast_to(np.arange(STRIP_TICKETS, dtype=np.uint8)[:, None], cells.shape[1:])
    for column, band in enumerate(TICKET_BANDS):
        places = np.ascontiguousarray(used[..., column])
        owners = rng.permuted(tickets[places].reshape(count, len(band)), axis=1)
        cells[column][places] = (band.start + np.argsort(owners, axis=1, kind="stable")).ravel()  # rising in a ticket
    return cells.transpose(3, 0, 1, 2).reshape(_ROWS * _COLUMNS, -1)


def _cells_in_use(rng: Generator, count: int) -> Flags:
    """As [strip, ticket, row, column]. Counts are kept in proportion to the ways of placing their blanks."""
    codes, first, ways = _shapes_by_counts()
    kept = np.zeros((0, STRIP_TICKETS), int)
    while len(kept) < count:
        counts = _extras(rng, count - len(kept)) + 1
        keys = counts @ _PLACE_VALUES
        allowed_for = ways.max() * _FULL_COLUMN ** (counts == _ROWS).sum(axis=2)  # never less than the true ways
        kept = np.concatenate([kept, keys[rng.random(len(keys)) < (ways[keys] / allowed_for).prod(axis=1)]])
    keys = kept[:count]
    chosen = codes[first[keys] + rng.integers(ways[keys])]
    bits = _ROWS * np.arange(_COLUMNS) + np.arange(_ROWS)[:, None]
    return np.asarray(chosen[..., None, None] >> bits & 1, bool)


def _extras(rng: Generator, count: int) -> Ints:
    """As [strip, ticket, column], in proportion to the weights of `_sharings`."""
    left = np.full((count, STRIP_TICKETS), _EXTRAS)
    extras = np.empty((count, STRIP_TICKETS, _COLUMNS), int)
    for column, band in enumerate(TICKET_BANDS):
        options, ways = _sharings(len(band))
        after = left[:, None] - options
        weights = ways * _completions(column + 1)[tuple(np.maximum(after, 0).T)].T * (after >= 0).all(axis=2)
        rising = weights.cumsum(axis=1)
        extras[..., column] = options[(rising <= rng.random((count, 1)) * rising[:, -1:]).sum(axis=1)]
        left -= extras[..., column]
    return extras


@cache
def _sharings(numbers: int) -> tuple[Ints, Floats]:
    """Each list of extras for a column with so many numbers, and the ways to share them, less for full columns."""
    options = [each for each in product(range(_ROWS), repeat=STRIP_TICKETS) if sum(each) == numbers - STRIP_TICKETS]
    ways = [factorial(numbers) / prod(factorial(1 + extra) for extra in each) for each in options]
    full_columns = np.array([each.count(_ROWS - 1) for each in options])
    return np.array(options), np.array(ways) * _FULL_COLUMN**full_columns


@cache
def _completions(column: int) -> Floats:
    """The ways to share out the numbers from this column on, with an axis for each ticket's extras."""
    ways = np.zeros((_EXTRAS + 1,) * STRIP_TICKETS)
    if column == _COLUMNS:
        ways[(0,) * STRIP_TICKETS] = 1
        return ways
    later = _completions(column + 1)
    reached = np.argwhere(later)
    for extras, here in zip(*_sharings(len(TICKET_BANDS[column])), strict=True):
        fitting = reached[(reached + extras <= _EXTRAS).all(axis=1)]
        ways[tuple((fitting + extras).T)] += here * later[tuple(fitting.T)]
    return ways


@cache
def _shapes_by_counts() -> tuple[Ints, Ints, Ints]:
    """Every ticket's shape, by its columns' counts; and for each list of counts, its first shape and how many."""
    codes = shapes()[0]
    keys = np.zeros(len(codes), int)
    for column, value in enumerate(_PLACE_VALUES):
        keys += value * np.bitwise_count(codes >> _ROWS * column & 7)
    ways = np.bincount(keys, minlength=4**_COLUMNS)
    return codes[np.argsort(keys, kind="stable")], np.cumsum(ways) - ways, ways
