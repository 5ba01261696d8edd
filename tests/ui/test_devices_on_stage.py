from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from bingo_gui import Bingo, Card, load
from bingo_gui.model.game import is_horse_race
from bingo_gui.simulation.snapshot import Snapshot
from bingo_gui.ui.paper.card_rules import how_to_fill
from bingo_gui.ui.stage.device import Motion
from bingo_gui.ui.stage.device_view import picture_for
from bingo_gui.ui.stage.solid import FACE_COUNTS, faces_of
from bingo_gui.ui.widgets.sectors import ink_on, named_colour, sector_colours
from bingo_gui.ui.widgets.wrapping import ems, fitted
from tests.ui.test_picked_cards import click_cell


def one_cell(**keys):
    return Bingo(rows=1, columns=1, **keys)


def test_sectors_take_the_colours_they_name_and_differ_from_their_neighbours():
    assert sector_colours("RGB") == sector_colours(["Red", "green", "BLUE"])
    assert sector_colours(["x", "Blue", "y"]).count(named_colour("blue")) == 1
    for count in range(2, 40):
        colours = sector_colours(list(map(str, range(count))))
        assert all(one != other for one, other in pairwise([*colours, colours[0]]))
    assert ink_on("#000000") == "#ffffff" != ink_on("#ffd24d")


@pytest.mark.parametrize("count", FACE_COUNTS)
def test_every_face_of_a_solid_is_flat_and_faces_outwards(count):
    assert len(faces_of(count)) == count
    for face in faces_of(count):
        heights = face.corners @ face.frame[2]
        assert heights.min() == pytest.approx(heights.max())
        assert heights.min() > 0
        assert np.linalg.det(face.frame) == pytest.approx(1)


@pytest.mark.parametrize(
    ("dice", "combine", "roll", "worked"),
    [
        ((6, 6), "product", (3, 4), "3 × 4 = 12"),
        ((6, 6), "difference", (2, 5), "5 − 2 = 3"),
        ((4, 10, 2), "highest", (3, 5, 2), "highest of 3, 5, 2 = 5"),
        ((7, 100, (0, 0, 5, 5, 9, 9), 8, 12, 20), "sum", (7, 64, 9, 1, 12, 6), "7 + 64 + 9 + 1 + 12 + 6 = 99"),
        ((10,), "sum", (10,), "10"),
    ],
)
def test_the_sum_is_worked_from_the_faces_on_show(qapp, dice, combine, roll, worked):
    picture = picture_for(one_cell(device="dice", dice=dice, combine=combine))
    assert picture.worked(Motion(Snapshot(wins=()), Snapshot(draws=(0,), dice=roll, wins=()), 0.999)) == worked


@pytest.mark.parametrize(
    ("keys", "picture"),
    [
        ({"device": "die", "numbers": (1, 10)}, "Die"),
        ({"device": "die", "numbers": (1, 4), "weights": (1, 1, 1, 1)}, "Spinner"),
        ({"device": "die", "labels": tuple("abcd")}, "Spinner"),
        ({"device": "balls", "numbers": (1, 2), "weights": (3, 1)}, "BallMachine"),
        ({"device": "balls", "labels": tuple("abcd")}, "Deck"),
        ({"device": "die", "numbers": (1, 2), "calls": ("3 − 2", "1 + 1")}, "Deck"),
    ],
)
def test_the_picture_follows_from_the_device(qapp, keys, picture):
    assert type(picture_for(one_cell(**keys))).__name__ == picture


def test_words_wrap_and_sums_do_not(qapp):
    size, lines = fitted("El violoncello", 80, 60, 30)
    assert lines == ("El", "violoncello")
    assert 70 < ems(lines[1]) * size <= 80
    assert fitted("7 × 8", 40, 100, 30)[1] == ("7 × 8",)


def test_a_call_keeps_its_answer_until_it_is_asked_for(start):
    user = start("times-tables")
    stage = user.stage
    cards, board = stage.bingo.cards, stage.bingo.board
    user.draw()
    first = user.shown.draws[0]
    call, answer = user.game.calls[first], user.game.labels[first]
    assert (stage.device.reading, user.heard) == (call, f"Call 1: {call}.")
    assert board.accessibleDescription() == ""
    assert not any(face.view.ticked for face in cards.faces)
    user.draw()
    assert board.accessibleDescription() == answer
    assert max(len(face.view.ticked) for face in cards.faces) == 1
    user.click("Show answer")
    assert stage.device.reading == user.game.labels[user.shown.draws[1]]
    assert len(board.accessibleDescription().split(", ")) == 2
    assert not stage.device.answer.isVisible()
    user.draw()
    user.click(stage.device, stage.device.rect().topLeft() + stage.device.rect().center() / 2)
    assert stage.device.reading == user.game.labels[user.shown.draws[2]]


