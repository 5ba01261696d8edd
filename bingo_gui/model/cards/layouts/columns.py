"""Each column has a band of numbers of its own, as on a US card."""

from itertools import accumulate, pairwise
from math import perm, prod

import numpy as np
from numpy.random import Generator

from ...arrays import Ints
from ...language import tr
from ...uniform import different
from .layout import Layout


def column_bands(lowest: int, highest: int, columns: int) -> tuple[range, ...]:
    """The range cut as equally as possible, larger bands last."""
    size, extra = divmod(highest - lowest + 1, columns)
    sizes = [size] * (columns - extra) + [size + 1] * extra
    return tuple(range(start, stop) for start, stop in pairwise(accumulate(sizes, initial=lowest)))


class Columns(Layout):
    title = tr("column bands")
    button = tr("Columns")
    tip = tr("each column has its own band of numbers")
    independent_given = "bands"

    @property
    def bands(self) -> tuple[range, ...]:
        return column_bands(self.numbers[0], self.numbers[-1], self.columns)

    def dealing_fault(self) -> str | None:
        for column, (band, cells) in enumerate(self._cells_by_band(), 1):
            if len(cells) > len(band):
                return tr(
                    "numbers: column {column} needs {count}, but its band has only {size}",
                    column=column,
                    count=len(cells),
                    size=len(band),
                )
        return None

    def card_count(self) -> int:
        return prod(perm(len(band), len(cells)) for band, cells in self._cells_by_band())

    def deal(self, rng: Generator, count: int) -> Ints:
        cards = self._empty_cards(count)
        for band, cells in self._cells_by_band():
            if cells:
                cards[cells] = different(rng, len(band), len(cells), count) + np.int16(band.start)
        return cards

    def _cells_by_band(self) -> list[tuple[range, list[int]]]:
        numbered = self.numbered_cells
        return [
            (band, [cell for cell in numbered if cell % self.columns == column])
            for column, band in enumerate(self.bands)
        ]
