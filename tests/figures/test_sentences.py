"""Every sentence is held to the figures, on random games."""

import re
from dataclasses import replace
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from bingo_gui import Bingo, Card, Prize, Race, Racer, exact, load
from bingo_gui.figures.scene import Scene
from bingo_gui.figures.tabs import TABS
from bingo_gui.model.classroom import Classroom
from bingo_gui.model.words import percent
from bingo_gui.studies.unusual import independent_gap, shared_gap, unevenness
from bingo_gui.workspace.viewpoint import Viewpoint, WhatIf
from tests.strategies import dealt_games, picked_games, races
from tests.workspace.desk import Desk

TAB = {tab.id: tab for tab in TABS}
NUMBER = r"([\d,.]+)"
CHANCE = r"([\d.]+%|>99\.9%|1 in [\d,]+|under 1 in a billion)"
games = dealt_games() | picked_games() | races()


def figure(desk, tab, view="", **choices):
    asker = desk.answers.asker()
    vars(desk.state.view).update(vars(Viewpoint(**choices)))
    while True:
        scene = Scene(desk.settle(), asker, view or next(iter(TAB[tab].views(desk.game)), ""))
        shown = TAB[tab].build(scene)
        if not scene.pending:
            return shown
        desk.take_a_result()


def number(text):
    return float(text.replace(",", "").rstrip("."))


def is_chance(words, chance):
    """Whether the words are true of it, to the digits that they give."""
    if words.endswith("%") and words[0].isdigit():
        digits = len(words.partition(".")[2][:-1])
        return abs(float(words[:-1]) - 100 * chance) <= 0.5001 / 10**digits and (
            digits or abs(chance - round(chance)) < 1e-9
        )
    if words.startswith("1 in"):
        return abs(number(words[5:]) - 1 / chance) <= 0.5001
    bounds = {"half": (0.5, 0.55), "9 in 10": (0.9, 0.94), ">99.9%": (0.999, 1), "under 1 in a billion": (0, 1e-9)}
    return bounds[words.lower()][0] - 1e-9 <= chance <= bounds[words.lower()][1]


def is_count(words, count):
    if words == "less than 1":
        return count < 1
    if " or " in words:
        return abs(number(words.split()[0]) + 0.5 - count) < 0.05
    return abs(number(words.removeprefix("about ")) - count) <= (0.5 if words.startswith("about") else 1e-6)


@pytest.fixture(scope="module")
def desk(worker):
    desk = Desk(worker)
    yield desk
    desk.close()


@settings(max_examples=40)
@given(games)
@example(replace(load("icosahedron"), players=1000))
def test_game_length(desk, game):
    desk.saving.open_example(game)
    shown, pmf = figure(desk, "game length"), exact(game)[0].pmf
    claims = re.findall(rf"(Half|9 in 10|{CHANCE[1:-1]})(?: of all games are over)? by \w+ (\d+)", shown.sentence)
    claims += [("100%", draw) for draw in re.findall(r"Every game ends on \w+ (\d+)", shown.sentence)]
    claims += [found[::-1] for found in re.findall(r"By \w+ (\d+): (.*)", shown.chart.mark.text)]
    assert len(claims) >= 2
    assert all(is_chance(words, sum(pmf[: int(draw)])) for words, draw in claims), claims


@settings(max_examples=30)
@given(games, st.lists(st.integers(1, 12), min_size=2, max_size=30), st.integers(1, 6))
def test_the_classs_games(desk, game, lengths, marker):
    desk.saving.open_example(replace(game, classroom=Classroom(lengths=[lengths])))
    shown, chance = figure(desk, "game length", marker=marker), sum(exact(game)[0].pmf[:marker])
    done, total, draw, expected = re.match(
        r"(\d+) of our (\d+) .* by \w+ (\d+)\. We would expect (.*)\.", shown.sentence
    ).groups()
    assert (int(done), int(total), int(draw)) == (sum(n <= marker for n in lengths), len(lengths), marker)
    assert is_count(expected, len(lengths) * chance)
    assert_verdict(shown.verdict, int(done), len(lengths), chance)


