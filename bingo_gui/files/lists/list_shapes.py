"""Class lists that are not yet a row for each pupil: typed lines, blocks of rows, and names across the top."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...model.bingo import Bingo
from .card_cells import LONGEST_CARD, is_entry, read_entry, unpacked
from .cell_kinds import is_figure, is_heading, is_words
from .list_header import hides_a_card, is_mostly_a_card
from .sheets import Row, Sheet, width_of
from .typed_card import split_typed_card

_MOST_ROWS_ACROSS = 1_000
_CELL_LABEL = re.compile(
    r"(cell|number|square|box|pick|row|casilla|celda|número|fila|feld|zahl|zeile|\w) ?\d+(\W?\w+ ?\d+)?", re.IGNORECASE
)
_NAME_LABEL = re.compile(r"^name:? |:$", re.IGNORECASE)


def typed_rows(game: Bingo, sheet: Sheet) -> list[Row]:
    """Each line as "Amira 7 7 6 8 …", whether in a text or in a sheet's only column."""
    if sheet.text:
        lines = [(number, line) for number, line in enumerate(sheet.text.splitlines(), 1) if line.strip(" \t,")]
    else:
        lines = [(row.number, row.filled[0]) for row in sheet.rows if len(row.filled) == 1]
    if len(lines) != len(sheet.rows) or any(len(line) > LONGEST_CARD for _, line in lines):
        return []
    rows = []
    for number, line in lines:
        place, dot, rest = line.strip().replace(") ", ". ", 1).partition(". ")
        name, entries = split_typed_card(game, (rest if dot and place.isdecimal() else line).strip().strip('"'))
        rows.append(Row(number, (name.rstrip(" -–="), *entries)))
    return [row for row in rows if row.filled]


def row_for_each_pupil(game: Bingo, rows: Sequence[Row]) -> list[Row]:
    """A row for each pupil, put together from blocks or pairs of rows. Empty if the rows have no such shape."""
    if len(rows) > 2 and all(len(row.cells) > len(game.numbered_cells) for row in rows[-3:]):
        return []
    return _from_numbered_blocks(game, rows) or _from_pairs(game, rows) or _from_blocks(game, rows)


def _from_numbered_blocks(game: Bingo, rows: Sequence[Row]) -> list[Row]:
    """A card's rows have its serial number beside them, in the first column or the last: on each, or on its first."""
    body = [row for row in rows if 2 * sum(_is_number(game, cell) for cell in row.filled) > len(row.filled)]
    if game.rows == 1 or not body or len(body) % game.rows or width_of(body) != game.columns + 1:
        return []
    blocks = [body[first : first + game.rows] for first in range(0, len(body), game.rows)]
    for side, start in (0, 1), (game.columns, 0):
        if all(block[0][side] and {row[side] for row in block[1:]} <= {"", block[0][side]} for block in blocks):
            cells = range(start, start + game.columns)
            return [Row(each[0].number, (each[0][side], *(row[at] for row in each for at in cells))) for each in blocks]
    return []


def _without_side_labels(rows: Sequence[Row]) -> Sequence[Row]:
    """Where "Cell 1", "Cell 2" … go down the side."""
    if not all(_CELL_LABEL.fullmatch(row[0]) for row in rows[1:]) or any(len(row.cells) < 2 for row in rows):
        return rows
    return [Row(row.number, row.cells[1:]) for row in rows]


def _from_pairs(game: Bingo, rows: Sequence[Row]) -> list[Row]:
    """Each whole card is on the line below its name."""
    parts = [_name_and_strip(game, row) for row in rows]
    cards = [place for place, (_, strip) in enumerate(parts) if strip]
    for place in cards:
        if not place or parts[place][0] or parts[place - 1][1] or not is_mostly_a_card(game, rows[place]):
            return []
    if len(cards) < 2:  # a lone card may as well stand under a header
        return []
    below = {place - 1: parts[place][1] for place in cards}
    names = [(place, name) for place, (name, strip) in enumerate(parts) if name and not strip]
    return [Row(rows[place].number, (name, *below.get(place, ()))) for place, name in names]


