"""Devices of every kind, against brute force."""

from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest

from bingo_gui import Bingo, Card, Prize, exact
from bingo_gui.model.devices.device import Device
from bingo_gui.model.devices.dice import Dice
from bingo_gui.solver.answers import formula
from bingo_gui.solver.budget import Budget
from bingo_gui.solver.by_draws import Layer, by_draws
from bingo_gui.solver.clocks import DieClock, WeightedClock, clock_of
from bingo_gui.solver.dealt import ticks_after
from tests import brute_force
from tests.brute_force import assert_agrees, close
from tests.devices import SMALL_DEVICES, bingo_with
from tests.positions import live_odds

ROW = (Prize("Row", ("rows",)),)


@pytest.mark.parametrize("name", SMALL_DEVICES)
@pytest.mark.parametrize("players", [1, 3])
def test_dealt_cards(name, players):
    game = bingo_with(SMALL_DEVICES[name], rows=2, columns=2, players=players, prizes=ROW)
    result, answer = exact(game)[0], brute_force.dealt(game)
    assert_agrees(result, answer)
    assert name == "heavy spinner" or result.fractions["mean"] == str(answer.mean)
    assert formula(game, 0, 5).steps


@pytest.mark.parametrize("name", SMALL_DEVICES)
def test_ticks_after_two_draws(name):
    device = SMALL_DEVICES[name]
    gone = not device.put_back
    repeat = sum(Fraction(weight * (weight - gone), device.total * (device.total - gone)) for weight in device.weights)
    ticked = (2 - repeat) / len(device)
    assert list(ticks_after(bingo_with(device, rows=1, columns=1), 2)[2]) == close([1 - ticked, ticked])


@pytest.mark.parametrize(
    ("keys", "cell", "says"),
    [
        ({"device": "die", "numbers": (1, 6)}, "*", "n! Π p_j^k_j / k_j!"),
        ({"device": "balls", "numbers": (1, 3), "weights": (2, 2, 2)}, 1, "Π C(b_j, k_j) / C(6, n)"),
        ({"device": "dice", "dice": (6,)}, 7, "1 card with no way to win"),
        ({"device": "dice", "dice": (6,), "caller": "separate"}, 7, "card i has not won"),
    ],
)
def test_an_unusual_card_is_not_given_the_formula_of_a_dealt_one(keys, cell, says):
    cards = [Card("Ada", [[1, cell]]), Card("Bo", [[1, 2]])]
    found = formula(Bingo(rows=1, columns=2, cards=cards, prizes=ROW, **keys), 0, 5)
    text = " ".join(step.text for step in found.steps)
    assert says in text
    assert "w(k)" not in text


@pytest.mark.parametrize("name", SMALL_DEVICES)
@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_picked_cards(name, caller):
    device = SMALL_DEVICES[name]
    a, b, c, d = device.numbers[:4]
    cards = (Card("Ada", [[a, b]]), Card("Bo", [[d, d if device.can_give(d, 2) else c]]))
    game = bingo_with(device, rows=1, columns=2, cards=cards, caller=caller, prizes=ROW)
    assert_agrees(exact(game)[0], brute_force.picked(game))
    drawn = [[d]] * game.callers
    answer = brute_force.picked(game, drawn=drawn)
    assert list(live_odds(game, 0, drawn)) == close([answer.share(0), answer.share(1)])


@pytest.mark.parametrize("put_back", [True, False])
@pytest.mark.parametrize(("weight", "earlier"), [(1, 999), (500, 500), (1, 127), (3, 126), (900, 2)])
def test_draws_split_binomially_or_hypergeometrically(weight, earlier, put_back):
    total = weight + earlier
    cut = (weight + 1) // 2
    layers = [Layer(earlier, np.array([0]), np.array([[0]])), Layer(weight, np.array([0, cut]), np.array([[0], [1]]))]
    table = by_draws(layers, 0, put_back, total, Budget("too big"))

    def ways(n, k):
        return comb(n, k) * weight**k * earlier ** (n - k) if put_back else comb(weight, k) * comb(earlier, n - k)

    for n in 0, 1, total // 2, total * 3 // 5, total:
        every = [ways(n, k) for k in range(n + 1)]
        expected = [sum(every[:cut]) / sum(every), sum(every[cut:]) / sum(every)]
        assert list(table[n]) == pytest.approx(expected, rel=1e-10, abs=1e-20)


def test_equal_weights_keep_time_with_a_die():
    assert np.allclose(WeightedClock(40, (7,) * 40, True).seen(900), DieClock(40).seen(900), rtol=1e-10, atol=1e-18)


def test_a_long_wait_for_every_number():
    device = Device.spinner(range(5), (1, 2, 40, 57, 100))
    result = exact(bingo_with(device, rows=1, columns=5, prizes=ROW))[0]
    sets = [(size, sum(some)) for size in range(1, 6) for some in combinations(device.weights, size)]
    assert result.mean == close(sum(Fraction((-1) ** (size + 1) * 200, weight) for size, weight in sets))
    going = [sum((-1) ** (size + 1) * (1 - weight / 200) ** n for size, weight in sets) for n in (3_999, 4_000)]
    assert result.pmf[3_999] == pytest.approx(going[0] - going[1], rel=1e-9, abs=0)


def test_a_full_bag_is_spent_after_its_last_ball():
    device = Device.bag(range(3), (1, 499, 500))
    assert exact(bingo_with(device, rows=1, columns=3, prizes=ROW))[0].pmf[-1] == close(1 / 1000)
    assert clock_of(device).seen(1_200)[-1].tolist() == close([0, 0, 0, 1])


def test_numbers_too_rare_to_follow_are_unavailable():
    device = Device.of_dice(Dice(((0,) * 99 + (1,),) * 6, "lowest"))
    result = exact(bingo_with(device, rows=1, columns=2, prizes=ROW))[0]
    assert result.method == "unavailable"
    assert "too rarely" in result.reason
