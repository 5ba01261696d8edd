"""Class lists: a row for each pupil, with a name and then a card's numbers, as a spreadsheet saves or copies them."""

import csv
import io
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ..model.bingo import Bingo
from ..model.cards import BLANK, Card, Cell, as_grid, read_cell
from ..model.checked import GameError
from ..model.layouts import TICKET_BANDS, TICKET_ROW
from ..model.limits import MAX_LIST_BYTES, MAX_NUMBER, MAX_PICKED
from ..model.words import counted
from .disk import decoded, read_bytes

_HEADING = re.compile(
    r"(((first|full|pupil|student|player)(['’]?s)?[ _]?)?name|pupil|student|player)s?:?", re.IGNORECASE
)
_MEANT_AS_A_NUMBER = re.compile(r"['+.-]?\d(?!\d*(st|nd|rd|th)\b)|\W+$")  # 4.5, 1O and ?, but not 1st or Cell 1
_HINT = '. If this row is a header, begin it with "Name"; if it is a title, delete it'
Row = tuple[int, list[str]]


def with_class_file(game: Bingo, path: Path) -> Bingo:
    try:
        return with_class_list(game, decoded(read_bytes(path, MAX_LIST_BYTES)))
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def with_class_list(game: Bingo, text: str) -> Bingo:
    """The game with these pupils' cards in place of its players."""
    if len(text) > MAX_LIST_BYTES:
        raise GameError("the list is larger than the limit of 5 MB")
    wanted = len(game.numbered_cells)
    tables = (_words_as_numbers(game, _rows(text, separator)) for separator in "\t;,|")
    rows = _pupil_rows(max(tables, key=_fit), wanted)
    if not rows:
        raise GameError(f"no row has a name and then {counted(wanted, 'number')}, in cells of their own")
    if len(rows) > MAX_PICKED:
        raise GameError(f"the list has {len(rows):,} rows, but the limit is {MAX_PICKED} cards")
    cards, row_of = list[Card](), dict[str, int]()
    for number, (name, *entries) in rows:
        try:
            cards.append(_card(game, name, entries))
            if row_of.setdefault(name, number) != number:
                raise GameError(f"that name is in row {row_of[name]} too, and names must differ")
        except GameError as error:
            hint = _HINT if number == 1 and len(_numbers(entries)) < wanted / 2 else ""
            raise GameError(f"row {number}{f' ({name[:40]})' if name else ''}: {error}{hint}") from None
    return replace(game, cards=tuple(cards), players=len(cards))


def _card(game: Bingo, name: str, entries: list[str]) -> Card:
    if not name:
        raise GameError("the name is missing")
    if _is_heading(name):
        raise GameError("a header belongs above the pupils; move this row there, or change the name")
    if _hides_a_card(name, len(game.numbered_cells)):
        raise GameError("the name and each number need a cell of their own; check the separators and quotation marks")
    given = [BLANK if entry.lower() == "free" else read_cell(entry) for entry in entries]
    card = Card(name, as_grid(card_cells(game, given), game.columns))
    if fault := game.form.fault(card.numbers):
        raise GameError(fault)
    return card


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


def _words_as_numbers(game: Bingo, rows: list[Row]) -> list[Row]:
    if not game.labels:
        return rows
    return [(number, [cells[0], *(str(game.form.read(cell)) for cell in cells[1:])]) for number, cells in rows]


def _fit(rows: list[Row]) -> tuple[int, int]:
    """The right separator gives the most numbers, or else the most cells."""
    sample = [cells for _, cells in rows[: MAX_PICKED + 10]]
    return sum(len(_numbers(cells[1:])) for cells in sample), sum(map(len, sample))


def _numbers(cells: Iterable[str]) -> list[int]:
    """Those that could stand on a card, as a year could not."""
    return [cell for cell in map(read_cell, cells) if isinstance(cell, int) and cell <= MAX_NUMBER]


def _pupil_rows(rows: list[Row], wanted: int) -> list[Row]:
    """Without the title, the header, and empty columns at the left. A row in doubt is kept, to be read or refused."""
    filled = [list(filter(None, cells)) for _, cells in rows]
    top = list(takewhile(lambda cells: _is_heading(cells[0]) or not _is_mostly_a_card(cells, wanted), filled))
    headings = [index for index, cells in enumerate(top) if _is_heading(cells[0])]
    labels = [index for index, cells in enumerate(top) if _is_labels(cells, wanted)]
    if headings or labels:
        pupils = rows[(headings[-1] if headings else labels[0]) + 1 :]
    else:
        pupils = rows[len(list(takewhile(lambda cells: _is_title(cells, wanted), top))) :]
    margin = min((next(i for i, cell in enumerate(cells) if cell) for _, cells in pupils), default=0)
    return [(number, cells[margin:]) for number, cells in pupils]


def _is_heading(cell: str) -> bool:
    return bool(_HEADING.fullmatch(cell))


def _is_mostly_a_card(cells: list[str], wanted: int) -> bool:
    return len(_numbers(cells[1:])) > wanted / 2 or _hides_a_card(cells[0], wanted)


def _hides_a_card(text: str, wanted: int) -> bool:
    """As when a row has the wrong separator, or a quotation mark is left open."""
    return len(_numbers(re.split(r"[\s,;|]+", text))) >= max(wanted, 3)


def _is_title(cells: list[str], wanted: int) -> bool:
    return len(cells) <= wanted and not _numbers(cells[1:]) and not _hides_a_card(" ".join(cells), wanted)


def _is_labels(cells: list[str], wanted: int) -> bool:
    return len(cells) >= max(wanted, 2) and not any(map(_MEANT_AS_A_NUMBER.match, cells[1:]))


def card_cells(game: Bingo, given: list[Cell]) -> list[Cell]:
    """The game's free cells and blanks may be written out, empty or left out. A card's own must be written."""
    size, numbered = game.rows * game.columns, game.numbered_cells
    in_place = [BLANK if cell == "" else cell for cell in given]
    picks = [cell for cell in given if cell != ""]
    if game.card_layout.has_blanks or len(picks) != len(numbered):
        if len(given) == size and all(cell != "" or index in game.free_cells for index, cell in enumerate(given)):
            return in_place
        picks = [cell for cell in picks if cell != BLANK]
    if len(picks) != len(numbered):
        raise GameError(f"a card needs {counted(len(numbered), 'number')} after the name; this row has {len(picks)}")
    if len(picks) < len(given) <= size and len(given) - in_place.count(BLANK) == len(picks):
        return in_place + [BLANK] * (size - len(given))
    places = _ticket_places(game, picks) if game.layout == "ticket" else numbered
    by_place = dict(zip(places, picks, strict=True))
    return [by_place.get(cell, BLANK) for cell in range(size)]


def _ticket_places(game: Bingo, picks: list[Cell]) -> tuple[int, ...]:
    """Each number in its own column, if that keeps their order."""
    starts = [band.start for band in TICKET_BANDS[1:]]
    columns = [bisect_right(starts, pick) if isinstance(pick, int) else 0 for pick in picks]
    places = [index // TICKET_ROW * game.columns + column for index, column in enumerate(columns)]
    return tuple(places) if places == sorted(set(places)) else game.numbered_cells
