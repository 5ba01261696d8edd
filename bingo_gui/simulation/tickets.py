"""Deal UK tickets, each valid one as likely as any other."""

from functools import cache
from itertools import combinations
from math import comb, lcm

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.layouts import TICKET_BANDS, TICKET_ROW, TICKET_SIZE
from .chance import below

_ROWS, _COLUMNS = TICKET_SIZE
_CHOICES = [lcm(*(comb(len(band), used) for used in (1, 2, 3))) for band in TICKET_BANDS]


@cache
def layouts() -> tuple[Ints, Ints]:
    """Every layout of blanks, as three bits for each column's rows; and the running count of tickets that have them."""
    row = np.array([sum(1 << _ROWS * c for c in used) for used in combinations(range(_COLUMNS), TICKET_ROW)], np.uint32)
    codes = (row[:, None, None] | row[:, None] << 1 | row << 2).ravel()
    codes = codes[np.bitwise_count((codes | codes >> 1 | codes >> 2) & np.bitwise_or.reduce(row)) == _COLUMNS]
    tickets = np.ones(len(codes), np.int64)
    for column, band in enumerate(TICKET_BANDS):
        tickets *= np.array([comb(len(band), rows.bit_count()) for rows in range(8)])[codes >> _ROWS * column & 7]
    return codes, np.cumsum(tickets)


@cache
def _fillings(column: int) -> Ints:
    """For each choice and each set of rows in use, the column's three cells and a spare byte, as one word."""
    table = np.zeros((_CHOICES[column], 8, 4), np.uint8)
    for rows in range(1, 8):
        used = [row for row in range(_ROWS) if rows >> row & 1]
        rising = list(combinations(TICKET_BANDS[column], len(used)))
        table[:, rows, used] = rising * (len(table) // len(rising))
    return table.view(np.uint32).ravel()


def deal_tickets(rng: Generator, count: int) -> Ints:
    """The numbers as [cell, ticket], with 0 for a blank."""
    codes, running = layouts()
    # Sorted look-ups are far quicker, and the shuffle undoes their order.
    chosen = codes[np.searchsorted(running, np.sort(rng.integers(running[-1], size=count)), side="right")]
    chosen = chosen.astype(np.uint64)
    rng.shuffle(chosen)
    layout = chosen.astype(np.uint32)
    cells = np.empty((_ROWS, _COLUMNS, count), np.uint8)
    for column, choice in enumerate(below(rng, _CHOICES, count)):
        words = _fillings(column).take(choice << 3 | (layout >> _ROWS * column & 7).astype(np.uint16), mode="wrap")
        cells[:, column] = words.view(np.uint8).reshape(count, 4).T[:_ROWS]
    return cells.reshape(-1, count)
