"""What each shipped lesson's charts show, before Reveal and after it."""

from dataclasses import replace

import pytest

from bingo_gui.figures.figure import Grid, WorkedCount
from bingo_gui.files.games.lessons import lessons


def cells(figure):
    return {cell for row in figure.body.table.rows for cell in row[1:]} if isinstance(figure.body, Grid) else set()


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
@pytest.mark.thorough
def test_a_step_shows_its_chart_and_keeps_its_answer_until_reveal(user, lesson):
    user.workspace.saving.open_example(lesson)
    for place, step in reversed(list(enumerate(lesson.steps))):
        user.workspace.programme.go_to(place)
        before = user.figure
        assert (user.charts.tab.title.lower(), user.totals.games) == (step.tab, step.games)
        assert before.chart.x.title or isinstance(before.body, Grid | WorkedCount)
        assert "Predict first" not in before.sentence
        if step.hide:
            assert not any(series.exact for series in before.chart.series)
            assert not (before.space and step.game.draws_with.dice)
            assert cells(before) <= {"?", None}
        user.workspace.answers.hidden.set(False)
        after = user.figure
        assert after.sentence
        assert any(series.exact for series in after.chart.series) or step.view == "tree" or after.body.table.leads
        assert sum(series.name.startswith("Pinned") for series in after.chart.series) == len(step.pins)
        assert set(step.switches) <= {switch.id for switch in after.switches}


def test_the_classs_tied_games_count_before_reveal(user):
    lesson = lessons()[-1]
    game = lesson.games[2]
    played = replace(game, classroom={"winners": [[("A", "B"), ("D",)]]})
    user.workspace.saving.open_example(replace(lesson, steps=(replace(lesson.steps[2], game=played),)))
    assert user.series("Ours: 2 games").y.tolist() == [0.25, 0.25, 0, 0.5]
