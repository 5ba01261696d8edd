from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, GameError, Prize, load
from bingo_gui.model.classroom import Classroom
from bingo_gui.model.patterns import NAMED
from tests import brute_force
from tests.strategies import dealt_games

KEYS = {"rows": 2, "columns": 2, "numbers": (1, 9), "device": "balls"}
ADA = Card("Ada", [[1, 2], [3, 4]])


def prize(*patterns, need=1):
    return {"prizes": [Prize("P", patterns, need)]}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"rows": 11}, "rows must be a whole number from 1 to 10; found 11"),
        ({"rows": True}, "rows must be"),
        ({"numbers": (1, 1000)}, "within 0 to 999"),
        ({"numbers": (9, 1)}, "the lowest first"),
        ({"numbers": (1, 3)}, "needs 4 different numbers"),
        ({"numbers": (1, 3), "layout": "columns", "free": [(1, 2)]}, "column 1 needs 2, but its band has only 1"),
        ({"players": 100_001}, "1 to 100,000"),
        ({"device": "coin"}, '"die", "balls", "two dice"'),
        ({"device": "two dice"}, r"needs numbers = \[2, 12\]"),
        ({"layout": "ticket"}, "needs rows = 3"),
        ({"free": [(0, 1)]}, "count from 1"),
        ({"free": [(1, 1), (1, 2)]}, "before the first draw"),
        ({"prizes": [Prize("P", ["full"])] * 9}, "1 to 8"),
        (prize("rows", "XX", need=3), "nobody can win"),
        (prize("XXX"), "does not fit"),
        (prize("diagonals") | {"rows": 3}, "square"),
        (prize("X", "XX", "X/X") | {"rows": 10, "columns": 10, "numbers": (1, 100)}, "at most 256"),
        ({"cards": [ADA], "players": 2}, "one for each"),
        ({"cards": [ADA, replace(ADA, name="Ben")], "players": 1}, "one for each"),
        ({"cards": [ADA, ADA]}, "names must differ"),
        ({"cards": [ADA], "free": [(1, 1)]}, "this cell is free"),
        ({"cards": [Card("Ada", [[1, 2, 3, 4]])]}, "2 rows of 2"),
        ({"cards": [Card("Ada", [[1, 2], [3, 3]])]}, '"Ada": 3 is on the card twice'),
        ({"cards": [Card("Ada", [[1, 2], [3, "?"]])]}, "row 2, column 2"),
        ({"classroom": Classroom(printed=["1 2 / 3 4", "1 2 / 3 10"])}, "printed: card 2"),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(GameError, match=message):
        Bingo(**KEYS | keys)


def test_default_prizes_suit_the_card():
    assert Bingo(**KEYS | {"rows": 3}).prizes[0].patterns == ("rows", "columns")
    assert Bingo(rows=3, columns=9, numbers=(1, 90), device="balls", layout="ticket").prizes[0].patterns == ("rows",)


def test_bands():
    assert Bingo(**KEYS | {"columns": 4, "numbers": (0, 9), "layout": "columns"}).bands == (
        *(range(2), range(2, 4), range(4, 7), range(7, 10)),
    )
    assert [(band[0], band[-1]) for band in load("uk-90").bands[::4]] == [(1, 9), (40, 49), (80, 90)]


def test_names_and_class_data_are_no_part_of_the_rules():
    game = load("friday-night")
    prizes = [replace(prize, name="Other") for prize in game.prizes]
    assert replace(game, name="Other", prizes=prizes, classroom=Classroom(guesses=[[3]])).rules == game.rules
    assert replace(game, players=2).rules != game.rules


def test_numpy_values_are_taken_as_plain_ones():
    assert Card("Ada", np.arange(1, 5).reshape(2, 2)) == ADA


@given(dealt_games(sizes=[(3, 3), (2, 4), (1, 3), (1, 1)]))
def test_patterns_slide_and_count_once(game):
    found = [{(1 + cell // game.columns, 1 + cell % game.columns) for cell in p.cells} for p in game.patterns(0)]
    expected = brute_force.patterns(game.prizes[0].patterns, game.rows, game.columns)
    assert sorted(map(sorted, found)) == sorted(map(sorted, expected))


@given(st.text("Xx./ \n", max_size=8) | st.text(max_size=5))
def test_any_picture_gives_patterns_or_a_message(picture):
    try:
        game = Bingo(**KEYS | prize(picture))
    except GameError as error:
        assert "patterns: " in str(error)
    else:
        sizes = {len(pattern.cells) for pattern in game.patterns(0)}
        assert picture.strip().lower() in NAMED or sizes == {picture.upper().count("X")}
