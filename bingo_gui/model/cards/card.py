"""Picked and printed cards, and what may stand on them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Annotated

from msgspec import Meta

from ..checked import Checked, Name
from ..language import tr

BLANK = "*"
Cell = int | str
Grid = tuple[tuple[Cell, ...], ...]


@lru_cache(maxsize=2048)  # a large set of cards has the same few numbers over and over
def read_cell(text: str) -> Cell:
    """The whole number that the text spells, else the text itself."""
    whole, _, decimals = text.strip().replace(",", ".").partition(".")
    is_whole = whole.isdecimal() and len(whole) < 10 and not decimals.strip("0") and len(decimals) != 3
    return int(whole) if is_whole else text.strip()


def as_grid(cells: Iterable[Cell], columns: int) -> Grid:
    flat = tuple(cells)
    return tuple(flat[start : start + columns] for start in range(0, len(flat), columns))


def grid_text(grid: Grid) -> str:
    return " / ".join(" ".join(map(str, row)) for row in grid)


def text_grid(text: str) -> Grid:
    return tuple(tuple(map(read_cell, row.split())) for row in text.split("/"))


@lru_cache(maxsize=8)  # a set is checked again at every edit, and may be large
def keep_to_bands(printed: tuple[str, ...], bands: tuple[range, ...]) -> bool:
    rows = (row.split() for text in printed for row in text.split("/"))
    distinct = set(chain.from_iterable(zip(row, range(len(bands)), strict=True) for row in rows))
    return all(cell == BLANK or read_cell(cell) in bands[column] for cell, column in distinct)


@dataclass(frozen=True)
class Card(Checked):
    """A picked card: the same in every round."""

    name: Name
    numbers: Annotated[Grid, Meta(description=tr('rows of whole numbers, such as [[4, 5], [6, "*"]]'))]

    def __post_init__(self) -> None:
        super().__post_init__()
        rows = (tuple(read_cell(cell) if isinstance(cell, str) else cell for cell in row) for row in self.numbers)
        self._settle("numbers", tuple(rows))

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(chain.from_iterable(self.numbers))

    @cached_property
    def most_copies(self) -> int:
        """How often its commonest number stands on it."""
        return max(Counter(self.picks).values())

    @cached_property
    def picks(self) -> tuple[int, ...]:
        """The numbers in reading order, without the blanks."""
        return tuple(cell for cell in self.cells if isinstance(cell, int))
