"""`also`, patterns on tickets, and strips, each against a plain twin."""

from dataclasses import replace
from itertools import combinations
from math import factorial
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, GameError, Prize, exact, load, simulate
from bingo_gui.files.games.game_file import dump, parse
from bingo_gui.model.cards.layouts import strip_dealing
from bingo_gui.model.cards.layouts.strip_dealing import _shapes_by_counts
from bingo_gui.model.editing.repair import repaired
from bingo_gui.model.goal import Goal
from bingo_gui.simulation.bingo_round import BingoRound
from bingo_gui.simulation.dealing import grid_of
from bingo_gui.solver.winning_sets import winning_sets
from tests import brute_force
from tests.strategies import dealt_games, picked_games, pictures
from tests.tickets import is_ticket

TAMBOLA = load("tambola")
STRIPS = replace(load("uk-90"), layout="strip")


@st.composite
def with_also(draw, games):
    game = draw(games)
    sources = st.sampled_from(["rows", "columns", "corners"]) | pictures(game.rows, game.columns)
    prize = replace(game.prizes[0], also=draw(st.lists(sources, min_size=1, max_size=2)))
    try:
        return replace(game, prizes=[prize])
    except GameError:
        assume(False)


@settings(max_examples=25)
@given(with_also(dealt_games(sizes=[(2, 2), (1, 3)], players=[1, 2]) | picked_games()))
def test_also_in_the_solver(game):
    brute_force.assert_agrees(exact(game)[0], (brute_force.picked if game.cards else brute_force.dealt)(game))


