"""What each column of a class list is for, by what it holds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import islice

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Grid, as_grid, read_cell
from ...model.checked import GameError
from .card_cells import card_cells, count_numbers, is_entry, read_entry, unpacked
from .cell_kinds import counts_up, heads_bookkeeping, is_figure, is_heading, is_time, is_total, mostly, plain_number
from .list_header import is_mostly_a_card
from .name_columns import headed_names, likely_names
from .reading import Role, roles_of
from .sheets import Row, width_of

_SAMPLE = 60  # rows are enough to know a column by
_MOST_SPARE = 3  # more columns of numbers than this beside a card, and the list is for another game


class ListColumns:
    def __init__(self, game: Bingo, header: Row, pupils: Sequence[Row]) -> None:
        self._game = game
        self._read = cache(lambda text: read_entry(game, text) if text else "")
        self._header = header
        self._wanted = len(game.numbered_cells)
        self._width = width_of([header, *pupils])
        full = (row for row in pupils if is_mostly_a_card(game, row) and not is_total(row.filled[0]))
        self._rows = [*islice(full, _SAMPLE)] or pupils[:_SAMPLE]
        self._used = [column for column in range(self._width) if any(self._cells(column))]
        self._packed = {column for column in self._used if mostly(self._is_packed, self._cells(column))}
        self._numeric = [c for c in self._used if c in self._packed or mostly(self._is_number, self._cells(c))]

    def entries(self, row: Row, columns: Sequence[int]) -> list[str]:
        entries = list[str]()
        for column in columns:
            entries += unpacked(self._game, row[column]) if column in self._packed else [row[column]]
        while entries and not entries[-1]:
            entries.pop()
        return entries

    def grid(self, row: Row, columns: Sequence[int], *, down: bool = False) -> Grid:
        """With `down`, the row lists the card column by column."""
        game = self._game
        given = [*map(self._read, self.entries(row, columns))]
        cells = range(game.rows * game.columns) if len(given) == game.rows * game.columns else game.numbered_cells
        if down and len(given) == len(cells):
            by_cell = dict(zip(sorted(cells, key=lambda cell: cell % game.columns), given, strict=True))
            given = [by_cell[cell] for cell in cells]
        grid = as_grid(card_cells(game, given), game.columns)
        if fault := game.form.fault(grid):
            raise GameError(fault)
        return grid

    def by_headed_cells(self, columns: list[int]) -> list[int]:
        """In reading order, if each heading names a cell, as "G2" and "Row 2 column 4" do. Otherwise empty."""
        cells = {}
        for column in columns:
            if found := re.fullmatch(r"([BINGO])\W?(\d\d?)", heading := self._header[column].upper()):
                cells[int(found[2]), "BINGO".index(found[1])] = column
            elif found := re.fullmatch(r"R(?:OW)?\W?(\d\d?)\W*C(?:OL|OLUMN)?\W?(\d\d?)", heading):
                cells[int(found[1]), int(found[2])] = column
        is_grid = len({row for row, _ in cells}) == self._game.rows and len(cells) == len(columns)
        return [cells[cell] for cell in sorted(cells)] if is_grid else []

    def in_headed_order(self, columns: list[int]) -> list[int]:
        """Sorted by headings such as "Cell 2" and "Cell 1", if each column has one."""
        found = [re.fullmatch(r"(\D+)(\d{1,3})(\D*)", self._header[column]) for column in columns]
        places = {int(each[2]): column for each, column in zip(found, columns, strict=True) if each}
        alike = len({(each[1], each[3]) for each in found if each}) == 1
        numbered = sorted(places) == list(range(1, len(columns) + 1))
        return [places[place] for place in sorted(places)] if alike and numbered else columns

    def likely_roles(self) -> list[tuple[Role, ...]]:
        """One way to read the columns, or several if nothing tells them apart."""
        numeric = self._without_bookkeeping(self._numeric)
        names = self._names(numeric)
        before = [column for column in numeric if names and column < names[0]]
        after = [column for column in numeric if column not in before and column not in names]
        cards = after if len(after) >= len(before) or self._fits(self._spread(after, names)) else before
        if self._fits(spread := self._spread(cards, names)):
            return [roles_of(self._width, names, spread)]
        if ways := self._without_spares(cards):
            return [roles_of(self._width, names, way) for way in ways]
        if len(cards) < self._wanted and not self._packed:  # a slip, such as 1O, has made a column look like words
            spread = list(range(names[-1] + 1 if names and cards is after else 0, self._width))
        return [roles_of(self._width, names, spread)]

    def _names(self, numeric: list[int]) -> list[int]:
        header, rows = self._header, self._rows
        others = [column for column in self._used if column not in self._numeric]
        if names := headed_names(header, rows, others):
            return names
        # A register number may stand before the name, so the card begins where the longest run of numbers does.
        start = next((c for c in numeric if c in self._packed or c + 1 not in others), self._width)
        if names := likely_names(header, rows, [column for column in others if column < start]):
            return names
        if names := [column for column in self._used[:1] if is_heading(header[column])]:
            return names
        leading = [column for column in self._used if not mostly(is_time, self._cells(column))][:1]
        rest = [column for column in numeric if column not in leading]
        if leading and leading[0] not in numeric:
            return leading
        if leading and rest and not self._is_whole_card(numeric) and self._has_number_to_spare(leading, rest):
            return leading
        return likely_names(header, rows, [column for column in others if all(self._cells(column))])

    def _has_number_to_spare(self, leading: list[int], rest: list[int]) -> bool:
        if self._fits(self._spread(rest, leading)):
            return True
        return not self._fits(self._spread(leading + rest, [])) and bool(self._without_spares(rest))

    def _is_whole_card(self, columns: list[int]) -> bool:
        """With the game's free cells in their places, the first column is no name."""
        game = self._game
        whole = range(columns[0], columns[-1] + 1)
        if not game.free_cells or len(whole) != game.rows * game.columns:
            return False
        return all(
            read_entry(game, row[whole[cell]] or BLANK) == BLANK for row in self._rows for cell in game.free_cells
        )

    def _spread(self, columns: list[int], names: list[int]) -> list[int]:
        """With the empty columns among them, and those that may be a card's leading blanks."""
        if not columns:
            return []
        start = columns[0]
        while start and start - 1 not in self._used and names and names[0] < start:
            start -= 1
        wanted = set(columns)
        used = set(self._used)
        return [column for column in range(start, columns[-1] + 1) if column in wanted or column not in used]

    def _without_bookkeeping(self, columns: list[int]) -> list[int]:
        headings = [self._header[column] for column in columns]
        kept = [
            c
            for c, text in zip(columns, headings, strict=True)
            if not heads_bookkeeping(text) or headings.count(text) > 1
        ]
        heads_them_all = bool(columns) and len(self._header.cells) > columns[-1]
        return (kept or columns[-1:]) if heads_them_all else columns

    def _without_spares(self, columns: list[int]) -> list[list[int]]:
        """The ways to find a card among too many columns of numbers."""
        packed = [column for column in columns if column in self._packed]
        series = defaultdict(list)  # Cell 1, Cell 2 …
        for column in columns:
            if self._header[column]:
                series[re.sub(r"\d+", "0", self._header[column])].append(column)
        sizes = self._wanted, self._game.rows * self._game.columns
        telling = [[column] for column in packed] + [packed] + [each for each in series.values() if len(each) in sizes]
        if ways := [list(way) for way in dict.fromkeys(map(tuple, telling)) if self._fits(way)]:
            return ways
        if not 0 < len(columns) - self._wanted <= _MOST_SPARE + len(self._game.free_cells):
            return []
        rest = [column for column in columns if not self._is_spare(column, columns)]
        if self._fits(rest):
            return [rest]
        runs = (rest[start : start + size] for size in set(sizes) for start in range(len(rest) - size + 1))
        ways = [run for run in runs if self._fits(run)]
        return ways if len(ways) > 1 else []

    def _is_spare(self, column: int, columns: list[int]) -> bool:
        """A register number, a total, or anything else that no card could hold."""
        cells = self._cells(column)
        if column == columns[0] and counts_up(cells):
            return True
        if all(self._is_sum(row, column, columns) for row in self._rows):
            return True
        return len(cells) > 1 and all(self._game.form.cell_fault(-1, read_entry(self._game, cell)) for cell in cells)

    def _is_sum(self, row: Row, column: int, columns: list[int]) -> bool:
        values = [read_cell(plain_number(row[other])) for other in columns if other != column]
        return read_cell(plain_number(row[column])) == sum(value for value in values if isinstance(value, int))

    def _fits(self, columns: Sequence[int]) -> bool:
        """Whether they give a card in half the rows or more."""
        cards = 0
        for row in self._rows:
            with suppress(GameError):
                cards += bool(self.grid(row, columns))
        return 2 * cards >= len(self._rows)

    def _cells(self, column: int) -> list[str]:
        return [row[column] for row in self._rows]

    def _is_number(self, text: str) -> bool:
        return is_entry(read_entry(self._game, text)) or is_figure(text)

    def _is_packed(self, text: str) -> bool:
        pieces = unpacked(self._game, text)
        is_decimal = self._wanted > 2 and bool(re.fullmatch(r"\d+,\d+", text))
        return not is_decimal and 2 * count_numbers(self._game, pieces) > max(len(pieces), 2)
