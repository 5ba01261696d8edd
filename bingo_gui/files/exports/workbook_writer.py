"""Tables as an Excel workbook."""

import io
from collections.abc import Sequence
from math import isfinite
from typing import Any

from ...model.checked import GameError
from ...model.language import tr
from ...model.progress import checkpoint
from .tables import ExportSheet, writable

_MOST_ROWS = 1_048_575  # under the header
_NARROWEST = 10
_WIDEST = 50
_ROWS_MEASURED = 200
_TINY = 0.0005  # two decimals of a percentage would say little of a smaller chance


def workbook_file(sheets: Sequence[ExportSheet]) -> bytes:
    from xlsxwriter import Workbook  # slow to load, and seldom needed
    from xlsxwriter.exceptions import FileCreateError

    for sheet in sheets:
        if len(sheet.rows) > _MOST_ROWS:
            raise GameError(
                tr("A workbook cannot hold {count} rows on a sheet. Export them as CSV.", count=len(sheet.rows))
            )
    data = io.BytesIO()
    try:
        with Workbook(data, {"constant_memory": True}) as book:
            for sheet in sheets:
                _fill(book, sheet)
    except (OSError, FileCreateError) as error:
        raise GameError(
            tr("The workbook cannot be put together in the temporary folder: {error}", error=error)
        ) from None
    return data.getvalue()


def _fill(book: Any, sheet: ExportSheet) -> None:
    page = book.add_worksheet(sheet.title)
    bold = book.add_format({"bold": True})
    percent = book.add_format({"num_format": "0.00%"})
    tiny_percent = book.add_format({"num_format": "0.0000000000%"})
    page.freeze_panes(1, 0)
    for column, name in enumerate(sheet.header):
        texts = [name, *(value for row in sheet.rows[:_ROWS_MEASURED] if isinstance(value := row[column], str))]
        least = _NARROWEST + 6 * sheet.chances
        page.set_column(column, column, min(max(least, *(len(text) + 2 for text in texts)), _WIDEST))
        _write_text(page, 0, column, name, bold)
    for row, values in enumerate(sheet.rows, 1):
        checkpoint(row / len(sheet.rows))
        for column, value in enumerate(values):
            if isinstance(value, str):
                _write_text(page, row, column, value)
            elif value is None or not isfinite(value):
                continue
            elif sheet.chances and isinstance(value, float):
                page.write_number(row, column, value, tiny_percent if 0 < value < _TINY else percent)
            else:
                page.write_number(row, column, value)


def _write_text(page: Any, row: int, column: int, text: str, *style: Any) -> None:
    text = writable(text)
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for markup of its own
        page.write_rich_string(row, column, text[0], text[1], text[2:], *style)
    else:
        page.write_string(row, column, text, *style)
