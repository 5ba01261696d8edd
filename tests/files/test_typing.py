"""Single cards and class lists, as people type them."""

import pytest

from bingo_gui import Bingo, GameError, load
from bingo_gui.files.lists.class_list import with_class_list
from bingo_gui.files.lists.typed_card import read_typed_card

DICE = Bingo(rows=2, columns=2, device="two dice")
TREES = Bingo(rows=1, columns=2, device="balls", labels=["Oak", "Scots pine", "elm"])
SUMS = Bingo(rows=1, columns=2, device="balls", labels=["56", "2", "12"], calls=["7 × 8", "1 × 2", "3 × 4"])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Amira 7 7 * 1", "Amira"),
        ("Mary Jo: 7, 7, free, 1", "Mary Jo"),
        ("Pupil 3 7 7 / * 1", "Pupil 3"),
        ("Sam 2, 7 7 * 1", "Sam 2"),
        ("7 7 * 1", ""),
        ("7, 7, *, 1", ""),
    ],
)
def test_a_typed_card(text, name):
    assert read_typed_card(DICE, text) == (name, ((7, 7), ("*", 1)))


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (DICE, "Amira 7 7 6", "4 numbers. That is 3"),
        (DICE, "Amira 7 7 6 8 9", "That is 5"),
        (DICE, "7, 7, 6, 8, 9", "That is 5"),
        (DICE, "Amira 7 7 6 B", '"B" is not a whole number'),
        (TREES, "Amira, oak, ash", '"ash" is not in the list'),
        (SUMS, "Amira 56 3", '"3" is not in the list'),
    ],
)
def test_a_doubtful_card_is_refused(game, text, message):
    with pytest.raises(GameError, match=message):
        read_typed_card(game, text)


@pytest.mark.parametrize(("game", "row"), [(TREES, "Ann,oak,scots PINE"), (TREES, "Ann,1,2"), (SUMS, "Ann,56,2")])
def test_cards_may_hold_the_labels(game, row):
    assert with_class_list(game, f"Name,First,Second\n{row}").cards[0].cells == (1, 2)
    assert read_typed_card(game, row) == ("Ann", ((1, 2),))


def test_a_cards_own_free_cell_must_be_written():
    assert with_class_list(load("two-dice"), "Ann,2,2,3,4,FREE,6,7,8,*").cards[0].cells[4::4] == ("*", "*")
    with pytest.raises(GameError, match="this row has 8"):
        with_class_list(load("two-dice"), "Ann,1,2,3,4,,6,7,8,9")
