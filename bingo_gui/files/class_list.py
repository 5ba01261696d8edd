"""Class lists: a row for each pupil, with a name and then a card's numbers, as a spreadsheet saves or copies them."""

import csv
import io
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path

from ..model.bingo import Bingo
from ..model.cards import BLANK, Card, Cell, as_grid, read_cell
from ..model.checked import GameError
from ..model.layouts import TICKET_BANDS, TICKET_ROW
from ..model.limits import MAX_FILE_BYTES, MAX_PICKED
from ..model.words import counted
from .disk import read_text

_HEADINGS = ("name", "pupil", "student", "player")
_BLANKS = ("", BLANK, "free")
Row = tuple[int, list[str]]


def with_class_file(game: Bingo, path: Path) -> Bingo:
    try:
        return with_class_list(game, read_text(path))
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def with_class_list(game: Bingo, text: str) -> Bingo:
    """The game with these pupils' cards in place of its players."""
    if len(text) > MAX_FILE_BYTES:
        raise GameError("the list is larger than the limit of 1 MB")
    rows = _pupil_rows(max((_rows(text, separator) for separator in "\t;,|"), key=_count_numbers), game)
    if len(rows) > MAX_PICKED:
        raise GameError(f"the list has {len(rows):,} rows, but the limit is {MAX_PICKED} cards")
    cards, row_of = [], dict[str, int]()
    for number, (name, *entries) in rows:
        try:
            if not name:
                raise GameError("the name is missing")
            if row_of.setdefault(name, number) != number:
                raise GameError(f"that name is in row {row_of[name]} too, and names must differ")
            cards.append(Card(name, as_grid(_cells(game, entries), game.columns)))
            if fault := game.form.fault(cards[-1].numbers):
                raise GameError(fault)
        except GameError as error:
            raise GameError(f"row {number}{f' ({name[:40]})' if name else ''}: {error}") from None
    return replace(game, cards=tuple(cards), players=len(cards))


def _rows(text: str, separator: str) -> list[Row]:
    """The rows that hold anything, numbered as a spreadsheet would, without the empty cells at their ends."""
    try:
        table = list(
            csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=separator, skipinitialspace=True)
        )
    except csv.Error as error:
        raise GameError(f"this is not a table of names and numbers: {error}") from None
    rows = []
    for number, row in enumerate(table, 1):
        cells = [" ".join(cell.split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
    return rows


def _numbers_in(cells: list[str]) -> int:
    return sum(isinstance(read_cell(cell), int) for cell in cells[1:])


def _count_numbers(rows: list[Row]) -> int:
    return sum(_numbers_in(cells) for _, cells in rows[: MAX_PICKED + 10])


def _pupil_rows(rows: list[Row], game: Bingo) -> list[Row]:
    """Without a title, a header, or empty columns at the left."""

    def is_heading(cells: list[str]) -> bool:
        return next(filter(None, cells)).lower().rstrip(":").removesuffix("s") in _HEADINGS

    first = next((i for i, (_, cells) in enumerate(rows) if _numbers_in(cells) and not is_heading(cells)), None)
    if first is None:
        wanted = counted(len(game.numbered_cells), "number")
        raise GameError(f"no row has a name and then {wanted}, in cells of their own")
    # A title can hold a number too, such as a year; it is known by the header under it.
    header = next(
        (
            i
            for i, (_, cells) in enumerate(rows[:10])
            if is_heading(cells) or (len(cells) > 2 and not _numbers_in(cells))
        ),
        None,
    )
    if header is not None and all(_numbers_in(cells) <= len(game.numbered_cells) // 2 for _, cells in rows[:header]):
        first = max(first, header + 1) if header + 1 < len(rows) else first
    margin = min(next(i for i, cell in enumerate(cells) if cell) for _, cells in rows[first:])
    return [(number, cells[margin:]) for number, cells in rows[first:]]


def _cells(game: Bingo, entries: list[str]) -> list[Cell]:
    """Free cells and blanks may be written out, or left out."""
    size, numbered = game.rows * game.columns, game.numbered_cells
    given = [BLANK if entry.lower() in _BLANKS else read_cell(entry) for entry in entries]
    picks = [cell for cell in given if cell != BLANK]
    if len(picks) != len(numbered):
        raise GameError(f"a card needs {counted(len(numbered), 'number')} after the name; this row has {len(picks)}")
    if len(picks) < len(given) <= size:
        return given + [BLANK] * (size - len(given))
    places = _ticket_places(game, picks) if game.layout == "ticket" else numbered
    by_place = dict(zip(places, picks, strict=True))
    return [by_place.get(cell, BLANK) for cell in range(size)]


def _ticket_places(game: Bingo, picks: list[Cell]) -> tuple[int, ...]:
    """Each number in its own column, if that keeps their order."""
    starts = [band.start for band in TICKET_BANDS[1:]]
    columns = [bisect_right(starts, pick) if isinstance(pick, int) else 0 for pick in picks]
    places = [index // TICKET_ROW * game.columns + column for index, column in enumerate(columns)]
    return tuple(places) if places == sorted(set(places)) else game.numbered_cells
