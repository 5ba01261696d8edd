"""The plan's sentences and tables, held to the public figures."""

import re
from dataclasses import replace

import pytest

from bingo_gui import Race, Racer, exact, load
from bingo_gui.figures.figure import Grid
from bingo_gui.workspace.viewpoint import NightChoices
from tests.figures.test_sentences import CHANCE, NUMBER, figure, is_chance, number
from tests.studies.test_night import DEALT, NO_LAST, PICKED, mean, night, programme

SMALL = replace(programme(DEALT, PICKED), seconds_per_draw=45, seconds_per_prize=30)
NIGHTS = {
    "uk-night": load("uk-night"),
    "small": SMALL,
    "simulated": replace(SMALL, steps=programme(NO_LAST).steps),
    "long": replace(programme(load("double-six"), load("icosahedron")), seconds_per_draw=600),
    "no pace": programme(DEALT, PICKED),
}


@pytest.fixture
def opened(open_desk):
    def desk_with(planned):
        desk = open_desk()
        desk.saving.open_example(planned)
        return desk

    return desk_with


@pytest.mark.parametrize("deadline", [None, 8, 88])
@pytest.mark.parametrize("name", NIGHTS)
def test_total_time(opened, name, deadline):
    planned = NIGHTS[name]
    shown, (whole,) = figure(opened(planned), "plan", night=NightChoices(deadline)), exact(planned)
    prizes = sum(len(game.prize_names) for game in planned.games)
    pace, unit = planned.seconds_per_draw, "minutes" if planned.seconds_per_draw else "calls"

    def time(draws):
        return (draws * pace + prizes * planned.seconds_per_prize) / 60 if pace else draws

    said = rf"The night takes about {NUMBER} {unit}\. The chance that it takes at most {NUMBER} {unit} is (≈)?"
    takes, by, about, chance = re.fullmatch(rf"{said}{CHANCE}\.", shown.sentence).groups()
    assert abs(number(takes) - time(whole.mean)) <= 0.5
    assert is_chance(chance, sum(p for draws, p in enumerate(whole.pmf, 1) if time(draws) <= number(by)))
    assert deadline in (None, number(by))
    assert shown.chart.x.low < shown.chart.mark.x == number(by) + 0.5 < shown.chart.x.high
    assert bool(about) == ("approx." in shown.chart.mark.text) == (whole.method == "approximate")
    assert shown.chart.series[-1].name == whole.method.capitalize()
    assert shown.chart.series[-1].y.sum() > 0.998


def test_each_game(opened):
    shown = figure(opened(SMALL), "plan", "games")
    assert shown.body.table.header == ("Game", "Minutes", "Winners", "Prizes")
    for games, (_, minutes, winners, prizes) in zip(
        [[DEALT], [PICKED], SMALL.games], shown.body.table.rows, strict=True
    ):
        lengths, counts = night(*games)
        assert minutes == pytest.approx(float(mean(lengths) * 45 + 60 * len(games)) / 60)
        assert winners == pytest.approx(float(mean(counts)))
        assert sum(counts[: prizes - 1]) < 0.95 <= sum(counts[:prizes])
    assert shown.sentence.startswith(f"Have {prizes} prizes ready. With 4 to play for")


@pytest.mark.parametrize("wanted", [1, 10, 50])
def test_jackpot(opened, wanted):
    desk = opened(load("uk-night"))
    desk.programme.go_to(5)
    shown, length = (
        figure(desk, "plan", "jackpot", night=NightChoices(jackpot_percent=wanted)),
        exact(desk.game)[0].distribution,
    )
    said = rf"Pay the jackpot if Jackpot is over within {NUMBER} calls\. The chance of that is ≈{CHANCE}\."
    limit, chance = re.fullmatch(said, shown.sentence).groups()
    assert is_chance(chance, length.by(int(limit)))
    assert int(limit) == min(range(1, 91), key=lambda calls: abs(length.by(calls) - wanted / 100))
    assert shown.facts[-1] == ("6. Jackpot", limit, chance)
    assert shown.chart.series[-1].y.tolist() == pytest.approx(
        [length.by(int(call)) for call in shown.chart.series[-1].x]
    )


@pytest.mark.parametrize("view", ["total", "games", "jackpot"])
def test_a_night_without_end_and_a_hidden_one_draw_no_curve(opened, view):
    endless = Race(faces=list("ABCDEFGH"), players=[Racer("Ann", "ABCDEFGHAB")])
    desk = opened(replace(programme(endless), seconds_per_draw=5))
    if view != "games":  # its simulated winners take long
        shown = figure(desk, "plan", view)
        assert "chart" in shown.sentence
        assert not shown.chart.series
    desk.answers.hidden.set(True)
    shown = figure(desk, "plan", view)
    assert shown.sentence.startswith("Predict first.")
    assert not (shown.chart.series or isinstance(shown.body, Grid) or shown.facts)
