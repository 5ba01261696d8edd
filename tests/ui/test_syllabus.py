"""Counts in n draws, tallies, trees and money, and what a class is shown of its pupils."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtWidgets import QApplication
from scipy.stats import binom, hypergeom

from bingo_gui import Card, load
from bingo_gui.files.games.lessons import lessons
from bingo_gui.model.cards.filling import filled
from bingo_gui.model.language import Language
from bingo_gui.ui.paper.aids import aid_for

NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jon", "Kit", "Lou"]


def lesson(user, words, step):
    user.workspace.saving.open_example(next(each for each in lessons() if words in each.name))
    user.workspace.programme.go_to(step - 1)
    return user.settle()


def click_face(user, face):
    space = user.settle().charts.space
    user.click(space, next(place for place, its in space.tiles() if its == face).center())


def test_counts_of_chosen_outcomes_with_runs_under_them_and_the_other_way_beside(user):
    user.tab("Draws")
    user.click("In n draws")
    click_face(user, 0)
    user.fill(user.charts.draw_controls.in_draws.box, 12)
    assert user.series("Exact").y == pytest.approx(binom.pmf(range(13), 12, 0.1))
    assert "binomial" in user.figure.footnote
    user.click("10,000 more draws")
    assert user.series("10,000 simulated").y == pytest.approx(user.series("Exact").y, abs=0.02)
    user.click(user.charts.plot.viewport(), user.charts.plot.place(2, 0.1))
    assert user.figure.chart.mark.text == f"2 or more: {binom.sf(1, 12, 0.1):.1%}"
    user.click("And if none were put back")
    assert user.series("Exact, none put back").y == pytest.approx(hypergeom.pmf(range(13), 20, 2, 12))
    user.click("Balls")
    assert "hypergeometric" in user.figure.footnote
    user.click("Clear the tally")
    assert [series.style for series in user.figure.chart.series] == ["dots"]


def test_tallies_are_typed_pasted_and_tapped_and_come_back_from_the_classs_file(user, tmp_path):
    lesson(user, "die fair", 3).press("G")
    user.type("4 6 5 3 4 8 5 5 2 7 4 7 ")
    user.press("Esc")
    QApplication.clipboard().setText("Pair\t1\t2\t3\t4\t5\t6\nA\t6\t4\t7\t1\t3\t9\nB\t1\tx\t1\t1\t1\t1")
    user.click("Paste tallies")
    assert "row 3" in user.settle().dialog.message.text()
    user.click("Add 1 pair")
    user.click("Done")
    pad = user.present().for_class.pad
    user.click("Our results")
    user.type("5\n5\n5\n5\n4\n")
    assert (pad.numbers.box.placeholderText(), user.state.tallies.typed.draws) == ("Pair 4: how often 6?", 90)
    user.click("Take back the last entry")
    user.type("5\n5\n")
    user.workspace.teaching.reveal()
    assert user.figure.sentence == "Our tallies in which 6 came up 8 times or more: 2 of 4. We would expect 0.5."
    user.workspace.teaching.turn(1)
    user.workspace.teaching.reveal()
    assert user.series("Ours: 120 rolls").y.tolist() == [20, 20, 19, 16, 16, 29]
    assert user.figure.verdict == "Over all the numbers, this looks fair: about 35 in 100 fair tallies are as uneven."
    rows = [(row.name, row.counts) for row in user.state.record.tallies]
    user.workspace.saving.save_class(tmp_path / "7B.toml")
    user.settle().workspace.classes.forget()
    user.workspace.saving.open(tmp_path / "7B.toml")
    assert [(row.name, row.counts) for row in user.settle().state.record.tallies] == rows


def test_the_mystery_die_is_judged_against_a_fair_one(user):
    lesson(user, "die fair", 5)
    assert user.figure.sentence.startswith("6 came up")
    assert "?" not in user.figure.sentence
    user.click("10,000 more draws")
    user.click("Reveal")
    assert user.figure.verdict.startswith("The tally gives it away")


def test_the_good_lines_of_who_won_still_count(start):
    user = start("two-dice")
    user.press("G")
    box = user.window.results.boxes["winners"]
    user.click(box.viewport())
    user.type("Nobody\nspread\nBell")
    assert user.state.record.data("winners", 0) == (("Spread out",), ("Bell",))
    assert box.reading.text() == 'Line 1: nobody in this game is called "Nobody". The rest count: 2 games.'


def test_a_tree_follows_the_outcomes_and_says_when_its_fractions_change(user):
    user.tab("Why")
    user.click("Tree")
    click_face(user, 4)
    assert user.figure.sentence == "Both draws give 5 or 20. The chance of that is 4 in 400, or 1.00%."
    user.click("Balls")
    assert user.figure.body.steps[0].picture.paths[0].fractions == ("2/20", "1/19")
    assert "the second draw is out of 19" in user.figure.verdict
    user.press("H")
    paths = [path for step in user.figure.body.steps for path in step.picture.paths]
    assert {(path.product, path.is_lit) for path in paths} == {("?", False)}


def test_money_is_set_by_clicking_and_clears_no_simulation(user, monkeypatch):
    monkeypatch.setattr("bingo_gui.model.language._language", Language(before_amount="£"))
    money = user.charts.money.made()
    user.click("+100")
    assert not money.isVisible()
    user.tab("Winners")
    user.click("Money")
    user.settle().fill(money.value, 10)
    user.fill(money.price, 1)
    user.click("with a limit")
    user.settle().fill(money.within.box, 5)
    assert user.figure.sentence == "A player loses £0.4945 a game on average. The fair price is £0.5055."
    assert (user.facts["£10.00"][0], user.totals.games) == ("5.05%", 100)
    assert user.series("Expected").y[-1] == pytest.approx(-0.4945 * 200)
    user.workspace.design.change("Players", players=10)
    assert [name for name in user.facts if name.startswith("£")][:2] == ["£10.00", "£5.00"]


def test_the_window_sets_every_key_of_a_step(user):
    user.tab("Draws")
    user.click("In n draws")
    click_face(user, 2)
    user.fill(user.charts.draw_controls.in_draws.box, 40)
    user.click("100 more draws")
    user.menu("Class", "Add this as a step")
    user.click("More of this step")
    dialog = user.dialog
    user.choose(dialog.part, "Play")
    user.choose(dialog.enter, "Pairs' tallies")
    user.click("The class is invited to change the cards")
    user.click(dialog.on_paper)
    user.type("Count them.\n")
    step = user.state.step
    assert (step.outcomes, step.in_draws, step.runs) == ((3, 20), 40, 100)
    assert (step.part, step.enter, step.keep_edits, step.on_paper) == ("play", "tallies", True, "Count them.")


def names_on_show(user):
    figure, faces = user.settle().charts.public_figure, user.audience.for_class.stage.bingo.cards.faces
    text = f"{figure.spoken} {figure.body.table} {figure.chart.x.names} {figure.chart.mark} {[f.name for f in faces]}"
    return {name for name in NAMES if name in text}


def test_a_class_is_shown_only_its_leaders_and_names_can_go(start):
    user = start("two-dice")
    cards = [Card(name, filled(user.game.form, {}, Random(name))) for name in NAMES[1:]]
    user.workspace.design.change("List", class_list=True, cards=(Card("Ann", [[1] * 3] * 3), *cards), players=12)
    user.tab("Winners")
    best = set(user.figure.chart.cards[:5])
    assert user.figure.chart.cards[-1] == "Ann"
    stage = user.present((1920, 1080)).for_class.stage
    assert set(user.settle().charts.public_figure.chart.cards) == best
    user.press("W")
    assert set(user.settle().charts.public_figure.body.table.header[1:]) == best
    user.press("V")
    assert not any(face.cannot_win for face in stage.bingo.cards.faces)
    user.draw(6)
    assert 0 < sum(bool(face.name or face.status or face.odds) for face in stage.bingo.cards.faces) <= 5
    assert "Ann" not in names_on_show(user)
    user.window.commands.run("names")
    for _ in range(4):
        user.press("W")
        assert names_on_show(user) == set()


def test_horses_stand_in_order(start):
    user = start("horse-race")
    user.tab("Winners")
    assert user.figure.chart.cards == user.game.player_names


def test_a_worksheet_has_the_grid_tree_or_table_that_a_step_needs():
    steps = {lesson.name.split()[1]: lesson.steps for lesson in lessons()}
    assert aid_for(steps["horse"][4])[:2] == (("+", *"123456"), ("1", *[""] * 6))
    assert len(aid_for(steps["and"][5]).paths) == 8
    assert aid_for(steps["this"][2])[0][:3] == ("Times 6", "0", "1")
    assert aid_for(steps["our"][6])[0] == ("Beats", *"PQRS")


def test_a_step_cannot_name_an_outcome_that_its_game_lacks():
    with pytest.raises(ValueError, match="outcomes: 6 cannot come up"):
        replace(lessons()[0].steps[0], game=load("penney"))
