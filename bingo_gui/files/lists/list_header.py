"""Where the pupils of a class list begin."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...model.bingo import Bingo
from .card_cells import count_numbers, read_entry, unpacked
from .cell_kinds import counts_up, heads_bookkeeping, heads_names, is_heading, is_words, plain_number
from .sheets import Row

_MEANT_AS_A_NUMBER = re.compile(r"['+.-]?\d(?!\d*(st|nd|rd|th)\b)|\W+$")  # 4.5, 1O and ?, but not 1st or Cell 1


def find_header(game: Bingo, rows: Sequence[Row]) -> tuple[Row | None, int]:
    """The header, and how many rows stand above the pupils. A row in doubt is a pupil, to be read or refused."""
    top = list(takewhile(lambda row: _is_named_header(game, row) or not is_mostly_a_card(game, row), rows))
    headings = [row for row in top if _is_named_header(game, row)]
    labels = [row for row in top if _is_labels(game, row)]
    questions = [row for row in top if _is_questions(game, row)]
    if header := next(iter(headings[-1:] + labels + questions), None):
        above = rows.index(header) + 1
        return header, above + _is_second_line(game, header, rows[above : above + 2])
    if len(top) + 1 < len(rows) and _is_bare_count(game, rows[len(top)], rows[len(top) + 1]):
        return rows[len(top)], len(top) + 1
    return None, len(list(takewhile(lambda row: _is_title(game, row), top)))


def is_mostly_a_card(game: Bingo, row: Row) -> bool:
    wanted = len(game.numbered_cells)
    entries = row.filled[1:] if is_words(row.filled[0]) else row.filled
    pieces = (piece for cell in entries if not is_words(cell) for piece in unpacked(game, cell))
    most = max(count_numbers(game, entries), count_numbers(game, pieces))
    return most > wanted / 2 or any(hides_a_card(game, cell) for cell in row.filled)


def hides_a_card(game: Bingo, text: str) -> bool:
    """Whether one cell holds a whole card, as when a row has the wrong separator or an open quotation mark."""
    least = max(len(game.numbered_cells), 3)
    return len(text) > least and count_numbers(game, unpacked(game, text[: 50 * least])) >= least


def counts_the_cells(game: Bingo, row: Row) -> bool:
    """Whether its numbers are 1, 2, 3 …, as a header's might be."""
    figures = [cell for cell in map(plain_number, row.filled) if cell[0].isdecimal()]
    sizes = len(game.numbered_cells), game.rows * game.columns
    return len(figures) in sizes and counts_up(["0", *figures])


def _is_named_header(game: Bingo, row: Row) -> bool:
    if is_heading(row.filled[0]):
        return True
    if counts_the_cells(game, row):
        leading = list(takewhile(is_words, row.filled)) or row.filled[:2]
        return any(heads_names(cell) or heads_bookkeeping(cell) for cell in leading)
    return any(map(is_heading, row.filled)) and not is_mostly_a_card(game, row)


def _is_second_line(game: Bingo, header: Row, next_two: Sequence[Row]) -> bool:
    """Labels under a heading that spans the card, with nothing over the names."""
    if len(next_two) < 2 or len(header.filled) > len(game.numbered_cells):
        return False
    row, below = next_two
    return _is_bare_count(game, row, below) or bool(below[0] and not row[0] and _is_labels(game, row))


def _is_bare_count(game: Bingo, row: Row, below: Row) -> bool:
    """1, 2, 3 … with nothing over the names."""
    start = row.cells.index(row.filled[0])
    return counts_the_cells(game, row) and not is_words(row[start]) and any(map(is_words, below.cells[:start]))


def _is_labels(game: Bingo, row: Row) -> bool:
    if len(row.filled) < max(len(game.numbered_cells), 2):
        return False
    return not any(_MEANT_AS_A_NUMBER.match(str(read_entry(game, cell))) for cell in row.filled[1:])


def _is_questions(game: Bingo, row: Row) -> bool:
    """Whether the row is all words, with a known heading among them, as an online form heads its columns."""
    known = any(heads_names(cell) or heads_bookkeeping(cell) for cell in row.filled)
    return known and len(row.filled) > 1 and all(map(is_words, row.filled)) and not count_numbers(game, row.filled)


def _is_title(game: Bingo, row: Row) -> bool:
    short = len(row.filled) <= len(game.numbered_cells)
    return short and not count_numbers(game, row.filled[1:]) and not hides_a_card(game, " ".join(row.filled))
