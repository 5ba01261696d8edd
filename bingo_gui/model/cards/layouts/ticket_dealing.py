"""Deal UK tickets, each valid one as likely as any other."""

from functools import cache
from itertools import combinations, pairwise
from math import comb, lcm

import numpy as np
from numpy.random import Generator

from ...arrays import Ints
from ...uniform import uniform_below

TICKET_SIZE = (3, 9)
TICKET_ROW = 5
TICKET_BANDS = tuple(range(start, stop) for start, stop in pairwise([1, *range(10, 90, 10), 91]))

_ROWS, _COLUMNS = TICKET_SIZE
_CHOICES = [lcm(*(comb(len(band), used) for used in (1, 2, 3))) for band in TICKET_BANDS]


@cache
def shapes() -> tuple[Ints, Ints]:
    """Every way to place the blanks, as three bits for each column; and how many tickets have each, rising."""
    row = np.array([sum(1 << _ROWS * c for c in used) for used in combinations(range(_COLUMNS), TICKET_ROW)], np.uint32)
    codes = (row[:, None, None] | row[:, None] << 1 | row << 2).ravel()
    codes = codes[np.bitwise_count((codes | codes >> 1 | codes >> 2) & np.bitwise_or.reduce(row)) == _COLUMNS]
    tickets = np.ones(len(codes), np.int64)
    for column, band in enumerate(TICKET_BANDS):
        tickets *= np.array([comb(len(band), rows.bit_count()) for rows in range(8)])[codes >> _ROWS * column & 7]
    order = np.argsort(tickets, kind="stable")
    return codes[order], tickets[order]


@cache
def _runs() -> tuple[Ints, Ints, Ints]:
    """For each run of shapes with equally many tickets: that many, its first shape, and the tickets before it."""
    tickets = shapes()[1]
    first = np.flatnonzero(np.diff(tickets, prepend=0))
    return tickets[first], first, (np.cumsum(tickets) - tickets)[first]


@cache
def ticket_count() -> int:
    return int(shapes()[1].sum())


def shapes_of(serials: Ints) -> Ints:
    """The shape of each ticket, where all tickets are numbered from 0 in the order of `shapes`."""
    each, first, before = _runs()
    run = (serials >= before[1:, None]).view(np.uint8).sum(axis=0, dtype=np.uint8).astype(np.intp)  # runs are few
    return np.asarray(shapes()[0].take(first.take(run) + (serials - before.take(run)) // each.take(run)))


@cache
def _fillings(column: int) -> Ints:
    """For each choice and each set of rows in use, the column's three cells and a spare byte, as one word."""
    table = np.zeros((_CHOICES[column], 8, 4), np.uint8)
    for rows in range(1, 8):
        used = [row for row in range(_ROWS) if rows >> row & 1]
        rising = list(combinations(TICKET_BANDS[column], len(used)))
        table[:, rows, used] = rising * (len(table) // len(rising))
    return table.view("<u4").ravel()


def deal_tickets(rng: Generator, count: int) -> Ints:
    """The numbers as [cell, ticket], with 0 for a blank."""
    shape = shapes_of(rng.integers(ticket_count(), size=count))
    cells = np.empty((_ROWS, _COLUMNS, count), np.uint8)
    for column, choice in enumerate(uniform_below(rng, _CHOICES, count)):
        words = _fillings(column).take(choice << 3 | (shape >> _ROWS * column & 7).astype(np.uint16), mode="wrap")
        for row in range(_ROWS):
            cells[row, column] = words  # its lowest byte
            words >>= 8
    return cells.reshape(-1, count)
