"""Deal cards."""

from collections.abc import Iterable
from math import perm, prod

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.cards import BLANK, Grid, as_grid
from ..model.checked import GameError
from .chance import different
from .tickets import deal_tickets, ticket_count

NO_NUMBER = -1


def deal(game: Bingo, rng: Generator, count: int) -> Ints:
    """The numbers as [cell, card], with `NO_NUMBER` in free cells and blanks."""
    if game.layout == "ticket":
        tickets = deal_tickets(rng, count).view(np.int8)
        tickets -= (tickets == 0).view(np.int8)
        return tickets.astype(np.int16)
    numbers = np.full((game.rows * game.columns, count), NO_NUMBER, np.int16)
    for band, cells in _cells_by_band(game):
        numbers[cells] = different(rng, len(band), len(cells), count) + np.int16(band.start)
    return numbers


def deal_different(game: Bingo, rng: Generator, count: int) -> list[Grid]:
    """Cards to keep, no two alike."""
    possible = (
        ticket_count() if game.layout == "ticket" else prod(perm(len(b), len(c)) for b, c in _cells_by_band(game))
    )
    if count > possible:
        raise GameError(f"This design has only {possible:,} different cards, so {count:,} cannot all differ.")
    found: dict[Grid, None] = {}
    while len(found) < count:
        found |= dict.fromkeys(grid_of(card, game.columns) for card in deal(game, rng, count).T.tolist())
    return list(found)[:count]


def grid_of(numbers: Iterable[int], columns: int) -> Grid:
    return as_grid((BLANK if number == NO_NUMBER else number for number in numbers), columns)


def as_dealt(grids: Iterable[Grid]) -> Ints:
    """Kept cards, laid out as `deal` does."""
    return np.array(
        [[NO_NUMBER if cell == BLANK else cell for row in grid for cell in row] for grid in grids], np.int16
    ).T


def _cells_by_band(game: Bingo) -> list[tuple[range, list[int]]]:
    bands, numbered = game.bands or (game.pool,), game.numbered_cells
    by_band = [(band, [cell for cell in numbered if cell % len(bands) == index]) for index, band in enumerate(bands)]
    return [(band, cells) for band, cells in by_band if cells]
