import pytest

from bingo_gui import Prize
from bingo_gui.model.prize_words import rule


@pytest.mark.parametrize(
    ("patterns", "need", "words"),
    [
        (["rows", "columns"], 1, "any row or column"),
        (["full"], 1, "the whole card"),
        (["rows", "XX"], 2, "any 2 of these: rows and patterns shown, which may overlap"),
        (["rows", "corners"], 2, "any 2 of these: rows and the corners"),
    ],
)
def test_a_rule_in_words(patterns, need, words):
    assert rule(Prize("Prize", patterns, need)) == words
