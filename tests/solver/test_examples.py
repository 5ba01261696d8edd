"""Published figures, and whatever the examples' descriptions claim."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from pytest import approx

from bingo_gui import Prize, Racer, exact, load, simulate
from bingo_gui.model.results import Distribution
from bingo_gui.solver.picked import head_to_head
from bingo_gui.solver.races import best_reply, pattern_table
from bingo_gui.studies.what_if import means_if_independent, shortest_game, sweep


def solved(name, **changes):
    return exact(replace(load(name), **changes))


def test_icosahedron():
    line = solved("icosahedron")[0]
    assert line.fractions["mean"] == "1807/126"
    assert (Distribution(np.array(line.pmf)).mode, round(line.pmf[10], 4)) == (11, 0.0672)


def test_icosahedron_for_two():
    one_die, a_die_each = (solved("icosahedron", players=2, caller=caller)[0].tie for caller in ("shared", "separate"))
    assert (round(one_die, 4), round((1 - one_die) / 2, 4)) == (0.0904, 0.4548)
    assert (round(a_die_each, 4), round((1 - a_die_each) / 2, 3)) == (0.0465, 0.477)


def test_friday_night():
    line, full_house = solved("friday-night")
    assert (round(line.mean, 2), full_house.fractions["mean"]) == (53.52, "175/2")
    assert line.ticks_pmf[:6] == approx([0, 0, 0, 0, 1 / 5313, 5 / 5313], rel=1e-12)
    assert round(sum(ticks * p for ticks, p in enumerate(line.ticks_pmf, 1)), 4) == 15.2927
    crowd = solved("friday-night", players=100)[0]
    assert (round(crowd.mean, 2), round(crowd.sd, 2)) == (22.85, 4.65)


def test_a_crowd_shortens_friday_night_towards_the_fewest_ticks():
    for prize, shortest in enumerate([5, 25]):
        points = sweep(load("friday-night"), "players", [1, 2, 10, 100, 10_000, 100_000])[prize].points
        assert shortest_game(load("friday-night"), prize) == shortest
        assert (np.diff([*(point.mean for point in points), shortest]) < 0).all()


def test_75_ball():
    assert [round(solved("us-75", players=k)[0].mean, 4) for k in (1, 100, 1000)] == [41.3686, 16.1519, 10.8201]
    assert round(means_if_independent(load("us-75"), 0, (100,))[0], 4) == 15.8793
    by_call_20 = [sum(solved("us-75", players=50, layout=layout)[0].pmf[:20]) for layout in ("columns", "any")]
    assert [round(chance, 4) for chance in by_call_20] == [0.6641, 0.6856]


def test_a_ticket_has_a_slower_line_and_a_faster_full_house():
    ticket, square = solved("uk-90"), solved("friday-night")
    assert ticket[0].mean > square[0].mean
    assert ticket[2].mean < square[1].mean
    assert ticket[2].fractions["mean"] == str(Fraction(15 * 91, 16))


def test_the_bingo_paradox():
    def mean(pattern, players):
        return solved("bingo-paradox", players=players, prizes=[Prize("P", [pattern])])[0].mean

    assert mean("rows", 1) == approx(mean("columns", 1))
    assert mean("rows", 5000) < mean("columns", 5000) - 1


def test_each_card_of_the_cycle_beats_the_next():
    beats = head_to_head(load("card-cycle"), 0, range(4))
    assert all(beats[card, (card + 1) % 4] > beats[(card + 1) % 4, card] + 0.01 for card in range(4))


def test_cards_that_wait_alike_do_not_win_alike():
    game = load("class-of-30")
    chances = exact(game)[0].win.values()
    assert len(chances) == 30
    assert max(chances) > 1.2 * min(chances)
    assert [solved("class-of-30", cards=[card], players=1)[0].mean for card in game.cards] == approx([1807 / 126] * 30)


def test_nine_sevens_are_not_the_best_card():
    win = solved("two-dice")[0].win
    assert max(win, key=win.get) == "Bell"


def test_abel_and_kain():
    assert solved("abel-and-kain")[0].fractions == {"mean": "6", "tie": "0", "win": {"Abel": "2/3", "Kain": "1/3"}}


def test_penney():
    race = load("penney")
    assert solved("penney")[0].fractions["win"] == {"A": "1/4", "B": "3/4"}
    table = pattern_table(race, 3)
    for first in map("".join, product("HT", repeat=3)):
        reply, _ = best_reply(replace(race, players=[Racer("A", first), race.players[1]]))
        assert table[reply, first] >= Fraction(2, 3)


def test_double_six():
    assert solved("double-six")[0].fractions["mean"] == "42"


@pytest.mark.parametrize(
    ("name", "cells", "bands", "players", "prizes"),
    [
        ("eighty-ball", 16, [20] * 4, 20, ("Line", "Corners", "Full house")),
        ("speed-30", 9, [10] * 3, 12, ("Full house",)),
        ("loteria", 16, [], 6, ("Line", "Full house")),
        ("us-75", 24, [15] * 5, 1, ("Line",)),
    ],
)
def test_hall_games_are_as_described_and_play_as_solved(name, cells, bands, players, prizes):
    game = load(name)
    assert (len(game.numbered_cells), list(map(len, game.bands))) == (cells, bands)
    assert (game.players, game.prize_names) == (players, prizes)
    for theory, played in zip(exact(game), simulate(game, 2500, 1), strict=True):
        assert theory.method == "exact"
        assert played.mean == approx(theory.mean, abs=4 * theory.sd / 50)
