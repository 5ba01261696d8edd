from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, Prize, exact
from bingo_gui.solver.answers import sharing
from bingo_gui.solver.picked import head_to_head, live_odds
from bingo_gui.solver.picked_states import States
from tests import brute_force
from tests.brute_force import assert_agrees, close
from tests.strategies import picked_games

either_caller = picked_games() | picked_games("separate")


def check(game):
    result, answer = exact(game)[0], brute_force.picked(game)
    assert_agrees(result, answer)
    assert [result.win[card.name] for card in game.cards] == close([answer.alone(i) for i in range(game.players)])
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


def test_seven_callers():
    cards = [Card(name, [[2 + index]]) for index, name in enumerate("ABCDEFG")]
    check(Bingo(rows=1, columns=1, numbers=(2, 12), device="two dice", caller="separate", cards=cards))


def test_states_wider_than_64_bits():
    cards = [Card("Ones", [[1] * 9] * 4), Card("Twos", [[2] * 9] * 3 + [[2] * 8 + [1]])]
    game = Bingo(rows=4, columns=9, numbers=(1, 2), device="die", cards=cards, prizes=[Prize("P", ["rows"], 4)])
    assert sum(group.size for group in States(game, 0, game.cards).groups) > 64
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
    count = data.draw(st.integers(0, min(3, len(game.draws_with.numbers) - 1)))
    draws = st.lists(
        st.sampled_from(game.draws_with.numbers[:6]), min_size=count, max_size=count, unique=not game.draws_with.repeats
    )
    drawn = [data.draw(draws) for _ in range(game.callers)]
    ticked = (brute_force.ticks(game, card.picks, drawn[i % len(drawn)]) for i, card in enumerate(game.cards))
    assume(not any(brute_force.wins(game, spots) for spots in ticked))
    answer = brute_force.picked(game, drawn=drawn)
    assert list(live_odds(game, 0, drawn)) == close([answer.alone(player) for player in range(game.players)])


@settings(max_examples=20)
@given(either_caller.filter(lambda game: 2 <= game.players <= 3))
def test_head_to_head(game):
    beats = head_to_head(game, 0, [0])
    pairs = [pair for pair in permutations(range(game.players), 2) if 0 in pair]
    assert sorted(beats) == pairs
    for pair in pairs:
        assert beats[pair] == close(brute_force.picked(game, [game.cards[i].picks for i in pair]).alone(0))


@pytest.mark.parametrize("caller", ["shared", "separate"])
def test_one_picked_card_waits_as_a_dealt_one_does(caller):
    dealt = Bingo(rows=3, columns=3, numbers=(1, 20), device="die", caller=caller)
    picked = replace(dealt, cards=[Card("Ada", [[1, 2, 3], [4, 5, 6], [7, 8, 9]])])
    assert exact(picked)[0].mean == close(1807 / 126)
