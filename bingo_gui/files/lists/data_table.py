"""Guesses, lengths and own finishes, from a table."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

from ...model.cards.card import read_cell
from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_PICKED
from ...model.words import shortened
from .cell_kinds import (
    counts_up,
    extremes_among,
    heads_bookkeeping,
    heads_frequencies,
    heads_names,
    is_figure,
    is_no_answer,
    is_total,
    is_words,
    mostly,
    plain_number,
)
from .name_columns import headed_names, likely_names, name_in
from .reading import Choices, Line, Question, Reading, Role, columns_with, read_one_sheet, roles_of
from .sheets import Row, Sheet, Source, read_sheets, width_of
from .workbook import column_letters

Column = tuple[int, ...]
_THOUSANDS = re.compile(r"\d{1,3}[,.' ]\d{3}")
_SEVERAL = re.compile(r"\d+\+?([,;]? \d+\+?)+")
_WITH_UNIT = re.compile(
    r"(\d+) ?(roll|draw|call|toss|spin|throw|flip|turn|go|ball|tirada|turno|bola|lanzamiento|giro"
    r"|w[uü]rf|z[uü]g|ziehung|drehung)(e?s?|en)",
    re.IGNORECASE,
)
_GAME = re.compile(r"(game|round|partida|juego|ronda|spiel|runde) ?\d", re.IGNORECASE)
_MOST_ANSWERS = 5
_ROLES: tuple[Role, ...] = "name", "numbers", "times", "left out"


def data_reader(source: Source, *, finishes: bool = False) -> Callable[[Choices], Reading[Column]]:
    """The values come a column at a time. Among `finishes` they come a game at a time, and 20+ is read as -20."""
    return partial(read_one_sheet, read_sheets(source, _is_value), read=partial(_read, finishes=finishes))


def read_value(text: str, *, finishes: bool = False) -> int:
    if finishes and text.endswith("+"):
        return -read_value(text[:-1])
    if _THOUSANDS.fullmatch(text):
        raise GameError(
            tr(
                '"{text}" can be read in two ways; for thousands, write {digits}',
                text=text,
                digits=re.sub("[^0-9]", "", text),
            )
        )
    value = read_cell(plain_number(text))
    if isinstance(value, str) or not 1 <= value <= MAX_DRAWS:
        raise GameError(tr('"{text}" is not a whole number from 1 to {most}', text=text[:20], most=MAX_DRAWS))
    return value


def _entries(text: str) -> list[str]:
    if found := _WITH_UNIT.fullmatch(text):
        return [found[1]]
    return re.split("[,;]? ", text) if _SEVERAL.fullmatch(text) and not _THOUSANDS.fullmatch(text) else [text]


def _is_value(text: str) -> bool:
    return is_figure(_entries(text)[0].removesuffix("+")) or bool(_THOUSANDS.fullmatch(text))


def _read(sheet: Sheet, choices: Choices, *, finishes: bool) -> Reading[Column]:
    is_across = any(heads_frequencies(row[0]) and len(row.filled) > 2 for row in sheet.rows[1:4])
    rows = sheet.turned.rows if is_across and len(sheet.rows) < 5 else sheet.rows
    above = _rows_above(rows)
    header = rows[above - 1] if above and len(rows[above - 1].cells) >= width_of(rows[above:][:1]) else Row(0, ())
    pupils = [row for row in rows[above:] if not _is_total(row) and any(map(_is_value, row.cells))]
    width = width_of(rows)
    names = headed_names(header, pupils, range(width)) or likely_names(header, pupils, range(width))
    numbers = _value_columns(header, pupils, names)
    one_list = len(pupils) == 1 and not names and not header.cells
    frequencies, is_sure = _as_frequencies(header, pupils, width)
    roles = choices.roles or frequencies or roles_of(width, names, numbers)
    question = None
    if not choices.roles and frequencies and not is_sure:
        question = _whether_frequencies(choices, frequencies)
    elif not (choices.roles or frequencies or one_list) and len(numbers) > 1:
        question = _which_column(header, choices, width, names, numbers)
    names, numbers, times = (columns_with(role, roles) for role in ("name", "numbers", "times"))
    extremes = _extremes(pupils, numbers)
    lines = []
    found = defaultdict[int, list[int]](list)
    by_row = finishes and (not (names or header.cells) or all(_GAME.match(row.filled[0]) for row in pupils))
    by_row = by_row and len(numbers) > 1
    for place, row in enumerate(rows):
        name = name_in(row, header, names)
        wanted = choices.rows.get(row.number)
        answered = [column for column in numbers if not is_no_answer(row[column])]
        if wanted is False:
            lines.append(Line(row, "left out", name, tr("dropped")))
        elif not wanted and (place < above or row.cells == header.cells):
            lines.append(Line(row, "header", remark=tr("header") if place + 1 >= above else tr("title")))
        elif not wanted and _is_total(row):
            lines.append(Line(row, "left out", name, tr("it is a total, so it is left out")))
        elif not wanted and row in extremes:
            lines.append(
                Line(row, "left out", name, tr("it is the least or greatest of those above, so it is left out"))
            )
        elif not wanted and pupils[-1:] == [row] and _adds_up(pupils, names, answered):
            lines.append(Line(row, "bad", name, tr("it may be a total, as it is the sum of those above")))
        elif not answered:
            lines.append(Line(row, "left out", name, tr("it has no number, so it is left out")))
        else:
            try:
                values = [(c, read_value(entry, finishes=finishes)) for c in answered for entry in _entries(row[c])]
                values *= read_count(row[times[0]], MAX_CLASS_VALUES) if times else 1
            except GameError as error:
                lines.append(Line(row, "bad", name, str(error)))
                continue
            lines.append(Line(row, "used", name))
            for column, value in values:
                found[place if one_list or by_row else column].append(value)
    columns = tuple(tuple(values) for _, values in sorted(found.items()))
    return Reading(roles, tuple(lines), columns, _fault(columns, finishes), question, _ROLES)


def read_count(text: str, most: int) -> int:
    """How many times something came. An empty cell, or a dash, is none."""
    count = read_cell(plain_number(text)) if text.strip("-–—") else 0
    if isinstance(count, str) or count > most or _THOUSANDS.fullmatch(text):
        raise GameError(tr('"{text}" is not a count from 0 to {most}', text=text[:20], most=most))
    return count


def _as_frequencies(header: Row, rows: Sequence[Row], width: int) -> tuple[tuple[Role, ...], bool]:
    """The roles if this may be a table of values and how often each came; and whether a heading says that it is."""
    numeric = [column for column in range(width) if mostly(_is_value, [row[column] for row in rows])]
    if len(numeric) < 2 or numeric[0] != min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows):
        return (), False
    first, *others = numeric
    counts_rows = heads_bookkeeping(header[first]) and not re.search("score|points", header[first], re.I)
    if headed := [column for column in others if heads_frequencies(header[column]) and not counts_rows]:
        return roles_of(width, [], [first], headed[:1]), True
    values = [read_cell(plain_number(row[first])) for row in rows]
    is_rising = len(values) > 2 and all(
        isinstance(a, int) and isinstance(b, int) and a < b for a, b in pairwise(values)
    )
    is_doubtful = is_rising and values[0] != 1 and width == first + 2 and not counts_rows
    return (roles_of(width, [], [first], others) if is_doubtful else ()), False


def _whether_frequencies(choices: Choices, roles: tuple[Role, ...]) -> Question:
    first, second = roles.index("numbers"), roles.index("times")
    ways = {
        tr("Only column {column}", column=column_letters(column)): roles_of(len(roles), [], [column])
        for column in (first, second)
    }
    answers = {text: replace(choices, roles=way) for text, way in {tr("A frequency table"): roles, **ways}.items()}
    question = tr("Does the second column say how often each number of the first came?")
    return Question(question, answers, tr("If so, head it Frequency. If not, paste one column alone."))


def _extremes(rows: Sequence[Row], columns: Sequence[int]) -> Sequence[Row]:
    def figures(row: Row) -> list[int]:
        return [value for column in columns if isinstance(value := read_cell(plain_number(row[column])), int)]

    named = [(next(filter(is_words, row.cells), ""), figures(row)) for row in rows]
    return rows[len(rows) - extremes_among(named) :]


def _fault(columns: Sequence[Column], finishes: bool) -> str:
    if finishes and any(len(column) > MAX_PICKED for column in columns):
        return tr("a game can have {most} pupils at most", most=MAX_PICKED)
    if not finishes and (count := sum(map(len, columns))) > MAX_CLASS_VALUES:
        return tr("that is {count} numbers, and the limit is {most}", count=count, most=MAX_CLASS_VALUES)
    return "" if columns else tr("no column holds whole numbers to use")


def _rows_above(rows: Sequence[Row]) -> int:
    """How many are titles and the header. An absent first pupil stands below the header."""
    top = list(takewhile(_is_title, rows))
    for place, row in enumerate(rows[: len(top) + 3]):
        if any(map(heads_names, row.filled[:3])) and len(row.filled) > 1 and _is_header(row):
            return place + 1
    if len(top) + 1 < len(rows) and _counts_games(rows[len(top)]):
        return len(top) + 1
    widest = max(top[::-1], key=lambda row: len(row.filled), default=None)
    return top.index(widest) + 1 if widest and len(widest.filled) > 1 else len(top)


def _is_title(row: Row) -> bool:
    """Whether the row is a title, such as "Year, 7". A slip such as "Ann, 1O" is not."""
    if heads_bookkeeping(row.filled[0]) and not is_total(row.filled[0]):
        return True
    return not any(map(_is_value, row.cells)) and not any(re.fullmatch(r"\d+\S", cell) for cell in row.filled[1:])


def _adds_up(rows: Sequence[Row], names: Sequence[int], columns: Sequence[int]) -> bool:
    """Whether the last row is a sum with no word to say so."""

    def is_sum(column: int) -> bool:
        *others, last = (read_cell(plain_number(row[column])) for row in rows)
        return last == sum(value for value in others if isinstance(value, int))

    unnamed = not any(rows[-1][column] for column in names)
    return unnamed and len(rows) > (2 if names else 4) and any(map(is_sum, columns))


def _is_header(row: Row) -> bool:
    """Whether a row with a name heading is a header. Its figures may number the games; "Julia Child, 12" is not."""
    figures = [cell for cell in row.filled if _is_value(cell)]
    return not figures or counts_up(["0", *figures], 2) or any(re.search("name", cell, re.I) for cell in row.filled)


def _counts_games(row: Row) -> bool:
    """1, 2, 3 … beside an empty corner."""
    return not row[0] and counts_up(["0", *row.filled])


def _is_total(row: Row) -> bool:
    """Whether a word such as "Total" stands before the row's last figure. After it, it would be a comment."""
    last = max((place for place, cell in enumerate(row.cells) if _is_value(cell)), default=0)
    return any(map(is_total, row.cells[:last]))


