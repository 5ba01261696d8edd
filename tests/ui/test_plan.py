import re

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from bingo_gui import load


def titles(user):
    tabs = user.settle().charts.tabs
    return [tabs.tabText(index) for index in range(tabs.count()) if tabs.isTabVisible(index)]


def test_only_a_night_has_a_plan_and_opens_on_it(user):
    assert "Plan" not in titles(user)
    user.night("Plan your own, from this game")
    assert user.settle().charts.tab.title == "Plan"
    assert len(titles(user)) <= 7
    user.click("Explore")
    assert "Plan" not in titles(user)
    assert user.charts.tab.title == "Game length"


def test_an_organiser_moves_the_deadline_goes_to_a_game_and_sets_its_jackpot(user):
    user.workspace.saving.open_example(load("uk-night"))
    assert re.fullmatch(r"At most 90 minutes: 9[45]\.\d% approx\.", user.figure.chart.mark.text)
    plot = user.charts.plot
    user.drag(plot.viewport(), plot.place(90.5, 0.1), plot.place(85.4, 0.1))
    assert user.figure.chart.mark.text.startswith("At most 85 minutes")

    user.click("Each game")
    table = user.settle().charts.figure_view.page
    user.click(table.viewport(), table.visualRect(table.model().index(5, 0)).center())
    assert user.settle().game.name == "Jackpot"
    user.click(table.viewport(), table.visualRect(table.model().index(6, 0)).center())
    assert user.settle().game.name == "Jackpot"

    user.click(next(each for each in user.charts.views.findChildren(QAbstractButton) if each.text() == "Jackpot"))
    assert re.fullmatch(r"Within 53 calls: (9|10)\.\d+% approx\.", user.figure.chart.mark.text)
    user.click(plot.viewport(), plot.place(50.4, 0.5))
    assert user.figure.chart.mark.text.startswith("Within 50 calls")
    slider = user.charts.summary.slider
    user.click(slider, QPoint(slider.width() - 2, slider.height() // 2))
    assert (user.figure.slider[0], user.figure.chart.mark.x) == ("Chance of the jackpot: 50%", 59.5)

    user.workspace.programme.set_players(30)
    user.click("Total time")
    assert user.figure.sentence.startswith("The night takes about 92 minutes. The chance that it takes at most 85 ")
