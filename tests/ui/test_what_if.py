from dataclasses import replace

import pytest

from bingo_gui import exact, load
from bingo_gui.model.editing.variants import repaired_variant
from bingo_gui.studies.what_if import sweep
from tests.ui.user import wait


def vary(user, first, second=None):
    user.tab("What if")
    user.choose(user.settle().charts.what_if.first, first)
    if second:
        user.choose(user.settle().charts.what_if.second, second)
    return user.settle()


def test_the_chart_has_the_commands_figures_and_a_click_adopts_one(user):
    before = user.game
    curve = vary(user, "Highest number").series("Exact")
    points = sweep(before, "highest", [int(x) for x in curve.x])[0].points
    assert (len(points), curve.y.tolist()) == (40, [point.mean for point in points])
    user.click(user.charts.plot.viewport(), user.charts.plot.place(50, 20))
    assert user.game.rules == replace(before, numbers=(1, 50)).rules
    user.settle().charts.plot.setFocus()
    user.press("Right")
    assert user.game.numbers == (1, 52)
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.game == before


def test_a_game_of_ten_minutes_for_twelve(start):
    user = vary(start(players=12), "Highest number", "Card size")
    user.click("Minutes")
    user.settle().click("Aim for")
    shown = user.settle().figure.body
    assert "take about 10 minutes on average" in user.figure.sentence
    for cell, settings in shown.designs.items():
        highest, size = (value for _, value in settings)
        mean = exact(replace(user.game, numbers=(1, highest), rows=size, columns=size))[0].mean
        assert shown.table.rows[cell[0]][cell[1]] == pytest.approx(mean * 10 / 60)
        assert (cell in shown.table.leads) == (8.95 <= mean * 10 / 60 < 11.05)
    user.click(user.charts.figure_view.page, user.charts.figure_view.page.place(min(shown.table.leads)).center())
    assert (user.game.players, exact(user.game)[0].mean * 10 / 60) == (12, pytest.approx(10, abs=1.05))


def test_a_blank_on_the_map_says_why_and_adopts_nothing(user):
    before = vary(user, "Highest number", "Card size").game
    assert "needs 36 different numbers" in user.figure.body.table.tips[0, 1]
    user.click(user.charts.figure_view.page, user.charts.figure_view.page.place((0, 1)).center())
    assert user.game == before


def test_an_aim_out_of_reach_names_the_nearest(user):
    vary(user, "Card size").fill(user.charts.what_if.aim.box, 500)
    assert user.settle().figure.sentence.endswith(
        "The nearest lasts 125.7 rolls (10×10 cards). Try varying something else."
    )
    assert "outline" not in user.figure.footnote


def test_the_coins_bias_with_simulated_points(start):
    user = start("penney")
    user.tab("What if")
    user.settle().click("Simulate some of these")
    theory, played = user.series("A · Exact"), user.series("A · Simulated")
    assert theory.y == pytest.approx((theory.x / 100) ** 2)  # HHT beats THH only if the first two are heads
    assert played.y == pytest.approx((played.x / 100) ** 2, abs=0.035)
    user.click(user.charts.plot.viewport(), user.charts.plot.place(75, 0.5))
    assert user.game.weights == (3, 1)


def test_predict_first_empties_the_map(user):
    vary(user, "Players", "Card size").press("H")
    shown = user.settle().figure
    assert ({value for row in shown.body.table.rows for value in row[1:]}, shown.body.table.tips) == ({None}, {})


def test_an_adopted_size_drops_printed_cards_that_cannot_fit_and_undo_returns_them(user):
    user.workspace.paper.use_printed({0: ("1 2 3 / 4 5 6 / 7 8 9",)})
    vary(user, "Card size").click(user.charts.plot.viewport(), user.charts.plot.place(4, 10))
    assert (user.game.rows, user.room.printed) == (4, ())
    user.press("Ctrl+Z")
    assert user.room.printed


def test_a_big_sweep_gives_way_to_the_main_curve_and_can_be_stopped(start):
    user = start(replace(load("friday-night"), rows=9, columns=9, numbers=(1, 999), device="die", players=997))
    user.tab("What if")
    user.choose(user.charts.what_if.first, "Highest number")
    user.click("Corners")
    wait(lambda: user.workspace.answers.ready and user.charts.progress.isVisible())
    assert user.charts.questions.waiting
    user.click("Stop")
    assert "stopped" in user.settle().figure.footnote


@pytest.mark.parametrize("example", ["icosahedron", "us-75"])
def test_a_design_that_the_designer_can_reach_is_no_blank(start, example):
    user = start(example)
    rows = user.game.rows + 1
    user.click("Rows: more")
    by_designer = user.game
    user.press("Ctrl+Z")
    curve = vary(user, "Rows").series("Exact")
    assert dict(zip(curve.x, curve.y, strict=True))[rows] == pytest.approx(exact(by_designer)[0].mean)
    assert rows in user.series("With another change").x
    assert sweep(user.game, "rows", [rows])[0].points[0].method == "unavailable"
    user.click(user.charts.plot.viewport(), user.charts.plot.place(rows, 20))
    assert user.game.rules == by_designer.rules


def test_a_click_on_a_pattern_plays_it(user):
    means = vary(user, "Pattern").series("Exact").y
    assert means.tolist() == pytest.approx(sorted(means))
    user.click(user.charts.plot.viewport(), user.charts.plot.place(len(means) - 1, 20))
    assert exact(user.game)[0].mean == pytest.approx(means[-1])


def test_a_game_of_fifteen_minutes_with_few_ties(start):
    user = start(players=25)
    controls = vary(user, "Highest number", "Card size").charts.what_if
    user.click("Minutes")
    user.fill(controls.seconds.box, 30)
    user.fill(controls.aim.box, 15)
    long_enough = user.figure.body.table.leads
    user.fill(controls.ties.box, 8)
    shown = user.figure.body
    assert shown.upright_title == "Card size"
    assert set() < shown.table.leads < long_enough
    for cell in shown.table.leads:
        result = exact(repaired_variant(user.game, shown.designs[cell])[0])[0]
        assert result.tie <= 0.08
        assert result.mean * user.game.seconds_per_draw / 60 == pytest.approx(15, abs=1.55)
