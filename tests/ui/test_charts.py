import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from bingo_gui import Bingo, Prize, Race, Racer, exact
from bingo_gui.figures.tabs import TABS
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.files.games.game_file import load
from bingo_gui.workspace.jobs.worker import Priority
from tests.thorough import quickly
from tests.ui.user import wait

TANGLED = Bingo(rows=10, columns=10, numbers=(1, 200), device="balls", prizes=[Prize("Knot", ["X..X/.X../..X."], 5)])


def click_cell(user, row, column):
    table = user.settle().charts.figure_view.page
    user.click(table.viewport(), table.visualRect(table.model().index(row, column)).center())


def test_the_marker_follows_a_drag_and_the_arrow_keys(start):
    user = start(players=6)
    plot = user.charts.plot
    user.drag(plot.viewport(), plot.place(7.5, 0.1), plot.place(10.4, 0.1))
    assert user.figure.chart.mark.text == "By roll 10: 87.2%"
    user.press("Left")
    assert user.figure.chart.mark.text.startswith("By roll 9:")
    user.click("By roll n")
    assert user.series("Exact").y[9] == pytest.approx(0.872, abs=5e-4)


def test_hovering_and_the_table_give_both_values(user):
    user.click("+100")
    share = user.series("Simulated").y[10]
    assert (
        user.charts.plot.hover_text(11.2) == f"Rolls until Line is won: 11\nSimulated: {100 * share:.2f}%\nExact: 6.72%"
    )
    user.press("T")
    model = user.settle().charts.figure_view.page.model()
    assert (user.charts.figure_view.page.isVisible(), model.index(10, 1).data()) == (True, "6.72%")


@pytest.mark.parametrize("example", quickly(EXAMPLES, "icosahedron", "horse-race", "times-tables", "uk-90", "penney"))
def test_every_view_of_every_example_has_a_sentence_and_a_table(start, example):
    user = start(example, size=(1024, 720))
    user.click("+100")
    suited = [tab for tab in TABS if tab.suits(user.game) and not tab.in_night]
    assert [tab.title for i, tab in enumerate(TABS) if user.charts.tabs.isTabVisible(i)] == [
        tab.title for tab in suited
    ]
    for tab in suited:
        for _ in tab.views(user.game) or [""]:
            assert user.charts.tab is tab
            assert user.figure.sentence.endswith(".")
            assert "no exact answer" not in user.figure.sentence
            assert user.figure.body.table.rows
            user.press("W")
        user.press("C")
        user.settle()


@pytest.mark.thorough
def test_players_shows_floors_simulated_crowds_and_independence(start):
    user = start("friday-night")
    user.tab("What if")
    assert [user.series(f"{prize} · Shortest possible").y[0] for prize in ("Line", "Full house")] == [5, 25]
    user.example("US 75-ball")
    user.tab("What if")
    user.settle().click("If cards were independent")
    user.click("Simulate some of these")
    at_100 = {
        name: user.series(name).y[user.series(name).x == 100][0] for name in ("Exact", "If independent", "Simulated")
    }
    assert at_100 == {
        "Exact": pytest.approx(16.1519, abs=1e-4),
        "If independent": pytest.approx(15.8793, abs=1e-4),
        "Simulated": pytest.approx(16.15, abs=0.25),
    }


def test_ticks_at_the_win_and_after_c_calls(start):
    user = start("friday-night")
    user.click("+10,000")
    user.tab("Card")
    user.click("Ticks to win")
    assert "15.29 ticks" in user.figure.sentence
    assert "in 0.019% of games" in user.figure.footnote
    user.click("After c draws")
    assert user.figure.sentence == "After 45 draws, a card has 12.50 of its 25 numbers on average."
    assert np.abs(user.series("Simulated").y - user.series("Exact").y).max() < 0.015
    slider = user.charts.summary.slider
    user.click(slider, QPoint(slider.width() - 2, 12))
    assert user.figure.sentence == "After 90 draws, a card has 25.00 of its 25 numbers on average."


@pytest.mark.thorough
def test_in_the_paradox_rows_beat_columns(start):
    user = start()
    user.example("The bingo paradox")
    rows, columns = (float(user.facts[kind][0].rstrip("%")) for kind in ("A row", "A column"))
    assert rows > 2 * columns


