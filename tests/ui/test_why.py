from bingo_gui.model.programme import Step
from bingo_gui.ui.charts.export import Export


def test_the_steps_turn_by_click_and_key_and_export(user):
    user.tab("Why")
    assert "wins in 48" in user.figure.sentence
    user.click("Step after")
    user.settle().charts.why.setFocus()
    for _ in range(5):
        user.press("Right")
        heard = user.heard
    assert "1807/126" in heard
    assert heard.count("14.34 rolls to win") == 1
    assert b"1807/126" in Export(user.charts, "Title").svg()


def test_a_released_lesson_that_names_formula_gets_the_formulas(user):
    user.charts.set_up(Step(game=user.game, tab="Formula", view="20"))
    assert user.figure.body.formula
