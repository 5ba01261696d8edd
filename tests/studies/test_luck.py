"""Each sentence is read back, and its figure is found again by brute force."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bingo_gui import load
from bingo_gui.simulation.bingo_round import BingoRound
from bingo_gui.simulation.chance import generator
from bingo_gui.studies.luck import Standing, how_lucky, what_happened
from tests import brute_force
from tests.strategies import SMALL, dealt_games, free_games, picked_games


def assert_tells_of(sentence, chance):
    if found := re.search(r"(\d+) times? in 100\b", sentence):
        assert abs(int(found[1]) - 100 * chance) <= 0.5 + 1e-9
    elif found := re.search(r" 1 time in ([\d,]+)\.", sentence):
        assert abs(int(found[1].replace(",", "")) - 1 / chance) <= 0.5 + 1e-6
    else:
        assert "every" in sentence.lower()
        assert 0.995 <= chance < 1 if "nearly" in sentence.lower() else chance == 1
    assert chance <= 0.2501 if "only" in sentence.lower() else chance >= 0.2499


def tick_chances(game, draws):
    now = {(): Fraction(1)}
    for _ in range(draws):
        before, now = now, Counter()
        for drawn, chance in before.items():
            for after, p in brute_force.next_draws(game, drawn, lambda _: 1):
                now[after] += chance * p
    cards, chances = brute_force.deals(game), Counter()
    for drawn, chance in now.items():
        for ticks, ways in Counter(len(set(card) & set(drawn)) for card in cards).items():
            chances[ticks] += chance * ways / len(cards)
    return chances


@settings(max_examples=120)
@given(dealt_games(SMALL[:4]) | picked_games() | free_games(), st.integers(0, 99), st.integers(1, 8))
def test_the_sentence_says_what_the_figures_do(game, seed, draws):
    round_ = BingoRound(game, generator(seed, "round", 0))
    while len((moment := round_.snapshot()).draws) < draws and not moment.spent:
        round_.draw()
    player, draws = seed % game.players, len(moment.draws)
    view = round_.view(player, 0)
    assume(view.to_go is not None or game.players > 1)
    card, ticks = Standing.of(game, view, moment), len(view.ticked)
    told, said = what_happened(game, card), how_lucky(game.rules, card)
    assert (game.player_names[player] if game.cards else f"Card {player + 1} ") in told
    assert told.endswith(f" {view.won_on}.") if view.won_on else re.search(f"draw {draws}, .* has {ticks} tick", told)
    if view.won_on or (game.cards and game.players == 1):
        cards = [brute_force.written(game, game.cards[player])] if game.cards else brute_force.deals(game)[:1]
        pmf = brute_force.picked(game, cards).pmf
        if view.won_on:
            soon, late = sum(pmf[: view.won_on]), 1 - sum(pmf[: view.won_on - 1])
            assert_tells_of(said, soon if "that soon" in said else late)
            assert_tells_of(said, min(soon, late))
        else:
            assert "A wait that long" in said
            assert_tells_of(said, 1 - sum(pmf[:draws]))
    elif game.cards:
        others = [len(round_.view(other, 0).ticked) for other in range(game.players) if other != player]
        compared = [len(others), sum(n > ticks for n in others), sum(n < ticks for n in others)]
        figures = [int(n) for n in re.findall(r"\d+", said.replace("none", "0"))]
        assert figures == (others if len(others) == 1 else compared)
    else:
        chances = tick_chances(game, draws)
        many, few = (sum(p for n, p in chances.items() if sign * (n - ticks) >= 0) for sign in (1, -1))
        assert re.search(f"{ticks} or (more|fewer)" if ticks else "No tick", said)
        assert_tells_of(said, many if "or more" in said else few)
        assert_tells_of(said, min(many, few))


@pytest.mark.parametrize(
    ("draws", "won_on", "said"),
    [
        (3, 3, "A win that soon comes only 1 time in 167."),
        (2, None, "2 or more by then comes only 18 times in 100."),
        (3_000, None, "A wait that long comes less than 1 time in a billion."),
    ],
)
def test_icosahedron(draws, won_on, said):
    assert how_lucky(replace(load("icosahedron"), players=28), Standing(0, 0, draws, 2, won_on)) == said


def test_a_game_of_words_is_told_in_its_words_and_its_luck_needs_only_the_rules():
    game, card = replace(load("icosahedron"), labels=tuple("ABCDEFGHIJKLMNOPQRST")), Standing(0, 0, 3, 3, 3)
    assert what_happened(game, card) == "Card 1 won Line on draw 3."
    assert how_lucky(game.rules, card) == how_lucky(game, card) == "A win that soon comes only 1 time in 167."
