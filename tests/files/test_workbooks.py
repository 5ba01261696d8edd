import io
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import Bingo, GameError
from bingo_gui.files.lists.class_list import with_class_file
from bingo_gui.files.lists.workbook import read_workbook

GAME = Bingo(rows=2, columns=2, numbers=(1, 20), device="die")
ROWS = [["Time", "Name", 1, 2, 3, 4], [datetime(2026, 1, 2, 9, 1), "Zoë", 9, "2", 7.0, 4]]
ODS_ROW = (
    '<table:table-row><table:table-cell office:value-type="string"><text:p>Zoë</text:p></table:table-cell>'
    '<table:table-cell office:value-type="float" office:value="7" table:number-columns-repeated="4"/>'
    '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
)
CAPPED = """
import resource, sys
from bingo_gui.cli import main
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 200 * 2**20,) * 2)
for path in sys.argv[1:]:
    assert main(["exact", "card-cycle", "--cards", path]) == 2
"""


def xlsx(stray=None, **sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "default_date_format": "hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for place, row in enumerate(rows, 2):
                sheet.write_row(place, 1, row)
            if stray:
                sheet.write(stray, "x")
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods(rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<office:spreadsheet><table:table table:name="7B">{rows}</table:table></office:spreadsheet>'
    content = f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def cards(folder, data):
    (folder / "list").write_bytes(data)
    return {card.name: card.cells for card in with_class_file(GAME, folder / "list").cards}


def test_the_sheet_with_the_cards_is_found(tmp_path):
    assert cards(tmp_path, xlsx(Notes=[["Read me"]], Empty=[], Cards=ROWS)) == {"Zoë": (9, 2, 7, 4)}
    assert cards(tmp_path, ods(ODS_ROW)) == {"Zoë": (7, 7, 7, 7)}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(xlsx(A=ROWS, B=[["Li", 5, 5, 5, 5]]), 'Which sheet: "A" or "B"', id="two classes"),
        pytest.param(xlsx(A=[*ROWS, ["", "Li", 5, 5, 5, 50]]), r"row 5 \(Li\): 50", id="bad row"),
        pytest.param(xlsx(A=ROWS)[:-40], "not a workbook", id="cut short"),
        pytest.param(zipped({"word/document.xml": "<a/>"}), "not a workbook", id="a letter"),
        pytest.param(b"\xd0\xcf\x11\xe0", "save it as .xlsx", id="xls"),
    ],
)
def test_refusals_name_the_cause(tmp_path, data, message):
    with pytest.raises(GameError, match=message):
        cards(tmp_path, data)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_what_is_too_large_is_refused_under_a_memory_cap(tmp_path):
    far_row = '<table:table-row><table:table-cell table:number-columns-repeated="90"/>{}</table:table-row>'
    files = {
        "as far out as CL1048576": xlsx("CL1048576", A=ROWS),
        "as far out as CM1048002": ods(ODS_ROW + far_row.format('<table:table-cell office:value="1"/>')),
        "unpacks to over": zipped({"xl/workbook.xml": b" " * 30_000_000}),
        "too much text": ods(ODS_ROW.replace("Zoë", '<text:s text:c="2000000000"/>')),
        "5,000 rows": b"Ann,1,2,3,4\n" * 400_000,
        "100,000 cells": (b"12," * 200 + b"\n") * 4_000,
        "line is too long": b"12," * 1_700_000,
        "limit of 5 MB": b"",
    }
    paths = [tmp_path / str(place) for place in range(len(files))]
    for path, data in zip(paths, files.values(), strict=True):
        path.write_bytes(data)
    with paths[-1].open("wb") as file:
        file.truncate(2**31)
    done = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert [cause for cause, line in zip(files, done.stderr.splitlines(), strict=True) if cause not in line] == []


BOOKS = st.sampled_from([xlsx(A=ROWS), ods(ODS_ROW)])


def damaged(content, data):
    start = data.draw(st.integers(0, len(content)))
    patch = data.draw(st.binary(max_size=3) | st.sampled_from([b"9", b"99999999", b"-", b"Z", b"0", b"e300"]))
    return content[:start] + patch + content[start + data.draw(st.integers(0, 3)) :]


@given(BOOKS, st.booleans(), st.data())
def test_a_damaged_workbook_gives_cells_or_a_message(book, inside, data):
    if inside:
        with ZipFile(io.BytesIO(book)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = data.draw(st.sampled_from([name for name in parts if "theme" not in name and "Props" not in name]))
        book = zipped(parts | {name: damaged(parts[name], data)})
    with suppress(GameError):
        sheets = read_workbook(book if inside else damaged(book, data))
        assert sum(len(row) for sheet in sheets for row in sheet.rows) <= 1_000_000
