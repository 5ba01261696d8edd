from collections import Counter
from random import Random

import pytest

from bingo_gui import Bingo, Card, GameError, Prize, load, save
from bingo_gui.files.games.game_file import load_for_picking, parse
from bingo_gui.model.cards.filling import filled_by_device
from bingo_gui.model.devices.naming import chances_in_words
from bingo_gui.model.editing.repair import repaired

PAIR = {"rows": 1, "columns": 2, "prizes": [Prize("Full", ["full"])]}
BAG = {"device": "balls", "numbers": (1, 3), "weights": (2, 1, 1)}


def cards(*rows):
    return {"cards": [Card(f"P{place}", [row]) for place, row in enumerate(rows)]}


@pytest.mark.parametrize(
    ("keys", "chances"),
    [
        ({"dice": [2, 3], "combine": "Product"}, {1: 1, 2: 2, 3: 1, 4: 1, 6: 1}),
        ({"dice": [3, 3], "combine": "difference"}, {0: 3, 1: 4, 2: 2}),
        ({"dice": [[0, 1], [0, 1], [5, 5]]}, {5: 2, 6: 4, 7: 2}),
        ({"dice": [2, 3], "combine": "lowest"}, {1: 4, 2: 2}),
    ],
)
def test_dice_work_out_their_numbers(keys, chances):
    game = Bingo(**PAIR, device="dice", **keys)
    assert dict(zip(game.draws_with.numbers, game.draws_with.weights, strict=True)) == chances
    assert game.numbers == (min(chances), max(chances))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"device": "dice", "dice": [6] * 7}, "dice must be 1 to 6 dice"),
        ({"device": "dice", "dice": [101]}, "from 2 to 100"),
        ({"device": "dice", "dice": [10] * 3, "combine": "product"}, "reach 1,000, .* 0 to 999"),
        ({"device": "dice", "combine": "mean"}, 'combine must be one of "sum"'),
        ({"device": "dice", "weights": [1] * 11}, "weights is for"),
        ({"device": "die", "numbers": (1, 6), "dice": [6]}, 'dice is a key of device = "dice"'),
        ({"device": "die"}, "numbers is missing"),
        ({"device": "die", "numbers": (1, 2), "weights": [1, 0]}, "weights must be .* 1 to 1,000"),
        ({"device": "balls", "numbers": (1, 2), "weights": [999, 2]}, "at most 1,000 balls"),
        ({"device": "balls", "labels": ["a", "b" * 121]}, "labels must be .* 120 characters"),
        ({"device": "balls", "labels": ["oak", " oak"]}, '"oak" is there 2 times'),
        ({"device": "balls", "labels": ["a", "b"], "calls": ["x"]}, "calls has 1 .* 2 numbers"),
        ({"device": "balls", "labels": ["a"]}, "needs 2 different numbers, but there are only 1"),
        (BAG | {"layout": "columns"}, 'needs layout "any"'),
        (BAG | cards([2, 2]), "2 times, but the bag has 1"),
        (BAG | cards([1, 4]), "4 is not a whole number from 1 to 3"),
        (BAG | cards(["*", "*"]), "free cells alone"),
        ({"device": "two dice"} | cards([1, 7], [7, 13]), "nobody can win"),
        ({"device": "two dice"} | cards([1000, 7], [7, 7]), "from 0 to 999"),
    ],
)
def test_a_bad_device_names_the_key_and_the_limit(keys, message):
    with pytest.raises(GameError, match=message):
        Bingo(**PAIR, **keys)


def test_a_file_may_not_contradict_its_dice():
    with pytest.raises(GameError, match=r"worked out from the dice, as \[2, 12\]"):
        parse('rows = 1\ncolumns = 1\ndevice = "dice"\nnumbers = [1, 12]', "")


@pytest.mark.parametrize(
    "keys",
    [
        {"device": "two dice"} | cards([7, 7]),
        {"device": "two dice"} | cards([7, 7], [1, 7]),
        {"device": "two dice"} | cards([7, "*"]),
        {"device": "dice"},
        {"device": "dice", "dice": [6, [0, 1]], "combine": "highest"},
        BAG | cards([1, 1]),
        {"device": "die", "labels": ["[\n    1,\n]", "🐸"], "calls": ["=1+1", "Frog"]},
    ],
)
def test_devices_survive_saving(tmp_path, keys):
    game, path = Bingo(**PAIR, **keys), tmp_path / "game.toml"
    save(game, path)
    assert (load(path), path.read_text(encoding="utf-8")[:10]) == (game, "format = 3")


def test_a_card_larger_than_the_numbers_can_be_loaded_only_for_picking(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text('rows = 4\ncolumns = 4\ndevice = "two dice"\nplayers = 28')
    game, stands_in = load_for_picking(str(path))
    assert (game.rows, len(game.cards), stands_in) == (4, 1, True)
    with pytest.raises(GameError, match="needs 16 different numbers"):
        load(path)


def test_a_demand_counts_the_copies_before_it_and_leaves_out_what_cannot_be_met():
    game = Bingo(rows=3, columns=2, device="two dice", cards=[Card("A", [[7, "*"], [7, 7], [1, 8]])])
    assert game.demands(game.cards[0], 0) == [{7: 1}, {7: 3}, {7: 3, 8: 1}]


def test_a_card_filled_by_the_device_follows_its_weights():
    rng = Random(1)
    spinner = Counter(n for _ in range(500) for row in filled_by_device(load("loaded-spinner").form, rng) for n in row)
    assert [spinner[number] / 3000 for number in (1, 2, 3)] == pytest.approx([1 / 2, 1 / 3, 1 / 6], abs=0.03)
    assert {filled_by_device(Bingo(**PAIR, **BAG).form, rng)[0].count(2) for _ in range(99)} == {0, 1}


@pytest.mark.parametrize(
    ("example", "change", "expected"),
    [
        ("icosahedron", {"device": "dice"}, {"device": "dice", "numbers": (2, 12), "dice": (6, 6)}),
        ("product-dice", {"device": "dice", "combine": "sum"}, {"numbers": (2, 12), "combine": "sum"}),
        ("product-dice", {"device": "dice", "combine": "difference"}, {"rows": 2, "numbers": (0, 5)}),
        ("product-dice", {"device": "balls"}, {"dice": (), "numbers": (1, 36)}),
        ("product-dice", {"rows": 5, "columns": 5}, {"rows": 5, "combine": "product", "player_names": ("Card 1",)}),
        ("icosahedron", {"weights": (3, 2, 1, 1)}, {"numbers": (1, 4), "rows": 2}),
        ("loaded-spinner", {"labels": ("a", "b", "c", "d")}, {"weights": (3, 2, 1, 1), "numbers": (1, 4)}),
        ("us-75", {"labels": tuple("abcdefghij")}, {"rows": 3, "numbers": (1, 10), "layout": "columns"}),
        ("times-tables", {"layout": "ticket"}, {"labels": (), "calls": ()}),
    ],
)
def test_repairs(example, change, expected):
    game, _ = repaired(load(example), **change)
    assert {key: getattr(game, key) for key in expected} == expected


def test_a_card_too_large_for_its_words_is_refused_and_the_words_stay():
    with pytest.raises(GameError, match="needs 64 different words, but there are only 54"):
        repaired(load("loteria-names"), rows=8, columns=8)


def test_the_chances_in_words():
    assert chances_in_words(load("product-dice").draws_with) == "18 results, from 1 to 36. 6 and 12 come up most often."
    assert chances_in_words(load("loaded-spinner").draws_with) == "6 parts in all. Red comes up most often."
