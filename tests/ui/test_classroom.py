import csv
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QComboBox, QTextBrowser, QWidget

from bingo_gui import Card, load
from bingo_gui.figures.figure import Formulas, Grid, WorkedCount
from bingo_gui.figures.tabs import TABS
from bingo_gui.files.exports.tables import Punctuation, csv_file
from bingo_gui.files.exports.workbook_writer import workbook_file
from bingo_gui.model.cards.card import text_grid
from bingo_gui.ui.charts.export import Export, sheet_of
from tests.ui.paper import words
from tests.ui.user import wait


def print_cards(user, count, path, to_a_page="4"):
    user.press("Ctrl+P")
    user.click(user.dialog.count.box)
    user.press("Ctrl+A")
    user.type(str(count))
    user.click(to_a_page)
    user.click("Save PDF…")
    user.name_file(path)
    return PdfReader(path)


def all_words(user):
    """Whatever could be read, hovered over, heard or exported."""
    export = Export(user.settle().charts, "")
    words = [
        csv_file([sheet_of(user.figure)], Punctuation()).decode(),
        *re.findall(r">([^<>]+)<", export.svg().decode()),
        user.charts.figure_view.page_for(Formulas).toPlainText(),
    ]
    words += [user.charts.plot.hover_text(x) for x in range(1, 20)]
    for widget in filter(QWidget.isVisible, user.window.findChildren(QWidget)):
        words += [widget.toolTip(), widget.accessibleDescription(), str(widget.property("text"))]
        if isinstance(widget, QComboBox):
            words += [str(widget.itemData(i, Qt.ItemDataRole.ToolTipRole)) for i in range(widget.count())]
    return "\n".join(words)


@pytest.mark.parametrize("example", ["icosahedron", "two-dice", "abel-and-kain"])
def test_hidden_answers_appear_nowhere(start, example):
    """With no games played, any decimal, fraction or formula could only be an exact answer."""
    answer = re.compile(r"\d\.\d|\d/\d|a\(n\)|Half of all")
    user = start(example)
    user.press("K")
    assert answer.search(all_words(user))
    user.press("H")
    for tab in (tab for tab in TABS if tab.suits(user.game) and not tab.in_night):
        user.tab(tab.title)
        for _ in tab.views(user.game) or [""]:
            body = user.figure.body
            outcomes = r"1/\d\b|0\.00|^[\d.]+$" if user.figure.takes_money else "$^"  # prices, and parts of a prize
            assert not answer.findall(re.sub(outcomes, "", all_words(user), flags=re.MULTILINE))
            is_a_bare_tree = isinstance(body, WorkedCount) and not any(step.working for step in body.steps)
            assert not user.figure.chart.series
            assert is_a_bare_tree or not isinstance(body, Formulas | WorkedCount)
            assert not isinstance(body, Grid) or {cell for row in body.table.rows for cell in row[1:]} == {"?", None}
            user.press("W")
    user.press("H")
    assert answer.search(all_words(user))


def test_real_dice_with_a_slip_and_drawing_on_after_the_win(start):
    user = start("card-cycle")
    user.press("D")
    for entry, complaint in ("1", ""), ("9", "from 1 to 6"), ("1", "called already"), ("2", ""):
        user.type(f"{entry}\n")
        assert complaint in user.settle().note
    assert (user.room.lengths, user.totals.games) == (((2,),), 0)
    user.click("Take back")
    assert (user.settle().shown.draws, user.room.lengths) == ((0,), ())
    user.type("3\n4\n")
    user.settle()
    assert [face.status for face in user.stage.bingo.cards.faces] == ["Bingo!", "1 to go", "Won on 2", "1 to go"]
    assert user.room.lengths == ((2,),)


def test_a_real_coin_is_typed_in_either_case(start):
    user = start("penney")
    user.press("D")
    user.type("t\nH\nh\n")
    assert user.settle().stage.device.caption == "Toss 3: H. B wins!"


@pytest.mark.parametrize(("count", "to_a_page", "pages"), [(1, "6", 1), (2, "1", 2), (31, "4", 8), (120, "2", 60)])
def test_a_pdf_holds_exactly_the_cards_asked_for(user, tmp_path, count, to_a_page, pages):
    pdf = print_cards(user, count, tmp_path / "cards.pdf", to_a_page)
    text = " ".join(map(words, pdf.pages))
    cards = re.findall(r"Card (\d+) ?Icosahedron Bingo Line: any row, column or diagonal\. ((?:\d+ ?){9})", text)
    assert len(pdf.pages) == pages
    assert [int(number) for number, _ in cards] == list(range(1, count + 1))
    assert [numbers.split() for _, numbers in cards] == [card.replace("/", "").split() for card in user.room.printed]
    assert len(set(user.room.printed)) == count


