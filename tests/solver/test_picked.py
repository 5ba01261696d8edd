import random
from dataclasses import replace
from itertools import permutations
from math import comb, lgamma

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, Prize, exact
from bingo_gui.solver import face_sweep_lengths, face_sweep_winners, picked_walk
from bingo_gui.solver.answers import curve, sharing, solve
from bingo_gui.solver.arrivals import steady_nodes
from bingo_gui.solver.budget import Budget
from bingo_gui.solver.contest import Contest
from bingo_gui.solver.face_sweep import FaceSweep
from bingo_gui.solver.picked import head_to_head
from tests import brute_force
from tests.brute_force import assert_agrees, close
from tests.positions import live_odds
from tests.strategies import free_games, picked_games

either_caller = picked_games() | picked_games("separate") | free_games() | free_games("separate")


def check(game):
    result, answer = exact(game)[0], brute_force.picked(game)
    assert_agrees(result, answer)
    assert [result.win[card.name] for card in game.cards] == close([answer.alone(i) for i in range(game.players)])
    assert [result.share[card.name] for card in game.cards] == close([answer.share(i) for i in range(game.players)])
    few = [answer.shared_by(count) for count in range(1, 6)]
    assert list(sharing(game, 0)) == close([*few, 1 - sum(few)])


@settings(max_examples=80)
@given(picked_games())
def test_one_caller(game):
    check(game)


@settings(max_examples=25)
@given(picked_games("separate"))
def test_a_caller_each(game):
    check(game)


@settings(max_examples=80)
@given(free_games() | free_games("separate"))
def test_any_device_with_free_cells_and_numbers_that_cannot_come_up(game):
    check(game)


def random_class(count, side, numbers, **keys):
    dealer = random.Random(1)
    picks = (dealer.sample(range(1, numbers + 1), side * side) for _ in range(count))
    cards = [Card(f"P{i}", np.reshape(each, (side, side)).tolist()) for i, each in enumerate(picks)]
    return Bingo(rows=side, columns=side, numbers=(1, numbers), cards=cards, **keys)


@pytest.mark.parametrize("need", [1, 2, 3])
def test_the_sweep_agrees_with_the_walk_on_more_demands_than_a_word_holds(need):
    game = random_class(12, 3, 13, device="balls", prizes=[Prize("P", ["rows", "columns", "diagonals"], need)])
    contest, budget = Contest.of(game, 0, game.cards), Budget("too big")
    endings, walked = picked_walk.walk(contest, budget)
    sweep = FaceSweep(contest, budget)
    swept = face_sweep_winners.chances(sweep, budget)
    assert list(face_sweep_lengths.lengths(sweep, 13, budget).chances) == close(list(endings))
    assert [*swept.alone, *swept.share, *swept.together] == close([*walked.alone, *walked.share, *walked.together])


def test_a_wait_of_thousands_of_draws():
    cards = [Card("Ones", [[1, 1, 1]]), Card("Twos", [[2, 2, 2]])]
    spinner = {"device": "die", "numbers": (1, 3), "weights": (1, 2, 997)}
    result = exact(Bingo(rows=1, columns=3, **spinner, cards=cards, prizes=[Prize("Full", ["full"])]))[0]
    lasts = {k: comb(k - 1, 2) * (2 ** (k - 3) + 2**3) / 3**k for k in (3, 4, 5)}  # in draws of a 1 or a 2
    assert result.mean == close(sum(k * chance for k, chance in lasts.items()) * 1000 / 3)
    assert result.share["Ones"] == close(17 / 81)
    for n in 3, 539, 540, 541, 2_500:
        expected = sum(chance * comb(n - 1, k - 1) * 0.003**k * 0.997 ** (n - k) for k, chance in lasts.items())
        assert result.pmf[n - 1] == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("end", [35, 60, 200, 3_000])
def test_the_times_looked_at_catch_every_arrival(end):
    times, spans = steady_nodes(1, end)
    for n in range(1, max(int(end - 8 * end**0.5), 2)):
        assert spans @ np.exp((n - 1) * np.log(times) - times - lgamma(n)) == pytest.approx(1, abs=1e-10)


def test_the_curve_comes_without_the_winners_only_where_they_are_slow():
    big = random_class(14, 3, 26, device="balls", prizes=[Prize("Full", ["full"])])
    first, whole = curve(big, 0), solve(big, 0)
    assert (first.method, first.tie, first.win, first.share, first.pmf) == ("exact", None, {}, {}, whole.pmf)
    assert sum(whole.share.values()) == close(1)
    small = replace(big, cards=big.cards[:2], players=2)
    assert curve(small, 0) == solve(small, 0)