def test_the_board_counts_the_balls_of_each_number(start):
    user = start(
        Bingo(
            rows=1,
            columns=3,
            device="balls",
            numbers=(1, 1),
            weights=(3,),
            cards=(Card("A", ((1, 1, 1),)),),
            prizes=load("horse-race").prizes,
        )
    )
    user.draw(2)
    assert user.stage.bingo.board.accessibleDescription() == "1 2 of 3. 1 would win."


def test_a_card_that_cannot_win_says_so(start):
    user = start("difference-dice")
    user.draw()
    faces = user.stage.bingo.cards.faces
    assert [face.name for face in faces if face.status == "Cannot win"] == ["One to six"]
    assert (faces[3].view.dead, faces[3].odds) == ({5}, "")


def test_simulated_odds_say_that_they_are(start):
    user = start("two-dice")
    user.draw()
    cards = user.stage.bingo.cards
    cards.show_round(user.game, user.shown, dict(enumerate([0.5, 0.304, 0.196])), 0, odds_margin=0.0098)
    assert ([face.odds for face in cards.faces], cards.aside) == (["≈50%", "≈30%", "≈20%"], "Simulated share, ±1%")


def test_letters_go_to_the_chosen_cell_until_escape(start):
    user = start("loaded-spinner")
    click_cell(user, 2, 1)
    user.type("red\nBLUE\n")
    assert user.game.cards[2].cells[:3] == (1, 1, 3)
    user.click(user.settle().stage.bingo.board, user.stage.bingo.board.cell_rect(2).center())
    assert (user.game.cards[2].cells[3], user.totals.games) == (2, 0)
    user.type("pink\n")
    assert "not in the list" in user.stage.bingo.editor.reason.text()
    user.press("Esc", "Esc", "P")
    assert user.workspace.round.playing


def test_a_star_frees_a_cell_and_a_number_takes_it_back(start):
    user = start("difference-dice")
    click_cell(user, 0, 1)
    user.type("*\n")
    assert user.game.cards[0].cells[1] == "*"
    user.settle().press("Left")
    user.type("4\n")
    assert user.game.cards[0].cells == (0, 4, 2, 3, 4, 5)


def test_typing_stops_at_the_last_cell_of_the_last_card(start):
    user = start(players=2)
    user.click("Pick own cards")
    before = user.game.cards
    user.settle().click("Add")
    click_cell(user, 2, 0)
    user.type("".join(f"{number}\n" for number in range(1, 11)))
    assert (user.game.cards[:2], user.game.cards[2].cells) == (before, tuple(range(1, 10)))
    assert "last cell" in user.stage.bingo.editor.reason.text()


def test_a_horse_race_is_run_on_a_track_and_a_lane_takes_a_new_number(start):
    game = load("horse-race")
    user = start(replace(game, cards=game.cards[:3], players=3))
    cards = user.stage.bingo.cards
    assert [face.cannot_win for face in cards.faces] == [True, False, False]
    user.click(cards, cards.places[0].center())
    user.type("7\n")
    assert user.game.cards[0].cells == (7,) * 10
    assert (user.settle().stage.bingo.board.isVisible(), cards.racing) == (False, True)
    assert not is_horse_race(replace(game, cards=(Card("Mixed", ((7,) * 9 + (8,),)),), players=1))


@pytest.mark.parametrize(
    ("example", "room", "words"),
    [
        ("icosahedron", 99, "Fill in numbers from 1 to 20. Use each only once."),
        ("product-dice", 99, "from 1 to 36. Some of them cannot come up. Each may be used more than once."),
        ("loaded-spinner", 99, "Fill it in from this list: Red, Green, Blue. Each may be used more than once."),
        ("times-tables", 300, "Fill it in from this list: 9, 12, 15,"),
        ("loteria-names", 99, "from the caller's list of 54. Use each only once."),
    ],
)
def test_a_blank_grid_says_what_may_go_in_it(example, room, words):
    assert words in how_to_fill(load(example), room)
