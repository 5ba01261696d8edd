"""A file or a paste, as rows of cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MAX_LIST_BYTES
from ...model.progress import checkpoint
from ..disk import decoded, read_bytes
from .workbook import column_letters, read_workbook

Source = Path | str  # a file, or pasted text
LIST_SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods"
_MAX_COLUMNS = 2_100
_MAX_LINE = 200_000
_OTHER_FORMATS = {  # by how they begin
    "JSON": r'\[\s*["{\[]|\{\s*"',
    "JavaScript": r"(var|let|const) \w+ ?=",
    "HTML": r"(?i:<!doctype|<html)",
    "XML": r"<\?xml",
    "RTF": r"\{\\rtf",
    "PDF": r"%PDF",
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


class Size(NamedTuple):
    """The most that a table may hold."""

    rows: int = 5_000
    cells: int = 100_000

    @property
    def refusal(self) -> GameError:
        return GameError(tr("the table is too large: the limit is {rows} rows and {cells} cells", **self._asdict()))


_USUAL_SIZE = Size()


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet would number it
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """Only the rows that hold anything, without the empty cells at their ends."""

    rows: tuple[Row, ...]
    name: str = ""
    rebuilt: bool = False  # its rows were put together from others, so none is a header
    text: str = ""  # what it was split from, unless that had separators that nobody types in a line of numbers
    hidden: frozenset[int] = frozenset()  # the numbers of the rows that its workbook does not show
    rival: "Sheet | None" = None  # the same cells with a record down each column, where that reads as well

    @property
    def turned(self) -> "Sheet":
        """With its columns as rows."""
        rows = [row for row in self.rows if row.number not in self.hidden]
        return Sheet(_tidied(([row[column] for row in rows] for column in range(width_of(rows))), 1), self.name)


def read_sheets(source: Source, is_value: Callable[[str], object], size: Size = _USUAL_SIZE) -> list[Sheet]:
    """A workbook's sheets, or the one table of a text. Its separator is the one that sets most values apart."""
    content = text_or_sheets(source, size)
    return [text_sheet(content, is_value, size)] if isinstance(content, str) else content


def text_or_sheets(source: Source, size: Size = _USUAL_SIZE) -> str | list[Sheet]:
    if isinstance(source, Path):
        data = read_bytes(source, MAX_LIST_BYTES)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise GameError(
                tr("is an old or password-protected workbook; save it as .xlsx with no password, or as CSV")
            )
        if data.startswith(b"PK\x03\x04"):
            return _workbook_sheets(data, size)
        source = decoded(data)
    if len(source) > MAX_LIST_BYTES:
        raise GameError(tr("the list is larger than the limit of 5 MB"))
    text = source.lstrip("\ufeff")
    for name, start in _OTHER_FORMATS.items():
        if re.match(rf"\s*({start})", text):
            raise GameError(tr("this is {format}, not a list; save it as plain text, CSV or a workbook", format=name))
    return text


def lines_sheet(lines: Iterable[Sequence[str]]) -> Sheet:
    """Of lines that are split already."""
    return Sheet(_tidied(lines, 1))


def width_of(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _workbook_sheets(data: bytes, size: Size) -> list[Sheet]:
    sheets = [
        Sheet(_tidied(each.rows, each.first, size), each.name, hidden=each.hidden) for each in read_workbook(data)
    ]
    return [sheet for sheet in sheets if sheet.rows] or [Sheet(())]


def text_sheet(text: str, is_value: Callable[[str], object], size: Size = _USUAL_SIZE) -> Sheet:
    def fit(separator: str) -> tuple[int, int]:
        sample = tables[separator][:210]
        return sum(bool(is_value(cell)) for row in sample for cell in row.cells[1:]), sum(len(r.cells) for r in sample)

    tables = {}
    separators = [separator for separator in "\t;,|" if separator in text] or [","]
    for separator in separators:
        with suppress(csv.Error):
            tables[separator] = _tidied(csv.reader(_lines(text), delimiter=separator, skipinitialspace=True), 1, size)
    if not tables:
        raise GameError(tr("this is not a table of names and numbers: a cell is too long, or a quotation mark is open"))
    best = max(tables, key=fit)
    return Sheet(tables[best], text=text if best == "," else "")


def _lines(text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=""):
        if len(line) > _MAX_LINE:
            raise GameError(tr("a line is too long: the limit is {most} characters", most=_MAX_LINE))
        yield line


def _tidied(table: Iterable[Sequence[object]], first: int, most: Size = _USUAL_SIZE) -> tuple[Row, ...]:
    rows = list[Row]()
    size = 0
    for number, values in enumerate(table, first):
        if values.count("") == len(values):
            continue
        checkpoint()
        cells = [_text(value) if value != "" else "" for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > _MAX_COLUMNS:
            raise GameError(
                tr(
                    "has cells as far out as {column}{number}; delete any stray ones",
                    column=column_letters(len(cells) - 1),
                    number=number,
                )
            )
        if cells:
            rows.append(Row(number, tuple(cells)))
        size += len(cells) or 1
        if len(rows) > most.rows or size > most.cells:
            raise most.refusal
    return tuple(rows)


@lru_cache(maxsize=1024, typed=True)  # a large set of cards has the same few numbers over and over
def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, timedelta):
        return str(value).rpartition(", ")[2]
    return " ".join(str(value).translate(_INVISIBLE).split())
