import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from tests.ui.user import handle_of, pump


def point_at(user, widget, point):
    QTest.mouseMove(handle_of(user.window), widget.mapTo(user.window, point.toPoint()))
    pump()


def test_every_draw_on_the_stage_is_tallied_beside_its_expected_count(start):
    user = start("two-dice")
    user.tab("Draws")
    user.draw(3)
    counts = user.series("Computer: 3 rolls").y
    assert counts.tolist() == [user.shown.draws.count(face) for face in range(11)]
    user.click("10,000 more draws")
    assert user.series("Expected").y[5] == pytest.approx(10_003 / 6)
    assert user.series("Computer: 10,003 rolls").y[5] == pytest.approx(10_003 / 6, abs=200)
    assert user.totals.games == 0


def test_typed_rolls_are_kept_apart_from_the_computers(start):
    user = start("product-dice")
    user.tab("Draws")
    user.click("100 more draws")
    user.click(user.charts.draw_controls.typed)
    user.type("12 3x4 7\n")
    assert '"7" cannot come up' in user.note
    user.press("Backspace")
    user.type("12\n")
    assert (
        user.figure.sentence == "12 came up 3 times in 3 rolls. We would expect less than 1, as it is 4 of the 36 ways."
    )
    assert user.figure.verdict == "Chance alone seldom makes a gap this big: about 1 time in 730."
    user.click("Computer's")
    assert user.series("Computer: 100 rolls").y.sum() == 100
    user.click("Clear the tally")
    user.click("Undo")
    assert user.series("Computer: 100 rolls").y.sum() == 100


def test_real_dice_are_tallied_and_can_be_taken_back(user):
    user.tab("Draws")
    user.press("D")
    user.type("5\n7\n")
    user.settle().press("Backspace")
    assert user.series("Ours: 1 roll").y.nonzero()[0].tolist() == [4]


def test_pointing_at_the_grid_or_a_bar_lights_the_other(start):
    user = start("product-dice")
    user.tab("Draws")
    user.click("100 more draws")
    space, plot = user.settle().charts.space, user.charts.plot
    point_at(user, space, space.tiles()[-1][0].center())
    assert (user.figure.sentence[:3], user.series("").x.tolist()) == ("36 ", [17])
    point_at(user, plot.viewport(), plot.place(9, 2))
    assert [face for _, face in space.tiles()].count(*user.figure.space.chosen.faces) == 4
    assert user.figure.sentence.startswith("12 came up")


def test_a_chosen_numbers_share_settles_on_its_chance(start):
    user = start("loaded-spinner")
    user.tab("Draws")
    user.click("10,000 more draws")
    user.click("Over time")
    space = user.settle().charts.space
    user.click(space, space.rect().center() + QPoint(-10, -60))
    shares = user.series("Computer: 10,000 spins").y
    assert (user.series("Chance of Blue").y[0], shares[0] in (0, 1)) == (pytest.approx(1 / 6), True)
    assert shares[-1] == pytest.approx(1 / 6, abs=0.02)


def test_the_value_under_a_resting_pointer_stays(user):
    plot = user.charts.plot
    place = plot.place(11, 0.03)
    point_at(user, plot.viewport(), place)
    resting = QHelpEvent(QEvent.Type.ToolTip, place.toPoint(), plot.viewport().mapToGlobal(place.toPoint()))
    QApplication.sendEvent(plot.viewport(), resting)
    QTest.qWait(400)  # Qt hides a tooltip 300 ms after it is told to
    assert (QToolTip.isVisible(), "6.72%" in QToolTip.text()) == (True, True)
    QToolTip.hideText()
