from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from string import ascii_uppercase

from hypothesis import given, settings

from bingo_gui import Race, Racer, exact, load
from bingo_gui.solver.answers import sharing
from bingo_gui.solver.races import best_reply, lengths_by_winner, pattern_table, waits_alone
from tests import brute_force
from tests.brute_force import DRAWS, assert_agrees, close, padded
from tests.strategies import races


def between(race, *patterns):
    return replace(race, players=[Racer(f"P{index}", pattern) for index, pattern in enumerate(patterns)])


@settings(max_examples=60)
@given(races())
def test_races(race):
    result, answer = exact(race)[0], brute_force.race(race)
    assert_agrees(result, answer)
    win = {name: str(answer.alone(player)) for player, name in enumerate(race.player_names)}
    assert result.fractions == {"mean": str(answer.mean), "tie": str(answer.tie), "win": win}
    assert list(result.win.values()) == close([Fraction(chance) for chance in win.values()])
    assert list(result.share.values()) == close([answer.share(player) for player in range(len(win))])
    assert list(sharing(race, 0)) == close([answer.shared_by(count) for count in range(1, 7)])


@settings(max_examples=20)
@given(races())
def test_lengths_by_winner_and_waits_alone(race):
    counts, total = brute_force.race_counts(race, DRAWS), sum(race.weights)
    for player, chances in enumerate(lengths_by_winner(race)[:-1]):
        assert padded(chances) == close([ended[player,] / total**n for n, ended in enumerate(counts, 1)])
    assert waits_alone(race) == [brute_force.race(between(race, player.pattern)).mean for player in race.players]


def test_pattern_table():
    race = replace(load("penney"), weights=(2, 3))
    pairs = permutations(map("".join, product("HT", repeat=3)), 2)
    assert pattern_table(race, 3) == {pair: brute_force.race(between(race, *pair)).alone(0) for pair in pairs}


@settings(max_examples=10)
@given(races(least_players=2).filter(lambda race: len(race.faces) ** len(race.players[0].pattern) <= 9))
def test_best_reply(race):
    rivals = [player.pattern for player in race.players[:-1]]
    replies = map("".join, product(race.faces, repeat=len(rivals[0])))
    chances = {reply: brute_force.race(between(race, *rivals, reply)).alone(len(rivals)) for reply in replies}
    reply, tried_all = best_reply(race)
    assert tried_all
    assert chances[reply] == max(chances.values())


def test_best_reply_to_a_long_pattern_says_that_it_tried_only_some():
    assert best_reply(between(load("penney"), "H" * 12, "T")) == ("T" + "H" * 11, False)


def test_a_ten_letter_word_has_an_exact_mean_though_its_curve_is_cut_short():
    result = exact(Race(faces=list(ascii_uppercase), players=[Racer("Monkey", "STATISTICS")]))[0]
    assert result.fractions["mean"] == str(26**10 + 26)
    assert len(result.pmf) == 100_000
    assert sum(result.pmf) + result.tail == close(1)
