"""Nothing is clipped, and everything can be reached and named."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QScrollArea, QSpinBox, QWidget

from bingo_gui import load
from bingo_gui.figures.figure import Grid
from bingo_gui.figures.tabs import TABS
from tests.thorough import thorough

SMALLEST = 960, 470  # a screen of 960×540, less a title bar and a task bar
SCALED_LAPTOP = 1093, 545  # the same for 1366×768 at 125%


def visible(user, kind=QWidget):
    return [widget for widget in user.window.findChildren(kind) if widget.isVisible()]


def too_wide(parent, room):
    wide = (each for each in parent.findChildren(QWidget) if each.isVisible())
    return [
        (type(each).__name__, each.property("text")) for each in wide if each.minimumSizeHint().width() > room * 0.6
    ]


def check_nothing_is_cut_off(user, size):
    assert (user.settle().window.width(), user.window.height()) == size
    for widget in [*visible(user, QAbstractButton), *visible(user, QLabel), *visible(user, QSpinBox)]:
        if not (isinstance(widget, QLabel) and widget.wordWrap()):
            widest = max(map(widget.fontMetrics().horizontalAdvance, widget.text().split("\n")))
            assert widest <= widget.width(), widget.text()
            assert widget.fontMetrics().ascent() <= widget.height() or not widget.text(), widget.text()
        assert widget.parentWidget().rect().contains(widget.geometry()), widget.text()
    for area in visible(user, QScrollArea):
        assert area.widget().width() <= area.viewport().width(), too_wide(area.widget(), area.viewport().width())
    for part in user.stage, user.window.play_bar, user.charts:
        assert user.window.rect().contains(QRect(part.mapTo(user.window, QPoint()), part.size()))
    assert user.charts.tabs.width() >= user.charts.tabs.sizeHint().width()


def every_view(user):
    for index, tab in enumerate(TABS):
        if user.charts.tabs.isTabVisible(index):
            user.tab(tab.title)
            for _ in tab.views(user.game) or [""]:
                yield user.settle()
                user.press("W")


@pytest.mark.parametrize("size", [SMALLEST, (1000, 640), *map(thorough, [SCALED_LAPTOP, (1366, 768), (1920, 1080)])])
@pytest.mark.parametrize("example", ["uk-90", "class-of-30", "penney"])
def test_no_text_is_cut_off(start, example, size):
    user = start(example, size=size)
    user.click("+10,000")
    user.tab("Winners")
    check_nothing_is_cut_off(user, size)


@pytest.mark.parametrize("example", ["icosahedron", "loaded-spinner", "penney"])
def test_every_chart_has_room_on_the_smallest_screen(start, example):
    user = start(example, size=SMALLEST)
    user.click("+100")
    for _ in every_view(user):
        check_nothing_is_cut_off(user, SMALLEST)
        assert user.charts.pages.height() >= (110 if user.figure.takes_money else 140)


def test_real_dice_class_data_and_dialogs_fit_the_smallest_screen(start):
    user = start("class-of-30", size=SMALLEST)
    user.menu("Game", "Real dice")
    user.menu("Class", "Our results…")
    check_nothing_is_cut_off(user, SMALLEST)
    for path in ("Help", "Keys"), ("Help", "Manual"), ("Game", "Seconds per draw…"):
        user.menu(*path)
        (dialog,) = visible(user, QDialog)
        assert user.window.rect().contains(dialog.rect()), path
        dialog.reject()


def test_show_answer_fits_its_button_on_the_smallest_screen(start):
    user = start("times-tables", size=SMALLEST)
    user.draw()
    assert user.find("Show answer")
    check_nothing_is_cut_off(user, SMALLEST)


def test_the_last_control_of_the_designer_can_be_reached_on_the_smallest_screen(start):
    user = start("us-75", size=SMALLEST)
    last = user.find("Whole card")
    assert last.visibleRegion().isEmpty()
    for _ in range(80):
        if QApplication.focusWidget() is not last:
            user.press("Tab")
    assert last.visibleRegion().boundingRect() == last.rect()


@pytest.mark.parametrize(
    "name",
    ["Wolfeschlegel" * 23, thorough("W" * 40), "हिन्दी नाम " * 27, thorough("บิงโกห้องเรียนที่" * 17), "A\x02B"],
    ids=["long", "wide", "Hindi", "Thai", "control"],
)
def test_no_name_pushes_anything_out_of_the_window(start, name):
    game = load("card-cycle")
    cards = replace(game.cards[0], name=name), *game.cards[1:]
    user = start(replace(game, name=name, cards=cards, prizes=[replace(game.prizes[0], name=name)]), size=SMALLEST)
    user.press("K")
    user.finish_game()
    for _ in every_view(user):
        check_nothing_is_cut_off(user, SMALLEST)
        assert not any("\x02" in label.text() for label in visible(user, QLabel))
        if isinstance(user.figure.body, Grid):
            assert (
                user.charts.figure_view.page.horizontalHeader().length()
                <= user.charts.figure_view.page.viewport().width()
            )
        elif user.figure.chart.x.names:
            plot = user.charts.plot
            assert plot.place(0, 0).y() > 0.55 * plot.height()


@pytest.mark.parametrize("example", ["icosahedron", "class-of-30", "penney"])
def test_tab_reaches_every_control_and_each_has_a_name(start, example):
    user = start(example)
    reached = set()
    while user.window.focusWidget() not in reached:
        reached.add(user.window.focusWidget())
        user.press("Tab")
    controls = {
        w for w in visible(user) if w.isEnabled() and w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
    }
    assert controls <= reached
    assert [w for w in reached if not w.accessibleName() and not any(map(str.isalnum, w.property("text") or ""))] == []


def test_a_pattern_can_be_drawn_from_the_keyboard(user):
    for _ in range(60):
        if user.window.focusWidget() is not user.designer.bingo.prizes.editor.pad:
            user.press("Tab")
    user.press("Space", "Right", "Down", "Space")
    assert user.game.prizes[0].patterns == ("X../.X./...",)
