"""The window shows little at once, and every click can be understood and taken back."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QSlider, QTabBar

from bingo_gui import Bingo, Prize, load
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.files.games.game_file import save
from bingo_gui.ui.widgets.stepper import Stepper
from tests.ui.lettering import painted_text, written_text
from tests.ui.test_layout import visible
from tests.ui.user import wait


def test_the_first_screen_has_at_most_forty_controls(user):
    boxes, (tabs,) = visible(user, Stepper), visible(user, QTabBar)
    buttons = [each for each in visible(user, QAbstractButton) if not any(box.isAncestorOf(each) for box in boxes)]
    shown_tabs = sum(map(tabs.isTabVisible, range(tabs.count())))
    assert len(boxes) + len(buttons) + len(visible(user, QSlider)) + shown_tabs <= 40


def test_rare_controls_come_forward_when_they_can_matter(user):
    def on_show():
        return {"Reset", "One each"} & {each.text() for each in visible(user.settle(), QAbstractButton)}

    assert on_show() == set()
    user.click("+100")
    user.settle()
    assert on_show() == {"Reset"}
    user.click("Players: more")
    assert "One each" in on_show()


def test_the_designer_of_every_dealt_example_needs_no_scrolling(user):
    (area,) = (each for each in visible(user, QScrollArea) if each.isAncestorOf(user.designer.bingo))
    dealt = [game.name for game in map(load, EXAMPLES) if game.deals]
    hidden = {user.example(name).game.name: area.verticalScrollBar().maximum() for name in dealt}
    assert hidden == dict.fromkeys(dealt, 0)


def test_each_place_keeps_its_work_and_a_file_opens_in_its_own(user, tmp_path):
    user.click("Balls")
    user.click("+100")
    user.settle().click("Teach")
    user.click("The horse race")
    user.click("Next ›")
    save(load("us-night"), tmp_path / "night.toml")
    user.press("Ctrl+O")
    user.name_file(tmp_path / "night.toml")
    assert user.find("Bingo night").isChecked()
    user.click("Teach")
    assert (user.state.plan.name, user.state.place) == ("The horse race", 1)
    user.press("Alt+1")
    assert (user.settle().game.device, user.totals.games) == ("balls", 100)


@pytest.mark.parametrize(("away", "back"), [("Dice", "Balls"), ("UK ticket", "Columns"), ("Rows: more", "Rows: less")])
def test_going_back_restores_the_game(start, away, back):
    user = start("us-75")
    user.click(away)
    assert user.game.rules != load("us-75").rules
    user.click(back)
    assert user.game.rules == load("us-75").rules


def test_a_click_that_changes_no_figure_says_why_and_loses_nothing(start):
    user = start("us-75")
    user.click("+100")
    user.settle().click("Whole card")
    wait(lambda: user.note)
    assert (user.settle().totals.games, user.game.prize_names) == (100, load("us-75").prize_names)
    first = user.note
    user.unfold().pick("Add a prize", "Line")
    wait(lambda: user.note not in ("", first))


def test_a_press_while_the_winning_ball_rolls_does_not_hide_the_win(start):
    user = start(
        Bingo(rows=1, columns=1, numbers=(1, 1), device="balls", prizes=[Prize("One", ["full"])]), animate=True
    )
    user.click("Draw")
    wait(lambda: user.workspace.round.incoming)
    user.click("Draw")
    assert (user.settle().shown.over, user.totals.games) == (True, 1)


def test_picking_own_cards_keeps_the_game_in_progress(start):
    user = start("us-75")
    user.draw(10)
    before = user.shown
    user.click("Pick own cards")
    assert (user.settle().shown.draws, user.shown.cards[0].cells) == (before.draws, before.cards[0].cells)


def test_pins_that_differ_only_in_the_free_cell_have_names_and_pictures_of_their_own(start):
    user = start(free=[(1, 1)])
    for free in (1, 2), (2, 2), (3, 3):
        user.settle().press("K")
        user.workspace.design.change("Free cells", free=(free,))
    pins = [each for each in user.figure.comparison.rows if each.pin]
    assert len({each.name for each in pins}) == len({each.picture for each in pins}) == 3


def test_a_description_shows_on_its_own_chart_alone(user):
    user.example(load("bingo-paradox").name)
    start = user.game.description[:20]
    assert any(text.startswith(start) for text, _ in written_text(user.window))
    user.tab("Card")
    assert not any(text.startswith(start) for text, _ in written_text(user.window))


def test_the_board_of_75_balls_spells_bingo(start, monkeypatch):
    user = start("us-75")
    with painted_text(monkeypatch) as painted:
        user.stage.bingo.board.grab()
    assert set("BINGO") <= {text for text, _ in painted}
