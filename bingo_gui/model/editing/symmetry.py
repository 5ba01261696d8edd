"""The turns and flips of a card that leave a prize's odds as they are."""

from itertools import product
from typing import NamedTuple

import numpy as np

from ..bingo import Bingo


class Symmetry(NamedTuple):
    cells: dict[int, int]  # where each cell of the card goes
    reverses_columns: bool


def symmetries(game: Bingo, prize: int, free: frozenset[int], *, in_bands: bool) -> list[Symmetry]:
    """With these free cells. `in_bands` says that it matters which band a column has. Staying put is among them."""
    rows, columns = game.pattern_size
    grid = np.add.outer(np.arange(rows) * game.columns, np.arange(columns))
    sizes = [len(band) for band in game.bands] * in_bands
    turns = (grid, grid.T) if rows == columns and not in_bands else (grid,)
    kept = [{each.cells for each in some} for some in (game.patterns(prize), game.also_patterns(prize))] + [{free}]
    found = []
    for turned, down, across in product(turns, (1, -1), (1, -1) if sizes == sizes[::-1] else (1,)):
        to = dict(zip(grid.ravel().tolist(), turned[::down, ::across].ravel().tolist(), strict=True))
        if all({frozenset(map(to.__getitem__, cells)) for cells in some} == some for some in kept):
            found.append(Symmetry(to, across < 0))
    return found
