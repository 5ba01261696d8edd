"""Any number may stand in any cell."""

from math import perm

import numpy as np
from numpy.random import Generator

from ...arrays import Ints
from ...language import tr
from ...uniform import different
from .layout import Layout


class Anywhere(Layout):
    title = tr("any layout")
    # Translators: a layout in which a number can stand in any cell.
    button = tr("Any")
    tip = tr("a number can stand anywhere")
    independent_given = "count"

    def card_count(self) -> int:
        return perm(len(self.numbers), len(self.numbered_cells))

    def deal(self, rng: Generator, count: int) -> Ints:
        cells = list(self.numbered_cells)
        cards = self._empty_cards(count)
        cards[cells] = np.array(self.numbers, np.int16)[different(rng, len(self.numbers), len(cells), count)]
        return cards
