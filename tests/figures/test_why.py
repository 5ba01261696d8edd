"""Every worked count is held to the figures, on random games."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import example, given, settings

from bingo_gui import Bingo, Card, Prize, Racer, exact, load
from bingo_gui.figures.why.steps import CardRow, SmallCard
from bingo_gui.figures.why.worked_count import worked_count
from tests import brute_force
from tests.figures.test_sentences import CHANCE, figure, is_chance, number
from tests.strategies import dealt_games, free_games, picked_games, races


def steps(game):
    return {step.title: step for step in worked_count(game, 0, 0)}


def rows(step):
    return {row.name: row.cards if isinstance(row, CardRow) else row.cells for row in step.picture.rows}


def takes(step):
    return number(re.search(r"(?:takes|waits) (?:roughly )?([\d,.]+)", step.finding)[1])


def near(value):
    return pytest.approx(float(value), abs=0.0051, rel=1e-3)


def says(words, chance):
    return Fraction(words) == chance if re.fullmatch(r"[\d/]+", words) else is_chance(words, float(chance))


def wins(game, cells):
    return brute_force.wins(game, {(cell // game.columns + 1, cell % game.columns + 1) for cell in cells})


def test_icosahedron():
    found = steps(load("icosahedron"))
    assert found["The quickest win"].working == "Sets × orders: 8 × 6 = 48, out of 20 × 20 × 20 = 8,000"
    assert found["Add up the waits"].working.endswith("= 1807/126 ≈ 14.34")


@settings(max_examples=40)
@given(dealt_games() | dealt_games(devices=["two dice"], sizes=[(1, 2)], players=[1]))
def test_dealt_cards(game):
    found, alone = steps(game), exact(replace(game, players=1))[0]
    quickest = found["The quickest win"]
    draws, chance = next((n, chance) for n, chance in enumerate(alone.pmf, 1) if chance > 1e-13)
    assert is_chance(re.search(rf"is {CHANCE}", quickest.finding)[1], float(chance))
    if ways := re.match(r"Of the ([\d,]+) ways .* wins in ([\d,]+)", quickest.finding):
        assert number(ways[2]) / number(ways[1]) == pytest.approx(chance)
    assert {(len(card.ticked), wins(game, card.ticked)) for card in quickest.picture.cards} == {(draws, True)}

    table = rows(found["Which ticks win?"])
    for place, ticks in enumerate(map(int, table["Ticks"])):
        won = [wins(game, cells) for cells in combinations(game.numbered_cells, ticks)]
        assert (number(table["Ways that win"][place]), number(table["Out of"][place])) == (sum(won), len(won))
        for name, should_win in ("Like this wins", True), ("Like this does not", False):
            card = table[name][place]
            if isinstance(card, SmallCard):
                assert (len(card.ticked), wins(game, card.ticked)) == (ticks, should_win)
            assert card != "none" or should_win not in won

    adding = found["Add up the waits"]
    assert [takes(adding), sum(adding.picture.rows[-1].bars)] == [near(alone.mean)] * 2
    if game.players > 1:
        crowd = exact(game)[0]
        moments, *_, nobody = rows(found["Nobody yet"]).values()
        assert takes(found["Nobody yet"]) == near(crowd.mean)
        for draw, words in zip(map(int, moments), nobody, strict=True):
            assert is_chance(words, round(crowd.distribution.survival[draw], 12))


@settings(max_examples=40)
@given(picked_games() | free_games())
def test_picked_cards(game):
    found, device = steps(game), game.draws_with
    table = rows(found["Each number's chance"])
    for label, chance in zip(table["Number"], table["Chance"], strict=True):
        first = int(re.match(r"\d+", label)[0])
        assert Fraction(chance) == (
            Fraction(device.weights[device.face_of(first)], device.total) if device.has(first) else 0
        )
    waiting = found["What the card waits for"]
    if "never win" in waiting.finding:
        assert exact(game)[0].share[game.player_names[0]] == 0
    else:
        assert takes(waiting) == near(exact(replace(game, cards=game.cards[:1], players=1))[0].mean)
    assert game.players == 1 or takes(found["Nobody yet"]) == near(exact(game)[0].mean)


@settings(max_examples=40)
@given(races())
@example(replace(load("penney"), players=[Racer("Ann", "HTH")]))
def test_races(race):
    found, answer = steps(race), brute_force.race(race)
    tree = next(iter(found.values()))
    over = re.search(r"is ([^ ]+)\.$", tree.finding)
    assert says(over[1] if over else "0", sum(answer.pmf[: tree.picture.depth]))
    if diagram := found.get("Where the race stands"):
        for state in {arrow.start for arrow in diagram.picture.arrows}:
            assert sum(Fraction(arrow.chance) for arrow in diagram.picture.arrows if arrow.start == state) == 1
    if len(race.players) == 1:
        assert takes(found["Work back from the end"]) == near(answer.mean)
    else:
        table = rows(found["Everyone's chances"])
        assert all(says(table[name][0], answer.alone(player)) for player, name in enumerate(race.player_names))


@pytest.mark.parametrize("name", ["us-75", "uk-90", "product-dice", "loaded-spinner", "times-tables"])
def test_the_examples_end_at_their_mean(name):
    game = load(name)
    assert takes(list(steps(game).values())[-1]) == near(exact(game)[0].mean)


@pytest.mark.parametrize(("calls", "word"), [((), "spin"), (("Meow", "Woof", "Cluck"), "call")])
def test_a_game_of_words_is_explained_in_its_words(open_desk, calls, word):
    cards = Card("Ann", [[1, 2]]), Card("Bo", [[2, 3]])
    words = {"labels": ("Cat", "Dog", "Hen"), "calls": calls, "prizes": (Prize("Row", ("rows",)),)}
    desk = open_desk()
    for held in (), cards:
        desk.saving.open_example(Bingo(rows=1, columns=2, device="die", players=2, cards=held, **words))
        said = " ".join(line for step in figure(desk, "why", "steps").body.steps for line in step.lines)
        assert (f"{word}s" in said, "roll" in said) == (True, False)
    assert "Cat, Dog" in said
    assert "Ann's card" in said
