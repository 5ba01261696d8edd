"""Undo in an evening, where every game has calls and prizes of its own."""

from dataclasses import replace

import pytest

from bingo_gui import Bingo, Prize, Programme
from bingo_gui.model.programme import Step

GAME = Bingo(rows=1, columns=2, numbers=(1, 9), device="balls", prizes=[Prize("House", ["full"])])
BOOKS = "1 2", "3 4"


@pytest.fixture
def desk(open_desk):
    desk = open_desk()
    desk.saving.open_example(Programme(steps=tuple(Step(game=replace(GAME, name=name)) for name in "ABC")))
    print_books(desk, BOOKS)
    return desk


def print_books(desk, cards):
    desk.paper.use_printed(dict.fromkeys(range(3), cards))
    desk.settle()


def win(desk):
    desk.type(5, 1, 2)
    award = desk.claim(0).verdict.award
    desk.awards.give(award)
    return desk.awards.given[-1]


def calls(desk):
    games = desk.settle().whole.games
    return {game.name: game.classroom.round.draws for game in games if game.classroom.round}


def winners(desk):
    games = desk.settle().whole.games
    return {game.name: award.card for game in games for award in game.classroom.awards}


def test_undo_brings_a_prize_back_while_its_call_stands(desk):
    desk.awards.take_back(win(desk))
    desk.type(7)
    desk.history.undo()
    assert (calls(desk), winners(desk)) == ({"A": (5, 1, 2, 7)}, {"A": 1})


@pytest.mark.parametrize("instead", [(), (7,)])
def test_undo_brings_back_no_prize_whose_call_was_taken_back(desk, instead):
    desk.awards.take_back(win(desk))
    desk.settle().round.take_back()
    desk.settle().type(*instead)
    desk.history.undo()
    assert (calls(desk), winners(desk)) == ({"A": (5, 1, *instead)}, {})
    assert "its call was taken back" in desk.note


def test_nor_does_redo(desk):
    win(desk)
    desk.history.undo()
    desk.settle().round.take_back()
    desk.history.redo()
    assert (calls(desk), winners(desk)) == ({"A": (5, 1)}, {})


@pytest.mark.parametrize("left", [(5, 1), ()])
def test_nor_does_a_prize_of_another_game_come_back_without_its_call(desk, left):
    award = win(desk)
    desk.programme.go_to(1)
    desk.awards.take_back(award)
    desk.programme.go_to(0)
    for _ in range(3 - len(left)):
        desk.settle().round.take_back()
    for _ in range(3):
        desk.history.undo()
        assert (calls(desk).get("A", ()), winners(desk)) == (left, {})


def test_new_books_start_a_new_night_until_undo(desk):
    for place in 0, 1:
        desk.programme.go_to(place)
        win(desk.settle())
    played = desk.settle().whole
    print_books(desk, (*BOOKS, "5 6"))
    assert (calls(desk), winners(desk)) == ({"A": (5, 1, 2), "B": (5, 1, 2)}, {"A": 1, "B": 1})
    print_books(desk, ("6 7", "8 9"))
    assert (calls(desk), winners(desk), "The earlier one is kept" in desk.note) == ({}, {}, True)
    desk.history.undo()
    desk.history.undo()
    assert desk.settle().whole == played


def test_undoing_a_removal_keeps_the_calls_of_the_game_that_came_next(desk):
    desk.programme.go_to(1)
    desk.programme.remove()
    desk.settle().type(5, 6)
    for _ in range(2):
        desk.history.undo()
        assert calls(desk) == {"C": (5, 6)}


@pytest.mark.parametrize(
    "rearrange",
    [lambda night: night.add_game(GAME), lambda night: night.move(1), lambda night: night.remove()],
    ids=["add", "move", "remove"],
)
def test_calls_follow_their_game_through_a_change_of_order(desk, rearrange):
    desk.programme.go_to(1)
    rearrange(desk.programme)
    desk.history.undo()
    desk.history.undo()
    desk.settle().type(5, 6)
    for travel in desk.history.redo, desk.history.redo, desk.history.undo, desk.history.undo:
        travel()
        assert calls(desk) == {"A": (5, 6)}
