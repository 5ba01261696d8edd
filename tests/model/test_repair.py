from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import Bingo, GameError, Prize, load
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.model.editing.differences import differences
from bingo_gui.model.editing.drawing import Drawing, gallery, usual_prizes
from bingo_gui.model.editing.repair import repaired

BINGO = [game for game in map(load, EXAMPLES) if isinstance(game, Bingo)]
CHANGES = st.one_of(
    st.fixed_dictionaries({"rows": st.integers(1, 10)}),
    st.fixed_dictionaries({"columns": st.integers(1, 10)}),
    st.fixed_dictionaries({"lowest": st.integers(0, 999)}),
    st.fixed_dictionaries({"highest": st.integers(0, 999)}),
    st.fixed_dictionaries({"device": st.sampled_from(["die", "balls", "dice"])}),
    st.fixed_dictionaries({"layout": st.sampled_from(["any", "columns", "ticket"])}),
    st.just({"cards": ()}),
    st.fixed_dictionaries({"device": st.just("dice"), "dice": st.sampled_from([(4, 10), (6,), (2, 2, 2)])}),
    st.fixed_dictionaries({"weights": st.sampled_from([(3, 2, 1), (1,) * 30])}),
    st.fixed_dictionaries({"labels": st.sampled_from([("a", "b", "c"), tuple("abcdefghijklmnopqrstuvwxyz")])}),
)


@given(st.sampled_from(BINGO), st.lists(CHANGES, max_size=8))
def test_any_run_of_changes_is_repaired_and_each_change_is_kept(game, changes):
    for change in changes:
        if "lowest" in change or "highest" in change:
            change = {"numbers": (change.get("lowest", game.numbers[0]), change.get("highest", game.numbers[1]))}
        try:
            game, note = repaired(game, **change)
        except GameError as error:  # a list of words is never thrown away to make room, nor made up
            assert game.labels or (game.draws_with.dice and "weights" in change), error
            continue
        for key, value in change.items():
            assert getattr(game, key) == value or (key == "numbers" and note and set(value) & set(game.numbers))


@pytest.mark.parametrize(
    ("example", "change", "expected"),
    [
        ("icosahedron", {"rows": 5, "columns": 5}, {"numbers": (1, 25)}),
        ("friday-night", {"numbers": (1, 20)}, {"rows": 4, "columns": 4}),
        ("us-75", {"rows": 7, "columns": 7}, {"free": ((4, 4),), "numbers": (1, 75)}),
        ("us-75", {"device": "two dice"}, {"numbers": (2, 12), "layout": "any", "rows": 3}),
        ("us-75", {"layout": "ticket"}, {"rows": 3, "free": (), "prizes": (Prize("Line", ("rows",)),)}),
        ("uk-90", {"rows": 4}, {"layout": "any"}),
        ("two-dice", {"device": "balls"}, {"players": 3, "numbers": (2, 12)}),
    ],
)
def test_repairs(example, change, expected):
    game, _ = repaired(load(example), **change)
    assert {key: getattr(game, key) for key in expected} == expected


def test_a_fixed_pattern_stays_fixed_on_a_larger_card():
    game, _ = repaired(load("icosahedron"), prizes=(Prize("Dot", ("X../.../...",)),))
    assert len(repaired(game, rows=4, columns=4)[0].patterns(0)) == 1


@pytest.mark.parametrize("size", [(3, 3), (2, 5), (5, 2), (4, 6), (10, 10)])
def test_the_gallery_can_be_played_and_read_back(size):
    game = Bingo(rows=size[0], columns=size[1], numbers=(1, 100), device="balls")
    for prize in usual_prizes(game):
        assert replace(game, prizes=[prize]).patterns(0)
    for drawing in gallery(*size).values():
        pictures = drawing.pictures(*size)
        assert set(Drawing.behind(pictures[-1], pictures, *size).pictures(*size)) == set(pictures)


def test_a_pin_is_labelled_with_what_differs():
    game = load("icosahedron")
    assert differences(game, 0, repaired(game, players=6, device="balls")[0], 0) == ["die", "1 player"]
    assert differences(game, 0, game, 0) == ["the same"]
    assert differences(game, 0, load("penney"), 0) == ["Icosahedron Bingo"]


@pytest.mark.parametrize(
    ("example", "change", "loss"),
    [("class-of-30", {"layout": "ticket"}, "picked cards"), ("us-75", {"rows": 4, "columns": 4}, "free cell")],
)
def test_a_repair_says_what_it_takes_away(example, change, loss):
    assert loss in repaired(load(example), **change)[1]
