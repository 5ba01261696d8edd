from dataclasses import replace

from hypothesis import given, settings

from bingo_gui.solver.own_finish import own_finish
from tests import brute_force
from tests.brute_force import DRAWS, close, padded
from tests.strategies import dealt_games, free_games, picked_games


@settings(max_examples=15)
@given(dealt_games())
def test_a_dealt_card_finishes_as_if_it_played_alone(game):
    assert padded(own_finish(game, 0).chances) == close(brute_force.dealt(replace(game, players=1)).pmf)


@settings(max_examples=30)
@given(picked_games() | free_games() | free_games("separate"))
def test_picked_cards_are_averaged_and_the_hopeless_are_in_the_tail(game):
    cards = [brute_force.written(game, card) for card in game.cards]
    weights = brute_force.weights(game)
    everything = [number for number, ways in weights.items() for _ in range(ways if game.device == "balls" else 9)]
    able = [card for card in cards if brute_force.wins(game, brute_force.ticks(game, card, everything))]
    alone = [brute_force.picked(game, [card]).pmf for card in able]
    curve = own_finish(game, 0)
    assert padded(curve.chances) == close([sum(pmf[n] for pmf in alone) / len(cards) for n in range(DRAWS)])
    assert [curve.tail, curve.chances.sum()] == close([1 - len(able) / len(cards), len(able) / len(cards)])