def test_a_claim_is_verified_after_a_save_and_a_restart(start, tmp_path):
    teacher = start()
    print_cards(teacher, 31, tmp_path / "cards.pdf")
    teacher.press("Ctrl+S")
    teacher.name_file(tmp_path / "class.toml")
    teacher.window.close()
    user = start(seed=2)
    user.press("Ctrl+O")
    user.name_file(tmp_path / "class.toml")
    assert user.game.players == 31
    grid = text_grid(user.settle().room.printed[16])
    assert user.shown.cards[16].cells == sum(grid, ())
    user.press("D")
    for typed, verdict in (
        (grid[1][:2], "Not yet. Card 17 has not completed Line."),
        ((grid[1][2], 1), "Ties. Card 17 shares Line, on draw 3."),
    ):
        user.type("".join(f"{number}\n" for number in typed))
        user.settle().menu("Game", "Check a claim…")
        user.type("17")
        wait(lambda: "Card 17" in user.dialog.verdict.text())
        assert user.dialog.verdict.text() == verdict
        user.press("Esc")


def test_minutes(user):
    user.press("M", "Ctrl+A")
    user.type("30\n")
    assert user.figure.sentence == "Half of all games are over by roll 13 (6.5 min), and 9 in 10 by roll 24 (12 min)."
    assert "(6.5 min)" in user.figure.chart.mark.text