def _is_number(game: Bingo, text: str) -> bool:
    return is_entry(read_entry(game, text)) or is_figure(text)


def from_names_across(game: Bingo, rows: Sequence[Row]) -> list[Row]:
    """Under each name stands a column of numbers, or a block. Empty unless the rows can be read so."""
    if len(rows) > _MOST_ROWS_ACROSS:
        return []
    wanted, rows = len(game.numbered_cells), _without_side_labels(rows)
    runs = [(numeric, list(run)) for numeric, run in groupby(rows, lambda row: _is_all_numbers(game, row))]
    bands = [(runs[place - 1][1][-1], run) for place, (numeric, run) in enumerate(runs) if numeric and place]
    if not bands or len(bands[0][0].filled) < 2 or runs[0][0]:
        return []
    pupils = []
    for heading, band in bands:
        names = heading.filled
        is_header = len(names) >= wanted and (any(map(is_heading, names)) or all(map(_CELL_LABEL.fullmatch, names[1:])))
        if is_header or not all(len(name) > 1 and is_words(name) for name in names):
            return []
        across = {wanted: 1, game.rows * game.columns: 1, game.rows: game.columns}.get(len(band), 0)
        if wanted == 1 or any(len(row.filled) != across * len(names) for row in band) or across == wanted:
            return []
        for place, name in enumerate(names):
            entries = [cell for row in band for cell in row.filled[place * across : (place + 1) * across]]
            pupils.append((name, *entries))
    return [Row(number, cells) for number, cells in enumerate(pupils, 1)]


def _is_all_numbers(game: Bingo, row: Row) -> bool:
    return all(_is_number(game, cell) for cell in row.filled)


def _from_blocks(game: Bingo, rows: Sequence[Row]) -> list[Row]:
    """A card's rows stand under its name, or beside it."""
    parts = [_name_and_strip(game, row) for row in rows]
    strips = [(name, strip) for name, strip in parts if strip]
    bare = sum(not name and len([*filter(None, strip)]) <= game.columns for name, strip in strips)
    packed = any(hides_a_card(game, cell) for row in rows for cell in row.filled)
    if game.rows == 1 or packed or not bare or 2 * bare < len(strips):
        return []
    margin = min(next(place for place, cell in enumerate(strip) if cell) for _, strip in strips)
    pupils = []
    for number, name, block in _blocks(game, rows, parts):
        lines = [strip[margin:] for strip in block]
        in_place = all(len(line) <= game.columns for line in lines)
        lines = [line + [""] * (game.columns - len(line)) if in_place else [*filter(None, line)] for line in lines]
        pupils.append(Row(number, (name, *(cell for line in lines for cell in line))))
    return [row for row in pupils if row.filled]


def _blocks(
    game: Bingo, rows: Sequence[Row], parts: Sequence[tuple[str, list[str]]]
) -> Iterator[tuple[int, str, list[list[str]]]]:
    number, name, block = rows[0].number, "", list[list[str]]()
    for row, (words, strip) in zip(rows, parts, strict=True):
        if words.replace(" ", "").upper() == "BINGO":
            continue
        if words or len(block) == game.rows:
            yield number, name, block
            number, name, block = row.number, words, []
        if strip:
            block.append(strip)
    yield number, name, block


def _name_and_strip(game: Bingo, row: Row) -> tuple[str, list[str]]:
    """The words that lead a row, and its cells with those words blanked."""
    cells = list(row.cells)
    if len(row.filled) == 1 and (pieces := unpacked(game, cells[-1])) and all(_is_number(game, p) for p in pieces):
        return ("", pieces) if len(pieces) > 1 or game.columns == 1 else (cells[-1], [])
    first = next((place for place, cell in enumerate(cells) if _is_number(game, cell)), len(cells))
    name = _NAME_LABEL.sub("", " ".join(filter(None, cells[:first])))
    return name, [""] * first + cells[first:] if first < len(cells) else []
