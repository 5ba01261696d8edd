"""What may stand on a card that the game did not deal itself."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from ..devices.device import Device
from ..language import tr
from ..limits import MAX_NUMBER
from .card import BLANK, Cell, Grid, as_grid, read_cell, text_grid
from .layouts.ticket_dealing import TICKET_ROW


@dataclass(frozen=True)
class CardForm:
    rows: int
    columns: int
    device: Device
    free: frozenset[int]
    ticket: bool

    @cached_property
    def possible(self) -> frozenset[int]:
        return frozenset(self.device.numbers)

    def read(self, text: str) -> Cell:
        """What someone means who types this in a cell: a label's number, a number, or a free cell."""
        if (face := self.device.face_labelled(text)) is not None:
            return self.device.numbers[face]
        # Translators: printed in the free cell of a card. Keep it short.
        if text.strip().lower() in ("free", "libre", "frei", tr("FREE").lower()):
            return BLANK
        cell = read_cell(text)
        # Where the labels are figures themselves, any other figure is a slip, not a place in the list.
        return f"“{cell}”" if isinstance(cell, int) and self.device.labels_are_other_numbers else cell

    def fault(self, grid: Grid) -> str | None:
        return _fault(self, grid)

    def cell_fault(self, index: int, cell: Cell) -> str | None:
        """Why this cannot stand in the cell. Any cell may be free, and dice allow a number that cannot come up."""
        device = self.device
        if index in self.free:
            if cell == BLANK:
                return None
            return tr('this cell is free, so it holds "{blank}", not {cell}', blank=BLANK, cell=cell)
        if cell == BLANK or (isinstance(cell, int) and (device.has(cell) or (device.dice and 0 <= cell <= MAX_NUMBER))):
            return None
        if isinstance(cell, str) and device.has_words:
            return tr('"{cell}" is not in the list of words', cell=cell.strip("“”")[:40])
        found = f'"{cell[:20]}"' if isinstance(cell, str) else cell
        lowest, highest = (0, MAX_NUMBER) if device.dice else (device.numbers[0], device.numbers[-1])
        return tr(
            "{found} is not a whole number from {lowest} to {highest}", found=found, lowest=lowest, highest=highest
        )

    @lru_cache(maxsize=8)  # noqa: B019 - a set is checked again at every edit, and may be large
    def printed_fault(self, printed: tuple[str, ...]) -> str | None:
        """The first fault in a printed set. Its cards were dealt, so they have none of a picked card's liberties."""
        for number, grid in enumerate(map(text_grid, printed), 1):
            if fault := _fault.__wrapped__(self, grid) or self.undealt_cell(grid):
                return tr("card {number}: {fault}", number=number, fault=fault)
        return None

    def undealt_cell(self, grid: Grid) -> str | None:
        if _is_plain(self, cells := [*chain.from_iterable(grid)]):
            return None
        for index, cell in enumerate(cells):
            if isinstance(cell, int) and not self.device.has(cell):
                return tr("{cell} cannot come up", cell=cell)
            if cell == BLANK and index not in self.free and not self.ticket:
                return tr('"{blank}" stands in a cell that is not free', blank=BLANK)
        return None


@lru_cache(maxsize=512)
def _fault(form: CardForm, grid: Grid) -> str | None:
    if len(grid) != form.rows or any(len(row) != form.columns for row in grid):
        return tr("numbers must be {rows} rows of {columns}", rows=form.rows, columns=form.columns)
    if _is_plain(form, [*chain.from_iterable(grid)]):
        return None
    device, copies = form.device, Counter[Cell]()
    for index, cell in enumerate(chain.from_iterable(grid)):
        if fault := form.cell_fault(index, cell):
            return tr(
                "{fault} (row {row}, column {column} of the card)",
                fault=fault,
                row=index // form.columns + 1,
                column=index % form.columns + 1,
            )
        copies[cell] += 1
        if isinstance(cell, int) and copies[cell] > 1 and not device.can_give(cell, copies[cell]) and device.has(cell):
            if not device.several_balls:
                return tr("{number} is on the card twice, but a ball is drawn only once", number=device.label_of(cell))
            return tr(
                "{number} is on the card {times} times, but the bag has {balls}",
                number=device.label_of(cell),
                times=copies[cell],
                balls=copies[cell] - 1,
            )
    if form.ticket and any(form.columns - row.count(BLANK) != TICKET_ROW for row in grid):
        return tr(
            'each row of a ticket holds {ticket_row} numbers, with "{blank}" in its blanks',
            ticket_row=TICKET_ROW,
            blank=BLANK,
        )
    return None


def _is_plain(form: CardForm, cells: list[Cell]) -> bool:
    """A quick test that nearly every card passes: different numbers that can come up, round the game's free cells."""
    numbers = set(cells) - {BLANK}
    wanted = form.rows * TICKET_ROW if form.ticket else len(cells) - len(form.free)
    if len(numbers) != wanted or not numbers.issubset(form.possible):
        return False
    if form.ticket:
        return all(row.count(BLANK) == form.columns - TICKET_ROW for row in as_grid(cells, form.columns))
    return all(cells[index] == BLANK for index in form.free)
