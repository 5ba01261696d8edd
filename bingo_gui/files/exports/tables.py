"""Tables as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...model.language import tr
from ...model.progress import checkpoint

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # XML has no way to hold these

Value = str | float | None


@dataclass(frozen=True)
class ExportSheet:
    title: str
    header: tuple[str, ...]
    rows: Sequence[tuple[Value, ...]]
    chances: bool = False  # whether its floats are chances


@dataclass(frozen=True)
class Punctuation:
    """What a spreadsheet expects of a CSV, which depends on its country."""

    separator: str = ","
    decimal_mark: str = "."


def writable(text: str) -> str:
    return _UNWRITABLE.sub(" ", text)


def csv_text(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """Text that a spreadsheet would run, such as =1+1, gets a leading apostrophe, and so stays text."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(map(_harmless, row) for row in rows)
    return text.getvalue()


def csv_file(sheets: Sequence[ExportSheet], marks: Punctuation) -> bytes:
    sheet = sheets[0] if len(sheets) == 1 else _stacked(sheets)

    def local(row: tuple[Value, ...]) -> Iterable[object]:
        checkpoint()
        return (_local(value, marks.decimal_mark) for value in row)

    text = csv_text(map(local, [sheet.header, *sheet.rows]), marks.separator)
    return text.encode("utf-8-sig")  # Excel needs the mark to read UTF-8


@dataclass(frozen=True)
class _Number:
    """Spelt out already, but no text: a minus sign in front needs no apostrophe."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


def _local(value: Value, decimal_mark: str) -> object:
    if isinstance(value, float):
        return _Number(str(value).replace(".", decimal_mark))
    return writable(value) if isinstance(value, str) else value


def _stacked(sheets: Sequence[ExportSheet]) -> ExportSheet:
    """A CSV holds one table, so each row says which list it is from."""
    columns = tuple(dict.fromkeys(name for sheet in sheets for name in sheet.header))
    rows = [
        (sheet.title, *map(dict(zip(sheet.header, row, strict=True)).get, columns))
        for sheet in sheets
        for row in sheet.rows
    ]
    return ExportSheet("", (tr("List"), *columns), rows)


def _harmless(cell: object) -> object:
    risky = isinstance(cell, str) and (cell.startswith(_STARTS_A_FORMULA) or cell.lstrip().startswith("="))
    return f"'{cell}" if risky else cell
