"""Picked and printed cards, and what may stand on them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Annotated

from msgspec import Meta

from .checked import Checked, GameError, Name
from .layouts import TICKET_ROW

BLANK = "*"
Cell = int | str
Grid = tuple[tuple[Cell, ...], ...]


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


@dataclass(frozen=True)
class Card(Checked):
    """A picked card: the same in every round."""

    name: Name
    numbers: Annotated[Grid, Meta(description='rows of whole numbers, such as [[4, 5], [6, "*"]]')]

    def __post_init__(self) -> None:
        super().__post_init__()
        rows = (tuple(read_cell(cell) if isinstance(cell, str) else cell for cell in row) for row in self.numbers)
        self._settle("numbers", tuple(rows))

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(chain.from_iterable(self.numbers))

    @property
    def most_copies(self) -> int:
        """How often its commonest number stands on it."""
        return max(Counter(self.picks).values())

    @property
    def picks(self) -> tuple[int, ...]:
        """The numbers in reading order, without the blanks."""
        return tuple(cell for cell in self.cells if isinstance(cell, int))


@dataclass(frozen=True)
class CardForm:
    """What a game asks of any card that it did not deal itself."""

    rows: int
    columns: int
    numbers: range
    free: frozenset[int]
    ticket: bool
    repeats: bool

    def fault(self, grid: Grid) -> str | None:
        return _fault(self, grid)

    def cell_fault(self, index: int, cell: Cell) -> str | None:
        if index in self.free:
            return None if cell == BLANK else f'this cell is free, so it holds "{BLANK}", not {cell}'
        if cell == BLANK and self.ticket:
            return None
        if isinstance(cell, str) or cell not in self.numbers:
            found = f'"{cell[:20]}"' if isinstance(cell, str) else cell
            return f"{found} is not a whole number from {self.numbers[0]} to {self.numbers[-1]}"
        return None

    @lru_cache(maxsize=8)  # noqa: B019 - a set is checked again at every edit, and may be large
    def printed_fault(self, printed: tuple[str, ...]) -> str | None:
        faults = (_fault.__wrapped__(self, text_grid(text)) for text in printed)
        return next((f"card {number}: {fault}" for number, fault in enumerate(faults, 1) if fault), None)


@lru_cache(maxsize=512)
def _fault(form: CardForm, grid: Grid) -> str | None:
    if len(grid) != form.rows or any(len(row) != form.columns for row in grid):
        return f"numbers must be {form.rows} rows of {form.columns}"
    seen: set[Cell] = set()
    for index, cell in enumerate(chain.from_iterable(grid)):
        if fault := form.cell_fault(index, cell):
            return f"{fault} (row {index // form.columns + 1}, column {index % form.columns + 1} of the card)"
        if cell in seen and cell != BLANK and not form.repeats:
            return f"{cell} is on the card twice, but a ball is drawn only once"
        seen.add(cell)
    if form.ticket and any(form.columns - row.count(BLANK) != TICKET_ROW for row in grid):
        return f'each row of a ticket holds {TICKET_ROW} numbers, with "{BLANK}" in its blanks'
    return None


def require_fit(card: Card, form: CardForm) -> None:
    if fault := form.fault(card.numbers):
        raise GameError(f'cards: "{card.name}": {fault}')