def test_exports_keep_names_as_text(start, tmp_path):
    cards = load("card-cycle").cards
    user = start("card-cycle", cards=(replace(cards[0], name="=1+1"), Card("<b>Zoë", cards[1].numbers)), players=2)
    user.tab("Winners")
    user.click("Count only wins alone")
    for kind in "png", "svg":
        user.menu("File", "Export the chart…")
        user.name_file(tmp_path / f"chart.{kind}")
    user.export("This chart", "CSV", tmp_path / "chart.csv")
    rows = list(csv.reader((tmp_path / "chart.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(name, float(chance)) for name, chance in rows[1:]] == [
        ("'=1+1", pytest.approx(7 / 15)),
        ("<b>Zoë", pytest.approx(13 / 30)),
    ]
    assert QSvgRenderer(str(tmp_path / "chart.svg")).isValid()
    assert "&lt;b&gt;Zoë" in (tmp_path / "chart.svg").read_text(encoding="utf-8")
    user.press("Ctrl+C")
    assert QApplication.clipboard().image().size() == QImage(str(tmp_path / "chart.png")).size()


def test_help_lists_the_keys(user):
    user.press("F1")
    text = " ".join(user.dialog.findChild(QTextBrowser).toPlainText().split())
    assert all(entry in text for entry in ("Space Draw", "H Predict first", "F5 Present", "K Pin"))


def test_real_dice_go_on_after_every_card_on_the_stage_has_won(user):
    user.draw()
    user.press("D")
    row = user.settle().shown.cards[0].cells[:3]
    assert user.shown.draws == ()
    user.type("".join(f"{number}\n" for number in (*row, 20, 20)))
    assert (len(user.settle().shown.draws), user.room.lengths) == (5, ((3,),))
    user.press("Backspace")
    assert len(user.settle().shown.draws) == 4
    user.click("Next game")
    assert user.settle().shown.draws == ()


def test_a_typed_face_is_never_a_shortcut_and_other_letters_still_are(start):
    user = start("penney")
    user.press("D")
    user.menu("Game", "Reset")
    user.type("h\nt\n")
    assert (user.settle().shown.draws, user.workspace.answers.hidden.value) == ((0, 1), False)
    user.press("D")
    assert not user.window.play_bar.entry.isVisible()


def test_hiding_leaves_no_old_curve_while_other_work_is_under_way(user):
    user.tab("What if")
    user.click("Simulate some of these")
    user.press("H")
    assert not any(series.exact for series in user.charts.figure.chart.series)
    assert not any(series.exact for series in user.figure.chart.series)


def test_class_data_outlives_a_change_of_rules_with_one_warning(user):
    user.press("G")
    user.type("9")
    user.click("Done")
    user.click("Balls")
    assert (user.note, user.room.guesses) == ("The class's results are from the earlier rules.", ((9,),))
    user.click("Die")
    assert user.note == ""


@pytest.mark.parametrize("example", ["uk-90", "card-cycle", "penney"])
@pytest.mark.thorough
def test_every_view_of_every_chart_can_be_exported(start, example):
    user = start(example)
    user.click("+100")
    for tab in (tab for tab in TABS if tab.suits(user.game) and not tab.in_night):
        user.tab(tab.title)
        for _ in tab.views(user.game) or [""]:
            export = Export(user.settle().charts, "")
            assert not export.image().allGray()
            assert QSvgRenderer(export.svg()).isValid()
            for group in ElementTree.fromstring(export.svg()).findall(".//{*}g[@transform]"):
                if group.get("stroke") != "none" and group.find("{*}path") is not None:
                    assert float(group.get("transform")[7:].split(",")[0]) <= 1, "a scaled stroke"
            assert len(csv_file([sheet_of(user.figure)], Punctuation()).splitlines()) > 1
            assert workbook_file([sheet_of(user.figure)]).startswith(b"PK")
            user.press("W")


def test_a_claim_is_judged_on_the_prize_being_played_for(start, tmp_path):
    user = start("uk-90")
    print_cards(user, 2, tmp_path / "cards.pdf")
    top, middle, _ = ([n for n in row if n != "*"] for row in text_grid(user.room.printed[1]))
    user.press("D")
    user.type("".join(f"{number}\n" for number in (*top, middle[0])))
    user.settle().press("B")
    user.type("2")
    wait(lambda: "Card 2" in user.dialog.verdict.text())
    assert user.dialog.verdict.text() == "Not yet. Card 2 has not completed 2 lines."


def test_a_game_with_the_class_outlives_a_slip_of_the_hand(user, tmp_path):
    print_cards(user, 5, tmp_path / "cards.pdf")
    user.draw(2)
    game = user.shown
    for slip, remedy in ("Up", "Ctrl+Z"), ("Ctrl+Z", "Ctrl+Shift+Z"):
        user.press(slip)
        assert (user.settle().shown.draws, "put aside" in user.note) == ((), True)
        user.press(remedy)
        assert user.settle().shown == game
    user.press("D", "D")
    assert user.settle().shown == game
    user.draw(2)
    assert user.shown.draws[2:] != game.draws
    user.menu("Game", "Play the printed cards")
    assert user.settle().shown.cards[0].cells != game.cards[0].cells


def test_an_absent_pupil_changes_neither_the_cards_nor_the_calls(user, tmp_path):
    print_cards(user, 28, tmp_path / "cards.pdf")
    user.draw(2)
    before = user.shown
    user.press("F5", "Down")
    assert (user.settle().game.players, user.shown.draws, user.shown.cards) == (27, before.draws, before.cards[:27])
    user.press("B")
    user.type("27")
    wait(lambda: user.dialog.preview.shown)
    assert user.dialog.preview.shown[1].view.cells == before.cards[26].cells


def test_no_key_loses_a_paper_game(start, tmp_path):
    user = start("uk-90")
    print_cards(user, 6, tmp_path / "cards.pdf")
    user.press(*"]]]]]]]]")
    for prize in range(3):
        user.press("P")
        wait(lambda: not user.workspace.round.playing)
        assert user.settle().shown.wins[prize].draw == len(user.shown.draws)
    won = user.shown
    user.press("Space", "P")
    wait(lambda: not user.workspace.round.playing)
    assert (user.settle().shown, user.room.lengths) == (won, tuple((win.draw,) for win in won.wins))
    user.click("Next game")
    assert user.settle().shown.draws == ()
    user.click("Undo")
    assert user.settle().shown == won


def test_reset_can_be_undone(user):
    user.click("+100")
    user.settle().click("Reset")
    assert user.totals.games == 0
    user.press("Ctrl+Z")
    assert user.settle().window.play_bar.count.text() == "100 games"


def test_printed_picked_cards_are_played_on_paper(start, tmp_path):
    user = start("card-cycle")
    user.press("Ctrl+P")
    user.click("Save PDF…")
    user.name_file(tmp_path / "cards.pdf")
    user.finish_game()
    user.draw()
    assert (user.shown.over, user.room.lengths, user.totals.games) == (True, ((len(user.shown.draws),),), 0)
