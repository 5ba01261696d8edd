import io
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook

from bingo_gui import GameError, load
from bingo_gui.files.exports.game_rows import class_sheets
from bingo_gui.files.exports.tables import ExportSheet, Punctuation, csv_file, csv_text
from bingo_gui.files.exports.workbook_writer import workbook_file
from bingo_gui.model.classroom import Classroom
from tests.rooms import record_of


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1"])
def test_a_name_that_a_spreadsheet_would_run_stays_text(name):
    assert csv_text([(name, -1, "Smith, Ada")]) == f'\'{name},-1,"Smith, Ada"\n'


def read_back(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def test_a_csv_is_punctuated_as_asked():
    sheet = ExportSheet("Table", ("Name", "Chance"), [("St. Ann; Bo", 0.053), ("7.5", -1.5e-7), ("=1", None)])
    text = csv_file([sheet], Punctuation(";", ",")).decode()
    assert text == '\ufeffName;Chance\n"St. Ann; Bo";0,053\n7.5;-1,5e-07\n\'=1;\n'


@pytest.mark.parametrize("name", ["=1+1", "007", "http://a.example", "<r>&</r>", "{=A1}", "Zoë\x01\uffff."])
def test_a_workbook_has_numbers_as_numbers_and_text_as_text(name):
    data = workbook_file([ExportSheet("Table", (name, "Draw", "Chance"), [(name, 3, 0.053), ("B", None, 1e-7)], True)])
    text = name.replace("\x01\uffff", "  ")
    assert read_back(data) == {"Table": [[text, "Draw", "Chance"], [text, 3, 0.053], ["B", "", 1e-7]]}
    with ZipFile(io.BytesIO(data)) as book:
        parts = {name: ElementTree.fromstring(book.read(name)) for name in book.namelist()}
    cells = {cell.get("r"): cell for cell in parts["xl/worksheets/sheet1.xml"].findall(".//{*}c")}
    styles = parts["xl/styles.xml"]
    codes = {code.get("numFmtId"): code.get("formatCode") for code in styles.findall(".//{*}numFmt")}
    formats = [styles.find("{*}cellXfs")[int(cells[place].get("s", 0))].get("numFmtId") for place in ("B2", "C2")]
    assert [codes.get(each) for each in formats] == [None, "0.00%"]


def test_too_many_rows_for_a_sheet_are_refused():
    with pytest.raises(GameError, match="as CSV"):
        workbook_file([ExportSheet("Table", ("A",), [(1,)] * 2**20)])


def test_the_classs_lists_are_never_paired():
    room = Classroom(guesses=[[9]], lengths=[[4, 6]], winners=[[["A", "B"]]], finishes=[[[3, -5]]])
    game = record_of(replace(load("icosahedron"), classroom=room))
    assert list(read_back(workbook_file(class_sheets(game)))) == ["Game lengths", "Who won", "Own finishes", "Guesses"]
    assert csv_file(class_sheets(game), Punctuation()).decode("utf-8-sig").splitlines() == [
        "List,Prize,Place in list,Rolls,Winners,Won by,Finished on draw,Not finished after draw,Guess",
        "Game lengths,Line,1,4,,,,,",
        "Game lengths,Line,2,6,,,,,",
        "Who won,Line,1,,2,A & B,,,",
        "Own finishes,Line,1,,,,3,,",
        "Own finishes,Line,1,,,,,5,",
        "Guesses,Line,1,,,,,,9",
    ]
