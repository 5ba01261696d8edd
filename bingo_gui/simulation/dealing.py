"""Between dealt arrays and the cards that people keep."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.cards import BLANK, Grid, as_grid
from ..model.checked import GameError
from ..model.layouts import NO_NUMBER


def deal_different(game: Bingo, rng: Generator, count: int) -> list[Grid]:
    """Cards to keep, no two alike."""
    layout = game.card_layout
    possible = layout.card_count()
    if count > possible:
        raise GameError(f"This design has only {possible:,} different cards, so {count:,} cannot all differ.")
    found: dict[Grid, None] = {}
    while len(found) < count:
        found |= dict.fromkeys(grid_of(card, game.columns) for card in layout.deal(rng, count).T.tolist())
    return list(found)[:count]


def grid_of(numbers: Iterable[int], columns: int) -> Grid:
    return as_grid((BLANK if number == NO_NUMBER else number for number in numbers), columns)


def as_dealt(grids: Iterable[Grid]) -> Ints:
    """Kept cards, laid out as `Layout.deal` does."""
    return np.array(
        [[NO_NUMBER if cell == BLANK else cell for row in grid for cell in row] for grid in grids], np.int16
    ).T
