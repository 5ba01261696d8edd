"""A programme's odds, against every deal and every order of a few balls."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, Prize, Programme, exact, load, simulate
from bingo_gui.model.last_prize import last_prize
from bingo_gui.model.programme import Step
from bingo_gui.simulation import tick_times
from bingo_gui.simulation.tick_times import ROUNDS_A_DEAL, rounds_a_deal
from bingo_gui.studies.night import call_limit, draws_left, game_length, night_winners
from tests import brute_force
from tests.brute_force import close
from tests.simulation.fit import assert_alike, assert_fits, assert_same_rate

LINE, FULL, COLUMN = Prize("Line", ["rows"]), Prize("Full", ["full"]), Prize("Column", ["columns"])
SQUARE = Bingo(rows=2, columns=2, numbers=(1, 5), device="balls")
CARDS = [Card("Ann", [[1, 2], [3, 4]]), Card("Bo", [[2, 1], [5, 3]])]
DEALT = Bingo(rows=1, columns=2, numbers=(1, 4), device="balls", players=2, prizes=[FULL, Prize("One", ["X"])])
PICKED = replace(SQUARE, cards=CARDS, players=2, prizes=[LINE, FULL])
NO_LAST = replace(PICKED, prizes=[LINE, COLUMN])


def programme(*games):
    return Programme(steps=tuple(Step(game=game) for game in games))


def finishes(game, card, order):
    alone = [replace(game, prizes=[prize]) for prize in game.prizes]
    calls = range(1, len(order) + 1)
    return [next(n for n in calls if brute_force.wins(g, brute_force.ticks(g, card, order[:n]))) for g in alone]


@cache
def plays(game):
    """For each equally likely play, each prize's length and number of winners."""
    numbers = range(game.numbers[0], game.numbers[1] + 1)
    picked = [[number for row in card.numbers for number in row] for card in game.cards]
    cards = picked or list(permutations(numbers, game.rows * game.columns))
    found = []
    for order in permutations(numbers):
        ends = [finishes(game, card, order) for card in cards]
        for hands in [ends] if picked else product(ends, repeat=game.players):
            found.append([(min(draws), draws.count(min(draws))) for draws in zip(*hands, strict=True)])
    return found


def night(*games):
    """The chance of each total of draws, and of each total of winners."""
    totals = {(0, 0): Fraction(1)}
    for game in games:
        ways = Counter((max(draw for draw, _ in play), sum(winners for _, winners in play)) for play in plays(game))
        before, totals = totals, Counter()
        for ((draws, winners), chance), ((more, others), count) in product(before.items(), ways.items()):
            totals[draws + more, winners + others] += chance * Fraction(count, ways.total())
    return [
        [sum(p for key, p in totals.items() if key[side] == n) for n in range(1, max(k[side] for k in totals) + 1)]
        for side in (0, 1)
    ]


def mean(chances):
    return sum(value * chance for value, chance in enumerate(chances, 1))


def test_exact_and_simulate_agree_with_every_play():
    games = DEALT, PICKED, DEALT
    lengths, winners = night(*games)
    (result,) = exact(programme(*games))
    assert (result.method, result.reason, result.tie, result.win) == ("exact", None, None, {})
    assert list(result.pmf) == close(lengths)
    assert [result.mean, result.expected_winners] == close([mean(lengths), mean(winners)])
    assert result.sd**2 == close(sum(p * (n - mean(lengths)) ** 2 for n, p in enumerate(lengths, 1)))
    (played,) = simulate(programme(*games), 20_000, seed=1)
    assert_fits(played.counts, np.array(lengths, float))
    assert simulate(programme(*games), 20_000, seed=1)[0] == played


def test_a_step_with_no_last_prize_is_simulated_and_says_so():
    lengths, winners = night(DEALT, NO_LAST)
    (result,) = exact(programme(DEALT, NO_LAST))
    assert result.method == "approximate"
    assert result.reason.startswith("in step 2, no prize is known to be always the last, so it was simulated")
    assert list(result.pmf) == pytest.approx(np.array(lengths, float), abs=0.005)
    assert result.expected_winners == close(mean(winners))
    assert exact(programme(DEALT, NO_LAST))[0] == result
    assert_fits(simulate(programme(DEALT, NO_LAST), 20_000, seed=1)[0].counts, np.array(lengths, float))


CHOICES = [LINE, FULL, COLUMN, Prize("Two", ["X"], 2), Prize("Three", ["X"], 3), Prize("Any", ["rows", "columns"], 2)]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(CHOICES), min_size=2, max_size=3, unique=True))
def test_a_last_prize_is_found_just_where_there_is_one(prizes):
    game = replace(PICKED, prizes=prizes)
    always_last = [n for n in range(len(prizes)) if all(play[n][0] == max(play)[0] for play in plays(game))]
    assert last_prize(game) in (always_last or [None])


def test_draws_that_repeat_and_races_add_up():
    games = load("icosahedron"), load("penney")
    one, other = (exact(game)[0] for game in games)
    (result,) = exact(programme(*games))
    assert [result.mean, result.sd**2, sum(result.pmf)] == close([one.mean + other.mean, one.sd**2 + other.sd**2, 1])
    assert_fits(simulate(programme(*games), 20_000, seed=1)[0].counts, result.pmf)


def test_enough_prizes_cover_19_nights_in_20():
    games = DEALT, PICKED, NO_LAST
    for some, found in zip([*zip(games, strict=True), games], night_winners(games), strict=True):
        winners = night(*some)[1]
        assert sum(winners[: found.enough - 1]) < Fraction(19, 20) <= sum(winners[: found.enough])
        assert found.mean == pytest.approx(float(mean(winners)), abs=0.02)


def test_the_draws_left_are_those_of_the_plays_that_got_this_far():
    lengths = [max(play)[0] for play in plays(DEALT)]
    for calls in range(6):
        left = [length - calls for length in lengths if length > calls]
        assert draws_left(game_length(DEALT), calls) == close(np.mean(left) if left else 0)


def test_a_call_limit_is_the_nearest_that_can_be_won():
    length = game_length(DEALT).distribution  # 11/36 by the second call, and 3/4 by the third
    assert [call_limit(length, chance) for chance in (0.01, 0.5, 0.55, 0.9)] == [2, 2, 3, 4]


@pytest.mark.parametrize(
    ("pattern", "players", "rounds"),
    [
        ("rows", 10, ROUNDS_A_DEAL),
        ("rows", 2, 1),
        ("corners", 120, ROUNDS_A_DEAL),
        ("corners", 10, 1),
        ("X..../...../.....", 120, 1),
    ],
)
def test_only_large_patterns_share_a_deal_of_strips(pattern, players, rounds):
    game = replace(load("uk-90"), layout="strip", players=players, prizes=[FULL, Prize("Other", [pattern])])
    assert rounds_a_deal(game) == rounds


def test_games_that_share_a_deal_are_like_those_that_do_not(monkeypatch):
    game = replace(load("uk-90"), layout="strip", players=10)
    shared = simulate(game, 20_000, seed=1)
    monkeypatch.setattr(tick_times, "ROUNDS_A_DEAL", 1)
    for fresh, many in zip(simulate(game, 5_000, seed=2), shared, strict=True):
        assert_alike(fresh.counts, many.counts)
        assert_same_rate(fresh.ties, fresh.games, many.ties, many.games)
