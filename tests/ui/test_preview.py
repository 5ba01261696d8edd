from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from bingo_gui import load
from tests.files.test_workbooks import xlsx

FORM = """Time\tName\tClass\tYour numbers
09:01\tŁukasz\t7B\t3 8 15 1 20 7 12 9 4
09:02\t<b>Bo\t7B\t1 2 3 4 5 6 7 8 99
09:03\tCy\t7C\t9 8 7 6 5 4 3 2 1
09:04\tDi\t7C\t2 2 2 2 2 2 2 2 2
"""


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    return user.settle().dialog


def verdicts(user):
    model = user.settle().dialog.table.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def click_row(user, row):
    table = user.dialog.table
    user.click(table.viewport(), table.visualRect(table.model().index(row, 1)).center())


def set_role(user, column, title):
    header = user.dialog.table.horizontalHeader()
    user.click(header.viewport(), QPoint(header.sectionViewportPosition(column + 1) + 15, 10))
    menu = QApplication.activePopupWidget()
    user.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == title)).center())


def test_a_bad_row_is_marked_and_blocks_nothing(user):
    paste(user, FORM)
    assert verdicts(user)[1] == "✓ Łukasz"
    assert verdicts(user)[2].startswith("✗ <b>Bo: 99 is not a whole number")
    assert user.game == load("icosahedron")
    user.press("Return")
    assert (user.dialog, user.game.player_names) == (None, ("Łukasz", "Cy", "Di"))
    assert "Left out 1 row" in user.note


def test_clicks_drop_a_row_and_change_a_role(user):
    paste(user, FORM)
    click_row(user, 3)
    assert verdicts(user)[3] == "– Cy: dropped"
    set_role(user, 2, "Name")
    user.press("Return")
    assert user.settle().game.player_names == ("Łukasz 7B", "Di 7C")


def test_an_ambiguity_is_asked_and_escape_changes_nothing(user):
    text = "Ann,1,2,3,4,5,6,7,8,9,10"
    paste(user, text)
    user.press("Return")
    assert "B to J or C to K?" in user.dialog.message.text()
    user.press("Esc")
    assert user.game == load("icosahedron")
    paste(user, text)
    user.click("C to K")
    user.settle().click("Use 1 card")
    assert user.game.cards[0].cells == tuple(range(2, 11))


def test_pasted_columns_of_class_data_are_previewed_and_added(user):
    user.press("G")
    assert paste(user, "20 21") is None
    paste(user, "1\tMina\t12\n2\tAda\t1,200\n3\tBo\t9\n\tTotal\t26")
    assert [verdict[0] for verdict in verdicts(user)] == [*"✓✗✓–"]
    user.click("Add 2 guesses")
    assert user.room.guesses == ((20, 21, 12, 9),)


def test_own_finishes_come_from_a_workbook(user, tmp_path):
    (tmp_path / "ours.xlsx").write_bytes(xlsx(A=[["Name", "Game 1", "Game 2"], ["Ann", 7, "20+"], ["Bo", 9, 11]]))
    user.press("G")
    user.click("Each pupil's own finish, from a file")
    user.name_file(tmp_path / "ours.xlsx")
    user.click("All of them")
    user.settle().click("Add 2 games")
    assert user.room.finishes == (((7, 9), (-20, 11)),)


def test_keys_alone_bring_in_a_file(user, tmp_path):
    (tmp_path / "ours.csv").write_text("Name;Guess\nAnn;12\nBo;9\n")
    user.press("G", "Ctrl+I")
    user.name_file(tmp_path / "ours.csv")
    user.press("Down", "Space", "Return")
    assert user.settle().room.guesses == ((9,),)
