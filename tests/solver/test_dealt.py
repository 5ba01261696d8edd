from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest
from hypothesis import given, settings

from bingo_gui import Bingo, Prize, exact, load
from bingo_gui.solver.answers import sharing
from bingo_gui.solver.dealt import dealt_prize, ticks_after
from bingo_gui.solver.winning_sets import winning_sets
from bingo_gui.studies.what_if import means_if_independent, shortest_game, sweep
from tests import brute_force
from tests.brute_force import assert_agrees, close
from tests.strategies import dealt_games
from tests.thorough import thorough


def check(game):
    result, answer = exact(game)[0], brute_force.dealt(game)
    assert_agrees(result, answer)
    few = [answer.shared_by(count) for count in range(1, 6)]
    assert list(sharing(game, 0)) == close([*few, 1 - sum(few)])
    if game.players == 1 or (game.layout, game.caller) == ("any", "shared") or result.fractions:
        assert result.fractions == {"mean": str(answer.mean), "tie": str(answer.tie), "win": {}}


@settings(max_examples=40)
@given(dealt_games())
def test_any_layout(game):
    check(game)


@settings(max_examples=40)
@given(dealt_games(layout="columns"))
def test_column_bands(game):
    check(game)


@settings(max_examples=20)
@given(dealt_games(sizes=[(2, 2), (1, 3), (1, 1)], caller="separate", players=[2]))
def test_a_caller_each(game):
    check(game)


@pytest.mark.parametrize("players", [1, thorough(3)])
def test_two_dice(players):
    check(Bingo(rows=1, columns=2, numbers=(2, 12), device="two dice", players=players))


def test_two_dice_each():
    game = Bingo(rows=1, columns=1, numbers=(2, 12), device="two dice", players=2, caller="separate")
    misses = [1 - Fraction(6 - abs(7 - total), 36) for total in range(2, 13)]
    result, pairs = exact(game)[0], list(product(misses, repeat=2))
    assert result.mean == close(sum(1 / (1 - a * b) for a, b in pairs) / 121)
    assert result.tie == close(sum((1 - a) * (1 - b) / (1 - a * b) for a, b in pairs) / 121)


def test_bands_against_every_pair_of_cards_in_turn():
    game = Bingo(rows=2, columns=2, numbers=(1, 5), device="balls", layout="columns", players=2)
    game = replace(game, prizes=[Prize("P", ["rows"])])
    answers = [brute_force.picked(game, pair) for pair in product(brute_force.deals(game), repeat=2)]
    result = exact(game)[0]
    assert [result.mean, result.tie] == close([sum(a.mean for a in answers) / 144, sum(a.tie for a in answers) / 144])


@settings(max_examples=40)
@given(dealt_games(sizes=[(3, 3), (2, 4), (3, 4), (2, 2)]))
def test_winning_sets_and_ticks_at_the_win(game):
    spots = brute_force.spots(game)
    won = [[brute_force.wins(game, ticked) for ticked in combinations(spots, k)] for k in range(len(spots) + 1)]
    assert winning_sets(game.goals[0]) == tuple(map(sum, won))
    by_ticks = [Fraction(sum(sets), len(sets)) for sets in won]
    assert list(exact(game)[0].ticks_pmf) == close([by_ticks[k + 1] - by_ticks[k] for k in range(len(spots))])


def test_a_wide_card_counts_as_its_transpose_does():
    def sets(rows, columns, *sources):
        game = Bingo(rows=rows, columns=columns, numbers=(1, 99), device="die", prizes=[Prize("P", sources, 2)])
        return winning_sets(game.goals[0])

    assert sets(4, 9, "columns", "XX./.XX") == sets(9, 4, "rows", "X./XX/.X")


@settings(max_examples=12)
@given(dealt_games(sizes=[(1, 2), (1, 1)], devices=("die", "balls", "two dice")))
def test_ticks_after_each_draw(game):
    cards, heard = brute_force.deals(game), [((), 1)]
    for chances in ticks_after(game, min(2, len(game.draws_with.numbers))):
        expected = [0] * len(chances)
        for (drawn, p), card in product(heard, cards):
            expected[len(set(drawn) & set(card))] += p / len(cards)
        assert list(chances) == close(expected)
        heard = [(after, p * q) for drawn, p in heard for after, q in brute_force.next_draws(game, drawn, lambda _: 1)]


@settings(max_examples=8)
@given(dealt_games(sizes=[(2, 2)], layout="columns") | dealt_games(sizes=[(2, 2)]))
def test_a_sweep_of_the_players(game):
    for point in sweep(game, "players", [1, 2, 5])[0].points:
        answer = brute_force.dealt(replace(game, players=point.value))
        assert [point.mean, point.tie] == close([answer.mean, answer.tie])
        assert point.median == next(n for n in range(99) if sum(answer.pmf[:n]) >= Fraction(1, 2))
        assert shortest_game(game, 0) == next(n for n, chance in enumerate(answer.pmf, 1) if chance)
    apart = brute_force.dealt(replace(game, players=2, caller="separate"))
    assert means_if_independent(game, 0, (2,)) == close([apart.mean])


def test_icepool_agrees_on_icosahedron():
    game = load("icosahedron")
    spots = brute_force.spots(game)

    def roll(ticked, face):
        over = brute_force.wins(game, [spot for index, spot in enumerate(spots) if ticked >> index & 1])
        return ticked if over or face > 9 else ticked | 1 << (face - 1)

    assert icepool.mean_time_to_absorb(roll, icepool.Die([0]), icepool.d20) == Fraction(1807, 126)
    assert exact(game)[0].fractions["mean"] == "1807/126"


@pytest.mark.parametrize("patterns", [["rows", "columns", "diagonals"], ["rows"], ["corners"], ["X.../X.../..../...."]])
@pytest.mark.parametrize("highest", [24, 25])
def test_folding_alike_bands_changes_nothing(patterns, highest):
    game = Bingo(
        rows=4, columns=4, numbers=(1, highest), device="balls", layout="columns", prizes=[Prize("P", patterns)]
    )
    folded, whole = (dealt_prize(game, 0, many=True, folded=each).crowd for each in (True, False))
    assert len(folded._log_waiting) < len(whole._log_waiting)
    for question in "ending", "tie_and_winners", "sharing":
        for winners in 1, 3:
            assert getattr(folded, question)(9, winners) == pytest.approx(
                getattr(whole, question)(9, winners), abs=1e-12
            )