def assert_verdict(verdict, seen, tries, chance):
    gap = abs(seen - tries * chance)
    far = [k for k in range(tries + 1) if abs(k - tries * chance) >= gap - 1e-9]
    truth = sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in far)
    if found := re.search(rf"about 1 time in {NUMBER}", verdict):
        assert (number(found[1]), "seldom" in verdict) == (pytest.approx(1 / truth, rel=0.1), truth < 0.05)
    elif "less than 1 time" in verdict:
        assert truth < 1e-6
    else:
        assert gap <= 0.5 + 1e-9 if "as close" in verdict else truth >= 0.2


@settings(max_examples=30)
@given(picked_games() | races(least_players=2), st.booleans())
def test_the_favourite_and_sharing(desk, game, alone):
    desk.saving.open_example(game)
    result = exact(game)[0]
    sentence = figure(desk, "winners", "chances", switches={"wins_alone"} if alone else set()).sentence
    chances = result.win if "outright" in sentence else result.share
    best = max(chances.values())
    assert is_chance(re.search(CHANCE, sentence)[1], best)
    leaders = [name for name, chance in chances.items() if chance > best - 1e-9]
    assert ("level" in sentence) == (len(leaders) > 1)
    assert len(leaders) > 1 or sentence.startswith(leaders[0])
    if len(chances) > 1 and (sharing := figure(desk, "winners", "sharing").sentence) and not result.tie:
        assert sharing == "The prize is never shared."
    elif len(chances) > 1:
        tie, winners = re.search(rf"in {CHANCE} of games\. There are {NUMBER}", sharing).groups()
        assert (is_chance(tie, result.tie), number(winners)) == (
            True,
            pytest.approx(result.expected_winners, abs=0.0051),
        )


@settings(max_examples=25)
@given(games, st.integers(0, 1), st.sampled_from([10, 100]))
def test_draws(desk, game, face, draws):
    desk.saving.open_example(game)
    desk.draws.clear()
    desk.draws.add(draws)
    device = game.draws_with
    face %= len(device)
    shown = figure(desk, "draws", "tally", faces=(face,))
    said = re.match(
        r"(\S+) came up (\d+) .* in (\d+) .* expect (.*), as it is (\d+) of the (\d+)", shown.sentence
    ).groups()
    chance = Fraction(device.weights[face], device.total)
    assert (said[0], int(said[1]), int(said[2])) == (device.labels[face], shown.chart.series[0].y[face], draws)
    assert (is_count(said[3], draws * chance), Fraction(int(said[4]), int(said[5]))) == (True, chance)
    counts, weights = shown.chart.series[0].y, np.array(device.weights)
    if unevenness(counts, weights) is not None:
        assert ("this is" in shown.verdict) == (chisquare(counts, weights * draws / device.total).pvalue < 0.05)
    elif device.put_back:
        assert_verdict(shown.verdict, int(said[1]), draws, float(chance))


@settings(max_examples=15)
@given(dealt_games())
@example(replace(load("friday-night"), prizes=[Prize("Full house", ["full"])]))
def test_crowds_ticks_and_settling(desk, game):
    desk.saving.open_example(game)
    one, two, many = (exact(replace(game, players=players))[0] for players in (1, 2, 100))
    shapes = figure(desk, "what if", "stack").sentence
    assert shapes.startswith("From “1 player” to “100 players”") or game.players > 1
    if shapes.startswith("From “1 player” to “100 players”"):
        shorter, more_alike = many.mean < one.mean - 0.005, many.sd < one.sd - 0.005
        assert ("shorter" in shapes, "grow more alike" in shapes) == (shorter, more_alike)
    means = figure(desk, "what if")
    assert list(map(number, re.findall(rf"takes {NUMBER}", means.sentence))) == pytest.approx(
        [one.mean, many.mean], abs=0.051
    )
    floor = next(series for series in means.chart.series if "hortest" in series.name)
    assert floor.y[0] == np.flatnonzero(np.array(one.pmf) > 1e-300)[0] + 1
    ties = re.findall(CHANCE, figure(desk, "what if", "ties").sentence)
    assert [is_chance(*pair) for pair in zip(ties, [two.tie, many.tie], strict=True)] == [True, True]
    ticks = number(re.search(rf"with {NUMBER} ticks", figure(desk, "card", "win").sentence)[1])
    assert ticks == pytest.approx(np.dot(one.ticks_pmf, np.arange(len(one.ticks_pmf)) + 1), abs=0.0051)
    desk.simulations.add(50)
    played, truth = re.search(
        rf"mean is {NUMBER}\. .* mean is {NUMBER}\.", figure(desk, "settling down").sentence
    ).groups()
    means = desk.simulations.ledger.records[0].totals.mean, exact(game)[0].mean
    assert (number(played), number(truth)) == pytest.approx(means, abs=0.0051)