def _value_columns(header: Row, rows: Sequence[Row], names: Sequence[int]) -> list[int]:
    """The columns of numbers, without register numbers and totals."""

    def cells(column: int) -> list[str]:
        return [row[column] for row in rows]

    def counts_pupils(column: int) -> bool:
        if names and column < names[0]:
            return counts_up(cells(column), 2)
        return counts_up(["0", *cells(column)], 4 if len(numeric) > 1 else 6)

    numeric = [column for column in range(width_of(rows)) if mostly(_is_value, cells(column))]
    kept = [column for column in numeric if not heads_bookkeeping(header[column])]
    if not kept:  # the only numbers may be what is wanted, but not if they count the pupils
        kept = [column for column in numeric if re.search("score|total|count|points", header[column], re.I)]
    if len(numeric) == 1 and not names:
        return kept
    if not names and len(kept) > 1 and counts_up(cells(kept[0])):
        del kept[0]
    kept = [column for column in kept if not counts_pupils(column)]
    after_name = [column for column in kept if not names or column > names[0]]
    # A number with no heading before the name is the register's, if another follows the name.
    return [column for column in kept if column in after_name or header[column] or not after_name]


def _which_column(header: Row, choices: Choices, width: int, names: list[int], numbers: list[int]) -> Question:
    def title(column: int) -> str:
        return f"{column_letters(column)}: {shortened(header[column], 16)}".removesuffix(": ")

    ways = {title(column): [column] for column in numbers[:_MOST_ANSWERS]} | {tr("All of them"): numbers}
    answers = {text: replace(choices, roles=roles_of(width, names, way)) for text, way in ways.items()}
    return Question(tr("Several columns hold numbers. Which do you want?"), answers, tr("Paste that one alone."))
