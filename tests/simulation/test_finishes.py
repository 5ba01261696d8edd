from dataclasses import replace

import numpy as np
import pytest

from bingo_gui import load
from bingo_gui.model.limits import MAX_DRAWS
from bingo_gui.simulation.finishes import own_finishes
from bingo_gui.solver.answers import solve
from bingo_gui.solver.own_finish import own_finish, picked_finish
from tests import brute_force
from tests.simulation import games
from tests.simulation.fit import assert_fits

ROUNDS = 3_000
GAMES = {name: game for name, game in games.BINGO.items() if game.players <= 30}


def counts(draws):
    return np.bincount(draws[draws <= MAX_DRAWS])[1:]


@pytest.mark.parametrize("name", GAMES)
def test_each_card_follows_its_own_curve_and_the_first_follows_the_games(name):
    game = GAMES[name]
    prize = len(game.prizes) - 1
    finishes = own_finishes(game, prize, ROUNDS, 1)
    assert (finishes.shape[1], finishes.max() <= MAX_DRAWS + 1) == (game.players, True)
    for player in {0, game.players - 1}:
        curve = picked_finish(game, prize, game.cards[player]) if game.cards else own_finish(game, prize)
        assert_fits(counts(finishes[:, player]), curve.chances, len(finishes))
    if (whole := solve(game, prize)).method == "exact":
        assert_fits(counts(finishes.min(axis=1)), whole.pmf, len(finishes))


@pytest.mark.parametrize("caller", ["shared", "separate"])
@pytest.mark.parametrize("picks", [(), games.cards(((1, 2),), ((2, 2),))])
def test_cards_finish_together_as_often_as_by_brute_force(caller, picks):
    keys = {"rows": 1, "columns": 2, "numbers": (1, 3), "prizes": [{"name": "Both", "patterns": ["full"]}]}
    game = replace(load("icosahedron"), **keys, players=2, caller=caller, cards=picks)
    answer = brute_force.picked(game) if picks else brute_force.dealt(game)
    finishes = own_finishes(game, 0, ROUNDS, 2)
    assert_fits([np.sum(finishes[:, 0] == finishes[:, 1])], [float(answer.tie)], ROUNDS)


def test_a_huge_game_plays_fewer_rounds_and_a_seed_plays_the_same_ones():
    game = replace(load("us-75"), players=20_000)
    finishes = own_finishes(game, 0, 2_000, 1)
    assert 20 <= len(finishes) < 100
    assert np.array_equal(finishes, own_finishes(game, 0, 2_000, 1))
