"""What a screen reader is told, and what it can do, through Qt's accessibility interface."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import QApplication, QWidget

from bingo_gui import exact
from bingo_gui.figures.tabs import TABS
from bingo_gui.files.games.game_file import load
from bingo_gui.model.words import percent
from tests.ui.user import wait


def accessible(widget):
    return QAccessible.queryAccessibleInterface(widget)


def toggle(user, text):
    accessible(user.find(text)).actionInterface().doAction(QAccessibleActionInterface.toggleAction())
    user.settle()


def tab_to(user, widget):
    for _ in range(80):
        if QApplication.focusWidget() is not widget:
            user.press("Tab")
    assert QApplication.focusWidget() is widget


def test_a_check_box_toggled_without_a_click_changes_the_game(user):
    toggle(user, "Corners")
    assert "corners" in user.game.prizes[0].patterns
    assert accessible(user.find("Corners")).state().checked


def test_a_refused_toggle_leaves_the_box_as_it_was(start):
    user = start(prizes=[{"name": "Line", "patterns": ["rows"]}])
    toggle(user, "Rows")
    assert user.game.prizes[0].patterns == ("rows",)
    assert accessible(user.find("Rows")).state().checked
    assert "needs a pattern" in user.heard


def test_one_of_several_is_a_radio_button(user):
    assert accessible(user.find("Balls")).role() == QAccessible.Role.RadioButton
    toggle(user, "Balls")
    assert user.game.device == "balls"
    assert [text for text in ("Die", "Dice", "Spinner", "Balls") if user.find(text).isChecked()] == ["Balls"]
    tab_to(user, user.find("Balls"))
    user.press("Right")
    assert user.game.device == "die"


def test_a_card_is_read_whole_and_by_cell(user):
    cells = user.stage.bingo.cards.faces[0].view.cells
    rows = [", ".join(map(str, cells[first : first + 3])) for first in (0, 3, 6)]
    user.press("Tab")
    assert user.heard.startswith(f"Card 1, 3 to go. Row 1: {rows[0]}. Row 2: {rows[1]}. Row 3: {rows[2]}.")
    user.press("Right")
    assert user.heard == f"{cells[1]}, row 1, column 2."
    user.press("Down")
    assert user.heard == f"{cells[4]}, row 2, column 2. Row 2: {rows[1]}."
    user.press("Right", "Right")
    assert "Edge of the card." in user.heard


def test_a_whole_game_is_heard_with_each_tick(user):
    cells = user.stage.bingo.cards.faces[0].view.cells
    user.press("Tab")
    called = []
    while not user.shown.over:
        user.draw()
        number = user.shown.draws[-1] + 1
        assert user.heard.startswith(f"Roll {len(called) + 1}: {number}")
        if number in cells and number not in called:
            row, column = divmod(cells.index(number), 3)
            assert f"Ticked row {row + 1}, column {column + 1}." in user.heard
        else:
            assert "No tick for Card 1." in user.heard
        called.append(number)
    assert "Bingo for Card 1!" in user.heard


def test_a_pupil_can_go_to_their_own_card(start):
    user = start("class-of-30")
    user.press("Tab", "Ctrl+Left")
    mine = user.game.cards[-1]
    assert user.heard.startswith(mine.name)
    assert f"Row 3: {', '.join(map(str, mine.numbers[2]))}." in user.heard


def test_a_race_tells_how_far_each_player_is(start):
    user = start("penney")
    user.draw()
    toss = user.game.faces[user.shown.draws[0]]
    assert user.heard == f"Toss 1: {toss}. A has {int(toss == 'H')} of 3. B has {int(toss == 'T')} of 3."


def test_each_chart_says_its_point(user):
    user.press("Ctrl+1")
    assert user.heard.startswith("Game length")
    for _ in range(sum(map(user.charts.tabs.isTabVisible, range(len(TABS))))):
        user.press("C")
        assert user.heard.startswith(user.charts.tab.title)
        assert user.figure.sentence in user.heard


def test_the_marker_and_a_changed_curve_are_heard(user):
    user.press("Right")
    assert user.heard == f"By roll 14: {percent(exact(user.game)[0].distribution.by(14))}"
    before = user.figure.sentence
    user.press("Up")
    assert before != user.figure.sentence
    assert user.heard.endswith(user.figure.sentence)


def test_a_hidden_answer_is_not_spoken(user):
    tab_to(user, user.charts.plot)
    assert "roll 13" in user.heard
    user.press("H")
    assert "roll 13" not in user.heard
    user.press("Tab")
    descriptions = [user.heard, *(widget.accessibleDescription() for widget in user.window.findChildren(QWidget))]
    assert not any("roll 13" in text or "14.34" in text for text in descriptions)


def test_statistics_are_read_in_order_with_their_headings(user):
    facts = user.charts.summary.facts
    table = accessible(facts)
    children = [table.child(index) for index in range(table.childCount())]
    names = [child.text(QAccessible.Text.Name) for child in children if not child.state().invisible]
    assert [name for name in names if name] == [cell for row in user.figure.facts for cell in row if cell]
    tab_to(user, facts)
    user.press("Down")
    assert user.heard == "Mean: Exact 14.34."


def test_formulas_are_read_as_text(user):
    user.tab("Why")
    user.click("Formulas")
    assert user.heard.startswith("Why, Formulas.")
    tab_to(user, user.charts.figure_view.page)
    wait(lambda: user.heard)
    assert "a(n) = 6·17^(n−1) + 64·16^(n−1)" in user.heard


@pytest.mark.parametrize("example", ["class-of-30", "penney"])
def test_no_tooltip_is_markup(start, example):
    tips = [widget.toolTip() for widget in start(example).window.findChildren(QWidget) if widget.toolTip()]
    assert len(tips) > 20
    assert [text for text in tips if GuiQt.mightBeRichText(text)] == []


def test_a_cell_of_the_table_is_read_with_its_headings(user):
    user.press("T")
    tab_to(user.settle(), user.charts.figure_view.page)
    spoken = user.charts.figure_view.page.model().index(2, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.endswith(f" 3, Exact: {percent(48 / 20**3)}")


def test_the_list_of_keys_is_read_out(user):
    user.press("F1")
    wait(lambda: user.dialog.isActiveWindow() and user.heard)
    assert "Draw: Space." in user.heard


def test_tab_stops_at_the_board_and_the_diagram_and_space_still_draws(start):
    user = start()
    tab_to(user, user.stage.bingo.board)
    user.draw()
    assert (len(user.shown.draws), user.stage.bingo.board.hasFocus()) == (1, True)
    user.workspace.saving.open_example(load("penney"))
    assert user.heard.startswith("Game length")
    tab_to(user, user.stage.race.diagram)
    assert user.heard == "Now at the start"
