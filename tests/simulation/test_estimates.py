"""Estimates for picked cards, against brute force."""

from dataclasses import replace
from itertools import permutations

import pytest

from bingo_gui import Bingo, Prize
from bingo_gui.model.progress import Stopped, watched_by
from bingo_gui.simulation import estimates
from bingo_gui.simulation.estimates import duels
from tests import brute_force
from tests.positions import live_shares
from tests.simulation.games import CORNERS, cards

_ROW = {"rows": 1, "columns": 2, "prizes": (Prize("Row", ("rows",)),)}
_CARDS = cards([[2, 2]], [[3, 2]], [["*", 4]])
GAMES = {
    "spinner": Bingo(**_ROW, device="die", numbers=(1, 4), weights=(2, 5, 3, 1), cards=_CARDS),
    "bag": Bingo(**_ROW, device="balls", numbers=(1, 4), weights=(2, 3, 2, 1), cards=_CARDS),
    "dead cells": Bingo(**_ROW, device="dice", dice=(2, 3), cards=cards([[2, 2]], [[1, 3]], [[4, 3]])),
}


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(estimates, "_BUDGET", 10_000_000)


def near(chance, games):
    """Within five standard errors."""
    assert games > 3_000
    return pytest.approx(float(chance), abs=5 * (chance * (1 - chance) / games) ** 0.5)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("caller", "drawn"), [("shared", [[]]), ("shared", [[2]]), ("shared", [[3, 3]]), ("separate", [[2], [3], [3]])]
)
def test_live_shares(name, caller, drawn):
    game = replace(GAMES[name], caller=caller)
    shares, games = live_shares(game, 0, drawn, seed=1)
    answer = brute_force.picked(game, drawn=drawn)
    assert shares == [near(answer.share(player), games) for player in range(3)]
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("caller", ["shared", "separate"])
@pytest.mark.parametrize("players", [[1], [2, 0]])
def test_duels(name, caller, players):
    game = replace(GAMES[name], caller=caller)
    beats, games = duels(game, 0, players, seed=1)
    assert beats.keys() == {pair for pair in permutations(range(3), 2) if set(pair) & set(players)}
    for pair, share in beats.items():
        two = replace(game, players=2, cards=tuple(game.cards[player] for player in pair))
        assert share == near(brute_force.picked(two).alone(0), games)


def test_a_seed_repeats_an_estimate():
    first, again, other = (duels(GAMES["bag"], 0, [0], seed) for seed in (1, 1, 2))
    assert first == again != other


def test_games_without_end_give_nobody_a_share():
    shares, games = live_shares(replace(CORNERS["rare sums"], cards=cards([[6] * 3] * 3)), 0, [[]], 1)
    assert games > 0 and shares == [0]


def test_an_estimate_can_be_stopped():
    def stop(_):
        raise Stopped

    with watched_by(stop), pytest.raises(Stopped):
        live_shares(GAMES["bag"], 0, [[]], 1)
