"""Between dealt arrays and the cards that people keep."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.cards.card import BLANK, Grid, as_grid
from ..model.cards.layouts.layout import NO_NUMBER
from ..model.checked import GameError
from ..model.language import tr
from ..model.progress import checkpoint


def deal_different(game: Bingo, rng: Generator, count: int, besides: frozenset[Grid] = frozenset()) -> list[Grid]:
    """Cards to keep for so many players, no two alike and none among `besides`. A strip is six of them."""
    layout = game.card_layout
    possible, wanted = layout.card_count(), count * layout.parts
    if (total := wanted + len(besides)) > possible:
        raise GameError(
            tr(
                "This design has only {possible} different cards, so {total} cannot all differ.",
                possible=possible,
                total=total,
            )
        )
    found: list[Grid] = []
    taken = set(besides)
    while len(found) < wanted:
        checkpoint()
        dealt = layout.deal(rng, count + len(besides) // 10).T.tolist()  # more, where few may be left to find
        for first in range(0, len(dealt), layout.parts):
            held = [grid_of(card, game.columns) for card in dealt[first : first + layout.parts]]
            if taken.isdisjoint(held):
                taken.update(held)
                found += held
    return found[:wanted]


def grid_of(numbers: Iterable[int], columns: int) -> Grid:
    return as_grid((BLANK if number == NO_NUMBER else number for number in numbers), columns)


def as_dealt(grids: Iterable[Grid]) -> Ints:
    """Kept cards, laid out as `Layout.deal` does."""
    return np.array(
        [[NO_NUMBER if cell == BLANK else cell for row in grid for cell in row] for grid in grids], np.int16
    ).T
