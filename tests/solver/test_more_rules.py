"""Later winners, any k cells, and how games end, against brute force."""

from dataclasses import replace
from itertools import combinations, count

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from bingo_gui import GameError, Prize, exact, load, simulate
from bingo_gui.model.cards.layouts.ticket_dealing import TICKET_BANDS, deal_tickets
from bingo_gui.model.patterns import NAMED
from bingo_gui.simulation.batches import play_into
from bingo_gui.simulation.ledger import Ledger
from bingo_gui.solver import binomial
from bingo_gui.solver.answers import sharing
from bingo_gui.solver.draw_states import TicketStates
from bingo_gui.solver.last_tick import endings, kinds_of
from bingo_gui.solver.winning_sets import winning_sets
from tests import brute_force
from tests.brute_force import assert_agrees, close
from tests.strategies import dealt_games, free_games, picked_games, with_more_rules

dealt = dealt_games() | dealt_games(layout="columns")
tiny = dealt_games([(2, 2), (1, 3)]) | dealt_games([(2, 2)], layout="columns")


@settings(max_examples=60)
@given(with_more_rules(dealt | dealt_games([(1, 2), (1, 3)], caller="separate", players=(2, 3))))
def test_dealt_cards(game):
    answer = brute_force.dealt(game)
    assert_agrees(exact(game)[0], answer)
    assert sharing(game, 0)[:5].tolist() == close([answer.shared_by(answer.needed + more) for more in range(5)])


@settings(max_examples=60)
@given(with_more_rules(picked_games() | free_games(), winners=[None]))
def test_picked_cards_with_any_cells_of_a_pattern(game):
    assert_agrees(exact(game)[0], brute_force.picked(game))


@settings(max_examples=25)
@given(
    with_more_rules(
        picked_games() | picked_games("separate") | free_games() | dealt_games(caller="separate", players=[2])
    )
)
def test_play_agrees_and_an_approximate_answer_keeps_to_its_margin(game):
    assume(game.device != "two dice")
    answer, played = (brute_force.picked if game.cards else brute_force.dealt)(game), simulate(game, 4_000, 1)[0]
    assert played.mean == pytest.approx(float(answer.mean), abs=5 * float(answer.variance / 4_000) ** 0.5 + 1e-9)
    assert played.ties / 4_000 == pytest.approx(float(answer.tie), abs=0.04)
    if (found := exact(game)[0]).method == "approximate":
        assert (found.margins["mean"] <= 0.01 * found.mean, found.margins["tie"] <= 0.01, found.win) == (True, True, {})
        assert found.mean == pytest.approx(float(answer.mean), abs=2.5 * found.margins["mean"] + 1e-9)
        assert list(found.share.values()) == pytest.approx(
            [float(answer.share(n)) for n in range(game.players)], abs=0.025
        )


@settings(max_examples=40)
@given(with_more_rules(tiny, winners=[None]))
def test_which_pattern_and_which_cell(game):
    assume(len(game.draws_with) <= 5)
    found = brute_force.endings(game)
    spots = [(row, column) for row in range(1, game.rows + 1) for column in range(1, game.columns + 1)]
    each = [frozenset(spots[cell] for cell in pattern.cells) for pattern in game.patterns(0)]
    assert list(endings(game, 0).cells) == close([found[spot] for spot in spots])
    assert list(endings(game, 0, False).patterns) == close([found[cells] for cells in each])
    for kind, chance in zip(kinds_of(game, 0), endings(game, 0).patterns, strict=True):
        if kind in NAMED and len(game.prizes[0].patterns) == 1:  # a pattern that two words name is of the first
            assert chance == close(found[kind])


@pytest.mark.parametrize("device", ["die", "balls"])
def test_cells_and_patterns_with_a_caller_each_are_as_played(device):
    game = replace(load("icosahedron"), players=4, caller="separate", device=device)
    play_into(ledger := Ledger(1), game, 40_000, 1, count(), tally=True)
    totals, found = ledger.records[0].totals, endings(game, 0)
    assert found.cells == pytest.approx(totals.last_ticks / totals.tallied, abs=0.01)
    assert found.patterns == pytest.approx(totals.kinds[:3] / totals.tallied, abs=0.012)


def test_the_published_figures_for_icosahedron_bingo():
    found = endings(load("icosahedron"), 0)
    assert (list(found.patterns), sum(found.cells)) == (close([4 / 9, 4 / 9, 23 / 90]), close(1))


@settings(max_examples=40)
@given(with_more_rules(dealt_games([(2, 3), (3, 3)], players=[1])))
def test_the_sets_that_win_or_are_one_short(game):
    goal, cells = game.goals[0], brute_force.spots(game)

    def count_sets(is_counted):
        return tuple(sum(map(is_counted, combinations(cells, size))) for size in range(len(cells) + 1))

    assert winning_sets(goal) == winning_sets(goal.plain) == count_sets(lambda ticked: brute_force.wins(game, ticked))
    near = count_sets(lambda ticked: any(brute_force.wins(game, (*ticked, cell)) for cell in cells))
    assert winning_sets(goal.one_short) == near


@given(st.sampled_from([1, 7, 1_000, 100_000]), st.floats(0, 1.01))
def test_binomial_tails(tries, share):
    p, least = np.array([1e-12, 0.01, 0.3, 0.499, 0.5, 0.9, 1 - 1e-9]), round(share * tries)
    fewer, more = binomial.tails(least, tries, np.log1p(-p))
    assert (list(fewer), list(more)) == (
        close([*binom.cdf(least - 1, tries, p)]),
        close([*binom.sf(least - 1, tries, p)]),
    )


def test_a_full_house_on_a_ticket_given_the_calls_from_each_column():
    states, calls = TicketStates(), (7, 8, 9, 9, 10, 10, 10, 10, 9)
    tickets = deal_tickets(np.random.default_rng(1), 200_000).reshape(3, 9, -1)
    last = np.array([band[called - 1] for band, called in zip(TICKET_BANDS, calls, strict=True)])
    place = states._middles.tolist().index(list(calls[1:-1])), calls[0], calls[-1]
    within = (tickets <= last[:, None]).all(axis=(0, 1)).mean()
    assert states.full_house().reshape(states._shape)[place] == pytest.approx(within, abs=0.005)


def test_a_crowd_of_tickets():
    game = replace(load("uk-90"), players=100, prizes=[Prize("House", ["full"]), Prize("Corners", ["corners"])])
    house, corners = exact(game)
    assert (house.method, house.mean, house.tie) == ("exact", close(66.5377048430011), close(0.11339638370508964))
    assert (corners.method, corners.games, corners.tie) == ("approximate", 10_000, pytest.approx(0.118, abs=0.015))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"ticks": 6}, "only 5 cells"), ({"ticks": 1}, "free cells alone"), ({"winners": 0}, "winners must be")],
)
def test_bad_rules_are_refused(keys, cause):
    with pytest.raises(GameError, match=cause):
        replace(load("us-75"), prizes=[Prize("Line", ["rows"], **keys)])


def test_many_cells_of_a_large_pattern_need_no_list_of_ways():
    game = replace(load("us-75"), prizes=[Prize("Half", ["full"], ticks=13)])
    assert exact(game)[0].mean == close(12 * 76 / 25)
