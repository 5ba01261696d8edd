"""The plain simulator, the batched one and the exact answer, held against each other."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from bingo_gui import Bingo, Prize, exact
from bingo_gui.simulation.totals import PATTERN_KINDS
from bingo_gui.solver.answers import sharing
from bingo_gui.solver.dealt import ticks_after
from bingo_gui.solver.races import lengths_by_winner
from tests.simulation.fit import assert_alike, assert_fits, assert_same_rate
from tests.simulation.games import BINGO, DEALT, GAMES, PICKED, RACES, batched, plain
from tests.thorough import thorough

either_simulator = pytest.mark.parametrize("simulator", [thorough("plain"), "batched"])


def cases(names):
    return [thorough(name) if name in ("tambola, separate", "strips, separate") else name for name in names]


@cache
def played(name, simulator):
    return plain(GAMES[name], 500) if simulator == "plain" else batched(GAMES[name], 40_000, tally=True)


@either_simulator
@pytest.mark.parametrize("name", cases(name for name in GAMES if name != "tickets"))
def test_lengths_and_winners_fit_the_exact_answer(name, simulator):
    game = GAMES[name]
    for prize, (totals, answer) in enumerate(zip(played(name, simulator), exact(game), strict=True)):
        assert answer.method == "exact"
        assert_fits(totals.counts, answer.pmf, totals.games)
        assert_fits(totals.sharing, sharing(game, prize), totals.games)
        assert_fits([totals.ties], [answer.tie], totals.games)
        if game.player_names:
            assert_fits([*totals.wins, totals.ties], [*answer.win.values(), answer.tie], totals.games)
            shares = np.array(list(answer.share.values()))
            assert (abs(totals.shares / totals.games - shares) <= 4.5 * (shares / totals.games) ** 0.5 + 1e-9).all()


@pytest.mark.thorough
def test_tickets_with_one_caller_agree_though_they_have_no_exact_answer():
    (few,), (many,) = played("tickets", "plain"), played("tickets", "batched")
    assert_alike(few.counts, many.counts)
    assert_alike(few.sharing, many.sharing)


@either_simulator
@pytest.mark.parametrize("name", RACES)
def test_lengths_by_winner(name, simulator):
    (totals,) = played(name, simulator)
    assert_fits(totals.by_winner, lengths_by_winner(RACES[name]), totals.games)


@either_simulator
@pytest.mark.parametrize("name", cases(DEALT))
def test_ticks_of_the_first_card(name, simulator):
    game = DEALT[name]
    for totals, answer in zip(played(name, simulator), exact(game), strict=True):
        assert_fits(totals.ticks_at_win, answer.ticks_pmf, totals.tallied)
        after = ticks_after(game, totals.tick_draws.shape[1])
        at_least = np.cumsum(after[:, ::-1], axis=1)[:, -2::-1]  # [draw, tick]
        for counts, chances in zip(totals.tick_draws, np.diff(at_least, axis=0).T, strict=True):
            assert_fits(counts, chances, totals.tallied)


@pytest.mark.parametrize("name", BINGO)
@pytest.mark.thorough
def test_winning_patterns_agree(name):
    for few, many in zip(played(name, "plain"), played(name, "batched"), strict=True):
        assert (few.tallied, many.tallied) == (few.games, many.games)
        for one, other in zip([*few.patterns, *few.kinds], [*many.patterns, *many.kinds], strict=True):
            assert_same_rate(one, few.tallied, other, many.tallied)


@pytest.mark.parametrize("play", [plain, lambda game, games: batched(game, games, tally=True)])
def test_a_column_of_one_cell_always_beats_the_row(play):
    game = Bingo(rows=1, columns=2, numbers=(1, 5), device="die", prizes=(Prize("Line", ("rows", "columns")),))
    (totals,) = play(game, 200)
    assert dict(zip(PATTERN_KINDS, totals.kinds, strict=True)) == dict.fromkeys(PATTERN_KINDS, 0) | {"columns": 200}
    assert totals.patterns[0] == 0
    assert_fits(totals.patterns[1:], [0.5, 0.5], 200)


@pytest.mark.parametrize("numbers", [254, 255, 256, 257, 1000])
@pytest.mark.parametrize(("device", "layout"), [("die", "any"), ("balls", "columns")])
def test_pools_at_the_edge_of_a_byte(numbers, device, layout):
    prizes = (Prize("Full", ("full",)),)
    game = Bingo(rows=2, columns=2, numbers=(0, numbers - 1), device=device, layout=layout, players=2, prizes=prizes)
    game = replace(game, columns=1) if numbers == 1000 else game  # keeps the bands within the solver's reach
    assert_fits(batched(game, 5_000, tally=True)[0].counts, exact(game)[0].pmf)


def test_a_batch_of_one_round():
    game = replace(PICKED["repeats, a die each"], prizes=(Prize("Row", ("rows",)),))
    lengths = [batched(game, 1, seed)[0].draws - 1 for seed in range(200)]
    assert_fits(np.bincount(lengths), exact(game)[0].pmf)