def test_the_lengths_stay_where_who_wins_is_out_of_reach(monkeypatch):
    monkeypatch.setattr(face_sweep_winners, "_MAX_MOVES", 5)
    game = random_class(3, 2, 5, device="die", weights=(1, 2, 3, 4, 5))
    result = exact(game)[0]
    assert (result.method, result.tie, result.win, result.share) == ("exact", None, {}, {})
    assert "who wins" in result.reason
    assert result.mean == close(brute_force.picked(game).mean)


@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_head_to_head_where_a_card_cannot_win(caller):
    cards = [Card("One", [[1]]), Card("Thirteen", [[13]]), Card("Seven", [[7]])]
    beats = head_to_head(Bingo(rows=1, columns=1, device="two dice", caller=caller, cards=cards), 0, [0])
    assert [beats[0, 1], beats[1, 0], beats[0, 2], beats[2, 0]] == close([0, 0, 0, 1])


def test_a_card_with_its_own_caller_may_be_too_slow_to_follow_to_its_end():
    cards = [Card("Rare", [[1]]), Card("Common", [[0]])]
    dice = [(0,) * 99 + (1,)] * 3
    game = Bingo(rows=1, columns=1, device="dice", dice=dice, combine="lowest", caller="separate", cards=cards)
    check(game)


def test_seven_callers():
    cards = [Card(name, [[2 + index]]) for index, name in enumerate("ABCDEFG")]
    check(Bingo(rows=1, columns=1, numbers=(2, 12), device="two dice", caller="separate", cards=cards))


def test_many_copies_of_a_number():
    cards = [Card("Ones", [[1] * 9] * 4), Card("Twos", [[2] * 9] * 3 + [[2] * 8 + [1]])]
    game = Bingo(rows=4, columns=9, numbers=(1, 2), device="die", cards=cards, prizes=[Prize("P", ["rows"], 4)])
    check(game)


def test_two_big_cards_with_nothing_in_common_are_decided_by_the_last_ball():
    cards = [Card(str(n), [list(range(n + row * 7, n + row * 7 + 7)) for row in range(7)]) for n in (1, 50)]
    result = exact(
        Bingo(rows=7, columns=7, numbers=(1, 98), device="balls", cards=cards, prizes=[Prize("P", ["full"])])
    )[0]
    assert [*result.win.values(), result.mean] == close([0.5, 0.5, 98 - 98 / 50])


@settings(max_examples=80)
@given(either_caller, st.data())
def test_live_odds_in_mid_round(game, data):
    device = game.draws_with
    stock = [
        n
        for n, balls in zip(device.numbers[:6], device.weights, strict=False)
        for _ in range(3 if device.put_back else balls)
    ]
    count = data.draw(st.integers(0, min(3, len(stock) - 1)))
    drawn = [data.draw(st.permutations(stock))[:count] for _ in range(game.callers)]
    cards = [brute_force.written(game, card) for card in game.cards]
    ticked = (brute_force.ticks(game, card, drawn[i % len(drawn)]) for i, card in enumerate(cards))
    assume(not any(brute_force.wins(game, spots) for spots in ticked))
    answer = brute_force.picked(game, drawn=drawn)
    assert list(live_odds(game, 0, drawn)) == close([answer.share(player) for player in range(game.players)])


@settings(max_examples=20)
@given(either_caller.filter(lambda game: 2 <= game.players <= 3))
def test_head_to_head(game):
    beats = head_to_head(game, 0, [0])
    pairs = [pair for pair in permutations(range(game.players), 2) if 0 in pair]
    assert sorted(beats) == pairs
    for pair in pairs:
        cards = [brute_force.written(game, game.cards[i]) for i in pair]
        can_win = brute_force.wins(game, brute_force.ticks(game, cards[0], brute_force.pool(game) * 6))
        assert beats[pair] == close(brute_force.picked(game, cards).alone(0) if can_win else 0)


@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_one_picked_card_waits_as_a_dealt_one_does(caller):
    dealt = Bingo(rows=3, columns=3, numbers=(1, 20), device="die", caller=caller)
    picked = replace(dealt, cards=[Card("Ada", [[1, 2, 3], [4, 5, 6], [7, 8, 9]])])
    assert exact(picked)[0].mean == close(1807 / 126)