def test_unfinished_races_are_left_out_of_the_shares_and_it_says_so(desk):
    desk.saving.open_example(Race(players=[Racer("Heads", "H" * 16), Racer("Tails", "T" * 16)]))
    desk.simulations.add(200)
    shown = figure(desk, "winners", "chances")
    assert (shown.chart.series[0].y.sum(), "ended within the limit" in shown.footnote) == (pytest.approx(1), True)


def test_rounding_in_a_flat_curve_does_not_move_the_most_likely_draw():
    race = Race(faces=list("abcdefg"), players=[Racer("A", "a" + "b" * 19)])
    assert exact(race)[0].distribution.mode == 20


@given(st.floats(0, 1))
def test_a_chance_in_words(chance):
    assert is_chance(percent(chance), chance)


@given(st.integers(1, 40), st.floats(0.01, 0.99), st.data())
def test_the_gap_of_independent_tries_against_a_plain_sum(tries, chance, data):
    seen = data.draw(st.integers(0, tries))
    far = [k for k in range(tries + 1) if abs(k - tries * chance) >= abs(seen - tries * chance) - 1e-9]
    truth = sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in far)
    assert independent_gap(seen, tries, chance) == pytest.approx(truth, rel=1e-9)


def test_pupils_who_always_finish_together_make_any_gap_ordinary():
    together = np.repeat([[3], [9]] * 50, 28, axis=1)
    assert (shared_gap(28, 14, [28], together, 5), independent_gap(28, 28, 0.5) < 1e-8) == (1, True)


def test_one_prize_among_several_is_not_called_the_game(desk):
    desk.saving.open_example(load("tambola"))
    shown, prize = figure(desk, "game length"), desk.game.prize_names[0]
    assert shown.sentence.startswith(f"{prize} is won by call")
    assert "over" not in (shown.sentence + shown.chart.mark.text).lower()


def test_equal_modes_are_all_named(desk):
    def likeliest(shown):
        return next(cells for name, *cells in shown.facts if name == "Most likely")

    desk.saving.open_example(replace(load("icosahedron"), device="balls"))
    assert likeliest(figure(desk, "card", "after", slider=10))[0] == "4, 5"
    desk.results.set("lengths", (13, 19, 22, 16, 15))
    assert "13" not in likeliest(figure(desk, "game length"))


def test_an_impossible_tie_is_no_small_chance(desk):
    cards = Card("Can", [[7]]), Card("Cannot", [[1]])
    desk.saving.open_example(Bingo(rows=1, columns=1, device="dice", cards=cards))
    assert "billion" not in str(figure(desk, "winners", "duels"))


def test_a_tiny_share_is_said_once(desk):
    desk.saving.open_example(load("us-75"))
    assert figure(desk, "card", "win").footnote.startswith("The fewest is 4, in 0.038% of games.")


def test_a_ball_comes_once_in_a_game(desk):
    desk.saving.open_example(load("us-75"))
    shown = figure(desk, "draws")
    assert shown.chart.series[0].y.tolist() == pytest.approx(np.arange(1, 76) / 75)
    for _ in range(3):
        desk.round.draw()
    assert desk.settle().state.tally.draws == 0


def test_shapes_in_minutes_have_an_axis_in_minutes(desk):
    desk.saving.open_example(load("us-75").paced(30))
    calls, minutes = (figure(desk, "what if", "stack", what_if=WhatIf(minutes=on)).chart for on in (False, True))
    assert (minutes.x.title.split()[0], minutes.x.high) == ("Minutes", calls.x.high / 2)
