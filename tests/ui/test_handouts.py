import threading
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QRadioButton
from python_calamine import CalamineWorkbook

from bingo_gui import exact, load
from bingo_gui.ui.charts import formula_strokes


def first_sheet(path):
    with CalamineWorkbook.from_path(path) as book:
        return book.get_sheet_by_index(0).to_python()


def exported_words(user, path):
    user.settle().menu("File", "Export the chart…")
    user.name_file(path)
    return " ".join(" ".join(text.text or "" for text in ElementTree.parse(path).findall(".//{*}text")).split())


def test_the_table_as_a_workbook(user, tmp_path):
    user.export("This chart", "workbook", tmp_path / "table")
    assert first_sheet(tmp_path / "table.xlsx")[3] == [3, pytest.approx(exact(user.game)[0].pmf[2])]


@pytest.mark.parametrize(("region", "row"), [("de_DE", "3;0,00"), ("de_CH", "3;0.00"), ("en_GB", "3,0.00")])
def test_a_csv_follows_the_region(user, tmp_path, monkeypatch, region, row):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    user.export("This chart", "CSV", tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines()[3].startswith(row)


def test_a_row_for_each_game(user, tmp_path):
    user.menu("File", "Export the data…")
    assert [choice.text() for choice in user.dialog.findChildren(QRadioButton)] == ["This chart"]
    user.press("Esc")
    user.click("+100")
    user.workspace.results.set("lengths", (5, 8))
    user.export("Simulated games", "workbook", tmp_path / "Simulated.xlsx")
    user.export("Our results", "workbook", tmp_path / "Our.xlsx")
    header, *rows = first_sheet(tmp_path / "Simulated.xlsx")
    assert header == ["Game", "Rolls", "Winners"]
    assert np.bincount([int(row[1]) for row in rows])[1:].tolist() == user.totals.counts.tolist()
    assert first_sheet(tmp_path / "Our.xlsx")[1:] == [["Line", 1, 5], ["Line", 2, 8]]


def test_a_picture_says_what_the_game_is_and_gives_the_verdict(start, tmp_path):
    user = start(players=28)
    user.workspace.results.set("lengths", (5, 5, 4, 6, 7) * 4)
    words = exported_words(user, tmp_path / "chart.svg")
    assert "28 players, one caller" in words
    assert user.figure.verdict
    assert user.figure.verdict in words


def test_a_picture_of_the_draws_has_the_sample_space(start, tmp_path):
    user = start("two-dice")
    user.tab("Draws")
    assert exported_words(user, tmp_path / "chart.svg").split().count("7") >= 7  # six ways, and the axis


def test_a_control_character_leaves_the_picture_well_formed(start, tmp_path):
    first, second, *_ = load("card-cycle").cards
    user = start("card-cycle", name="A\x02B", cards=(replace(first, name="An\x01n"), second), players=2)
    user.tab("Winners")
    assert exported_words(user, tmp_path / "chart.svg").startswith("A B · 2 players")


def test_a_name_of_300_letters_leaves_room_for_every_column_of_head_to_head(start):
    first, *others = load("card-cycle").cards
    user = start("card-cycle", cards=(replace(first, name="Wolfeschlegel " * 21 + "steine"), *others))
    user.tab("Winners")
    user.click("Head to head")
    table = user.settle().charts.figure_view.page
    assert table.model().columnCount() == 4
    assert table.horizontalHeader().length() <= table.viewport().width()


def test_a_long_formula_is_painted_off_the_gui_thread_and_says_where_it_is_cut(start, tmp_path, monkeypatch):
    threads, tinted = set(), formula_strokes.tinted

    def noting_the_thread(*arguments):
        threads.add(threading.current_thread())
        return tinted(*arguments)

    monkeypatch.setattr(formula_strokes, "tinted", noting_the_thread)
    user = start()
    user.tab("Why")
    user.click("Formulas")
    words = exported_words(user, tmp_path / "short.svg")
    assert all(" ".join(step.words.split()) in words for step in user.figure.body.formula.steps)
    assert "The formula goes on" not in words
    pictures = ElementTree.parse(tmp_path / "short.svg").findall(".//{*}image")
    assert len(pictures) == user.charts.figure_view.page.toHtml().count("<img") > 0
    user.click("200 terms")
    assert "The formula goes on" in exported_words(user, tmp_path / "long.svg")
    assert threads and threading.main_thread() not in threads


@pytest.mark.parametrize(("tab", "view"), [("Card", ""), ("What if", ""), ("Why", "Tree")])
def test_an_exported_chart_asks_for_no_click(start, tmp_path, tab, view):
    user = start()
    user.tab(tab)
    if view:
        user.click(view)
    assert "Click" in user.settle().charts.summary.footnote.text()
    assert "Click" not in exported_words(user, tmp_path / "chart.svg")