def test_head_to_head_shows_the_cycle_and_one_pupil_against_the_class(start):
    user = start("card-cycle")
    user.tab("Winners")
    user.click("Head to head")
    assert {(0, 2), (1, 3), (2, 4), (3, 1)} <= user.figure.body.table.leads
    user.example("A class of 30")
    user.settle().click("Head to head")
    rival = user.figure.body.table.rows[0][0]
    click_cell(user, 0, 0)
    assert (len(user.figure.body.table.rows), user.figure.body.table.header[1]) == (29, f"{rival} wins")


def test_a_race_is_split_by_winner_and_a_click_in_the_table_loads_one(start):
    user = start("abel-and-kain")
    assert user.series("Kain, exact").y[2:6] == pytest.approx([1 / 8, 1 / 16, 1 / 32, 2 / 64])
    user.tab("Winners")
    assert user.facts["Abel"] == ["2/3", "–", "8.00"]
    user.click("Every pattern")
    click_cell(user, 4, 0)
    assert user.game.players == (Racer("Abel", "011"), Racer("Kain", "111"))


def test_formulas_are_typeset_and_copied(start):
    user = start("abel-and-kain")
    user.tab("Why")
    user.click("Formulas")
    user.settle()
    assert "<img" in user.charts.figure_view.page.toHtml()
    user.click("Copy as text")
    assert "x³(2−x)/((1−x)(1−x−x³))" in QApplication.clipboard().text()
    user.click("Copy as LaTeX")
    assert r"\frac{x^{3}" in QApplication.clipboard().text()
    user.click("200 terms")
    assert len(user.figure.body.formula.terms) == 200


def test_an_approximate_answer_is_never_called_exact(start):
    user = start("uk-90", players=60, prizes=load("uk-90").prizes[:2])
    for tab in "Game length", "What if", "Settling down":
        user.tab(tab)
        assert not any("exact" in series.name.lower() for series in user.figure.chart.series)
        assert any("approximate" in series.name.lower() for series in user.figure.chart.series)
    user.tab("Game length")
    assert user.figure.footnote.startswith("Approximate: tickets")


def test_a_very_long_wait_says_what_the_chart_leaves_out(start):
    user = start(Race(faces=list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), players=[Racer("Monkey", "BINGOHALLS")]))
    assert user.facts["Mean"][0] == "1.41×10¹⁴"
    assert "leaves out" in user.figure.footnote
    user.click("+10,000")
    user.click("Stop")
    assert user.settle().totals.games < 10_000


def test_slow_work_greys_the_old_curve_shows_progress_and_can_be_stopped(user):
    old = user.series("Exact").y
    curves = []
    user.charts.drawn.connect(lambda: curves.extend(each for each in user.charts.figure.chart.series if each.exact))
    user.workspace.saving.open_example(TANGLED)
    wait(user.charts.progress.isVisible)
    assert {(tuple(series.y), series.in_legend) for series in curves} == {(tuple(old), False)}
    user.click("Stop")
    assert "stopped" in user.figure.footnote
    user.press("Ctrl+Z")
    assert user.facts["Mean"][0] == "14.34"


def test_a_worker_killed_in_mid_solve_is_replaced(start):
    user = start("us-75")
    process = user.workspace.jobs.worker.process
    user.workspace.design.change("Size", rows=10, columns=10)
    wait(lambda: user.workspace.answers.questions.share_done)
    process.kill()
    assert user.facts["Mean"][0] == f"{exact(user.game)[0].mean:.2f}"
    assert user.workspace.jobs.worker.process is not process


def test_the_first_example_is_typeset_whole(user):
    user.tab("Why")
    user.click("Formulas")
    user.settle()
    formula, pictures = user.figure.body.formula, user.figure.body.pictures
    assert {piece.latex for step in formula.steps for line in step.equations for piece in line} == pictures.keys()


def test_the_worker_never_loads_qt(user):
    user.tab("What if")
    user.click("Simulate some of these")
    assert user.series("Simulated")
    user.tab("Why")
    user.click("Formulas")
    user.settle()
    questions = user.workspace.answers.asker()

    def modules():
        return questions.ask(Priority.ASKED_FOR, eval, "list(__import__('sys').modules)")

    wait(modules)
    assert {"bingo_gui.studies.what_if", "bingo_gui.figures.typeset"} <= set(modules())
    assert not [name for name in modules() if name.startswith("PySide6")]
