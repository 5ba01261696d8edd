from dataclasses import replace

import pytest

import bingo_gui
from bingo_gui import Bingo, GameError, Prize, Race, Racer


def test_the_public_names():
    assert set(bingo_gui.__all__) >= {"Bingo", "Card", "Prize", "Race", "Racer", "GameError"}
    assert all(callable(getattr(bingo_gui, name)) for name in [*bingo_gui.__all__, "load", "save", "exact", "simulate"])


def test_a_game_built_in_code_is_the_game_in_the_file():
    game = Bingo(rows=3, columns=3, numbers=[1, 20], device="Die")
    assert game.rules == bingo_gui.load("icosahedron").rules


def test_results_are_named_for_their_prizes():
    prizes = [Prize("First", ["X"]), Prize("Both", ["full"])]
    game = Bingo(name="Pair", rows=1, columns=2, numbers=(1, 2), device="balls", prizes=prizes)
    theory, played = bingo_gui.exact(game), bingo_gui.simulate(game, 10, 3)
    assert theory.name == played.name == "Pair"
    assert [(result.name, result.pmf) for result in theory.results] == [("First", (1,)), ("Both", (0, 1))]
    assert [(result.name, result.counts) for result in played.results] == [("First", (10,)), ("Both", (0, 10))]


def test_a_race_has_one_result_with_the_name_of_the_game():
    (result,) = bingo_gui.exact(Race(name="Toss", players=[Racer("Ann", "H"), Racer("Bo", "T")]))
    assert (result.name, result.win) == ("Toss", {"Ann": 0.5, "Bo": 0.5})


def test_a_changed_game_is_checked_again():
    with pytest.raises(GameError, match="players must be"):
        replace(bingo_gui.load("icosahedron"), players=0)
