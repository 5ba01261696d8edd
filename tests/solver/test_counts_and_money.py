"""Counts in n draws, trees and money, against scipy and brute force."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from bingo_gui import Bingo, GameError, Prize, exact, load
from bingo_gui.figures.why.tree import tree_steps
from bingo_gui.model.devices.chosen_faces import ChosenFaces
from bingo_gui.model.devices.device import Device
from bingo_gui.simulation.purses import follow_players
from bingo_gui.simulation.runs import runs_with_each_count
from bingo_gui.solver.counts import count_chances
from bingo_gui.solver.dealt import my_outcomes
from bingo_gui.studies.unusual import unevenness


@given(st.integers(0, 500), st.integers(0, 500), st.integers(1, 1_000))
def test_counts_are_binomial_or_hypergeometric(chosen, other, draws):
    total, counts = max(chosen + other, 1), np.arange(draws + 1)
    expected = stats.binom.pmf(counts, draws, chosen / total)
    assert count_chances(chosen, total, draws, put_back=True) == pytest.approx(expected, rel=1e-9, abs=1e-100)
    draws = min(draws, total)
    expected = stats.hypergeom.pmf(counts[: draws + 1], total, chosen, draws)
    assert count_chances(chosen, total, draws, put_back=False) == pytest.approx(expected, rel=1e-9, abs=1e-100)


@pytest.mark.parametrize("device", [Device.spinner(range(3), [3, 5, 12]), Device.bag(range(3), [3, 5, 12])])
def test_simulated_runs_fit_and_pile_up(device):
    chosen = ChosenFaces(device, (0, 1))
    runs = runs_with_each_count(chosen, 5, range(20_000), 1)
    assert stats.chisquare(runs, 20_000 * count_chances(8, 20, 5, put_back=device.put_back)).pvalue > 0.001
    parts = [runs_with_each_count(chosen, 5, some, 1) for some in (range(1_234), range(1_234, 20_000))]
    assert sum(parts).tolist() == runs.tolist()


def test_a_run_that_empties_the_bag_has_every_chosen_ball():
    assert runs_with_each_count(ChosenFaces(Device.bag(range(75)), (1, 5, 9)), 75, range(50), 1)[3] == 50


@given(st.lists(st.integers(1, 3), min_size=2, max_size=3), st.booleans())
def test_a_tree_counts_the_ways(weights, put_back):
    device = replace(Device.spinner(range(len(weights)), weights), put_back=put_back)
    balls = [face == 0 for face, weight in enumerate(weights) for _ in range(weight)]
    for step in tree_steps(ChosenFaces(device, (0,))):
        paths = step.picture.paths
        draws = len(paths[0].hits)
        ways = Counter(product(balls, repeat=draws) if put_back else permutations(balls, draws))
        for path in paths:
            assert np.prod(list(map(Fraction, path.fractions))) == Fraction(ways[path.hits], ways.total())
            assert path.product == f"{ways[path.hits]}/{ways.total()}"
        assert f"is {sum(ways[path.hits] for path in paths if path.is_lit)} in {ways.total()}," in step.finding


@given(st.lists(st.tuples(st.integers(10, 60), st.integers(1, 3)), min_size=2, max_size=9))
def test_a_whole_tally_is_judged_by_chi_square(faces):
    counts, weights = map(np.array, zip(*faces, strict=True))
    expected = stats.chisquare(counts, weights * counts.sum() / weights.sum()).pvalue
    assert unevenness(counts, weights.tolist()) == pytest.approx(expected, abs=1e-12)
    assert unevenness(counts // 20, weights.tolist()) is None


@pytest.mark.parametrize(
    ("device", "players", "winners", "within"),
    [
        ("balls", 3, 1, 2),
        ("die", 3, 1, 2),
        ("die", 7, 1, 1),
        ("balls", 7, 1, 2),
        ("balls", 3, 2, 2),
        ("balls", 7, 2, 3),
    ],
)
def test_what_a_card_is_paid_against_every_deal_and_draw(device, players, winners, within):
    game = Bingo(rows=1, columns=1, numbers=(1, 3), device=device, players=players)
    game = replace(game, prizes=(Prize("P", ("full",), winners=winners),))
    runs = list(permutations(range(3), within) if device == "balls" else product(range(3), repeat=within))
    expected = np.zeros(min(players - winners + 1, 6))
    for cards, run in product(product(range(3), repeat=players), runs):
        having_won = ([card in run[:drawn] for card in cards] for drawn in range(1, within + 1))
        if (won := next((each for each in having_won if sum(each) >= winners), [False]))[0]:
            expected[min(sum(won) - winners, 5)] += 1 / len(runs) / 3**players
    assert my_outcomes(game, 0, within if within < 3 else None) == pytest.approx(expected)


def test_the_stall_is_all_but_fair_and_its_money_is_no_rule():
    stall = load("fair-stall")
    (answer,) = exact(stall)
    assert (answer.paid, answer.payout) == pytest.approx((0.05055, 0.5055))
    plain = replace(stall, price=None, prizes=(replace(stall.prizes[0], value=None, within=None),))
    assert (plain.rules, exact(plain)[0].paid, exact(plain)[0].payout) == (stall.rules, 1, 0)
    gains = follow_players(stall.rules, 0, 10_000, 1).gains(stall)
    assert set(gains.ravel()) == {-0.5, 9.5}
    assert gains.mean() == pytest.approx(0.0055, abs=4 * gains.std() / gains.size**0.5)


@pytest.mark.parametrize("amount", [-1, 0.125, 1_000_001, "lots", float("nan")])
def test_an_amount_that_cannot_be_paid_is_refused(amount):
    with pytest.raises(GameError, match="price"):
        replace(load("fair-stall"), price=amount)
    with pytest.raises(GameError, match="value"):
        Prize("P", ("full",), value=amount)