@settings(max_examples=25)
@given(with_also(dealt_games()), st.integers(0, 99))
def test_also_on_the_stage(game, seed):
    round_ = BingoRound(game, np.random.default_rng(seed))
    while not round_.over:
        round_.draw()
        for card in round_.snapshot().cards:
            ticked = {(cell // game.columns + 1, cell % game.columns + 1) for cell in card.ticked}
            assert bool(card.won_on) == (card.to_go == 0) == brute_force.wins(game, ticked)


def ticket_wins(grid, called, prize):
    rows = [[number for number in row if number != "*"] for row in grid]
    ticked = {(r, c) for r, row in enumerate(rows, 1) for c, number in enumerate(row, 1) if number in called}
    return brute_force.wins(Bingo(rows=3, columns=5, numbers=(1, 90), device="balls", prizes=[prize]), ticked)


@pytest.mark.parametrize("layout", ["ticket", "strip"])
@pytest.mark.parametrize("prize", [*TAMBOLA.prizes[:4], Prize("Both", ["XX/XX"], also=["columns"])], ids=str)
def test_tickets_and_strips_win_when_their_numbers_say(layout, prize):
    game = replace(TAMBOLA, layout=layout, players=3, prizes=[prize])
    tickets = [grid_of(card, 9) for card in game.card_layout.deal(np.random.default_rng(5), 3).T.tolist()]
    each = len(tickets) // 3
    round_ = BingoRound(game, np.random.default_rng(5))
    while not round_.over:
        round_.draw()
        moment = round_.snapshot()
        called = {face + 1 for face in moment.draws}
        for card in moment.cards:
            held = tickets[card.player * each :][:each]
            assert grid_of([-1 if cell == "*" else cell for cell in card.cells], 9) in held
            assert bool(card.won_on) == any(ticket_wins(ticket, called, prize) for ticket in held)
            assert card.lit <= card.ticked == {place for place, cell in enumerate(card.cells) if cell in called}


@pytest.mark.parametrize("layout", ["ticket", "strip"])
def test_a_shared_caller_in_bulk_agrees_with_rounds_played_one_by_one(layout):
    game = replace(TAMBOLA, layout=layout, players=4, prizes=TAMBOLA.prizes[:2])
    lengths = []
    for seed in range(150):
        round_ = BingoRound(game, np.random.default_rng(seed))
        while not round_.over:
            round_.draw()
        lengths.append([win.draw for win in round_.snapshot().wins])
    for plain, bulk, bound in zip(np.mean(lengths, axis=0), simulate(game, 4_000, 1), exact(game), strict=True):
        assert plain == pytest.approx(bulk.mean, abs=4 * bulk.sd / 150**0.5)
        assert (bound.method, bulk.mean > bound.mean - 4 * bulk.sd / 4_000**0.5) == ("approximate", True)


def test_a_picked_tickets_corners_are_its_own_numbers():
    grid = grid_of(TAMBOLA.card_layout.deal(np.random.default_rng(1), 1)[:, 0].tolist(), 9)
    game = replace(TAMBOLA, cards=[Card("Asha", grid)])
    top, _, bottom = ([number for number in row if number != "*"] for row in grid)
    assert game.demands(game.cards[0], 1) == [dict.fromkeys([top[0], top[-1], bottom[0], bottom[-1]], 1)]


@pytest.mark.parametrize("need", [1, 2])
def test_winning_sets_of_several_parts(need):
    patterns = (0, 1), (1, 2), (3,)

    def wins(ticks):
        return any(sum({4 * part + c for c in cells} <= ticks for cells in patterns) >= need for part in range(3))

    counts = tuple(sum(wins(set(ticks)) for ticks in combinations(range(12), size)) for size in range(13))
    assert winning_sets(Goal(12, patterns, need, parts=3)) == counts


@settings(max_examples=10)
@given(st.integers(0, 999), st.sampled_from([1, 7, 1_500]))
def test_every_strip_has_each_number_once_on_six_valid_tickets(seed, count):
    tickets = STRIPS.card_layout.deal(np.random.default_rng(seed), count).T
    assert (np.sort(tickets.reshape(count, -1))[:, -91:] == [-1, *range(1, 91)]).all()
    assert all(is_ticket(grid_of(ticket, 9)) for ticket in tickets[-42:].tolist())


def test_strips_are_as_likely_as_each_other():
    """The twin swaps numbers between tickets, and keeps a swap by the Metropolis rule. It shares no table but one."""
    _, _, placings = _shapes_by_counts()
    rng = np.random.default_rng(2)
    dealt = np.concatenate([STRIPS.card_layout.deal(rng, 1_000).T for _ in range(4)])
    counts = (dealt.reshape(-1, 6, 3, 9) > 0).sum(axis=2)
    walked = counts[:1].repeat(1_000, axis=0)
    factorials = np.array([factorial(n) for n in range(5)])

    def weight(strips):
        valid = ((strips >= 1) & (strips <= 3)).all(axis=(1, 2))
        keys = strips.clip(0, 3) @ 4 ** np.arange(9)
        return valid * placings[keys].prod(axis=1, dtype=float) / factorials[strips].prod(axis=(1, 2), dtype=float)

    for _ in range(1_500):
        (one, other), (here, there) = rng.integers(6, size=(2, 1_000)), rng.integers(9, size=(2, 1_000))
        moved = walked.copy()
        for ticket, column, change in (one, here, 1), (other, there, 1), (one, there, -1), (other, here, -1):
            moved[np.arange(1_000), ticket, column] += change  # each walker makes a move of its own
        kept = rng.random(1_000) * weight(walked) < weight(moved)
        walked[kept] = moved[kept]
    assert (counts == 3).sum(axis=(1, 2)).mean() == pytest.approx((walked == 3).sum(axis=(1, 2)).mean(), abs=0.15)


def test_published_figures():
    assert [round(result.mean, 4) for result in exact(STRIPS)][::2] == [46.5641, 77.5349]
    early, corners, *lines, _ = (result.mean for result in exact(TAMBOLA))
    assert (f"{early:.1f}" in TAMBOLA.description, f"{corners:.1f}" in TAMBOLA.description) == (True, True)
    assert corners < min(lines)


@pytest.mark.parametrize(
    "game", [STRIPS, TAMBOLA, replace(load("us-75"), prizes=[Prize("Both", ["rows"], also=["corners"])])]
)
def test_they_save_and_open_again(game):
    assert (dump(game).startswith("format = 3"), parse(dump(game), "")) == (True, game)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"also": ["row"]}, "also: 'row' is not"),
        ({"also": ["XXXXXX"]}, "also: 'XXXXXX' does not fit"),
        ({"also": ["rows"], "need": 12}, "more than 5,000"),
    ],
)
def test_a_bad_also_is_named(keys, cause):
    with pytest.raises(GameError, match=cause):
        replace(load("us-75"), prizes=[Prize("Bad", ["X"], **keys)])


def test_repairs():
    both = replace(load("icosahedron"), prizes=[Prize("Both", ["rows"], also=["diagonals", "corners"])])
    assert repaired(both, rows=2)[0].prizes[0].also == ("corners",)
    assert repaired(TAMBOLA, layout="strip")[0].prizes == TAMBOLA.prizes
    assert repaired(load("icosahedron"), layout="ticket")[0].prizes[0].patterns == ("rows",)


def test_few_strips_are_drawn_again():
    with patch.object(strip_dealing, "_extras", wraps=strip_dealing._extras) as extras:
        STRIPS.card_layout.deal(np.random.default_rng(1), 200)
    assert 200 <= sum(call.args[1] for call in extras.call_args_list) < 220
