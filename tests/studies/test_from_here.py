"""The rest of a game, against brute force."""

import json
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bingo_gui import Race, Racer, exact, load
from bingo_gui.cli import main
from bingo_gui.simulation.bingo_round import BingoRound
from bingo_gui.studies.from_here import exact_after, played_outlook, simulate_after, solved_outlook
from tests import brute_force
from tests.brute_force import DRAWS, close, padded
from tests.strategies import dealt_games, free_games, picked_games, races, with_more_rules


@settings(max_examples=60)
@given(
    with_more_rules(picked_games() | free_games() | dealt_games(players=[1, 2]) | picked_games("separate")), st.data()
)
def test_a_round_in_progress(game, data):
    assume(game.device != "two dice")
    round_ = BingoRound(game, np.random.default_rng(data.draw(st.integers(0, 9))))
    for _ in range(data.draw(st.integers(1, 2))):
        assume(not round_.over)
        round_.draw()
    assume(not round_.over)
    moment = round_.snapshot()
    position, numbers = moment.position, game.draws_with.numbers
    cards = [["*" if pick is None else pick for pick in card] for card in position.cards]
    answer = brute_force.picked(game, cards, [[numbers[face] for face in faces] for faces in position.drawn])
    mean, played = float(answer.mean) + position.draws, played_outlook(game, 0, position, 1).answer
    assert played.mean == pytest.approx(mean, abs=5 * float(answer.variance / played.games) ** 0.5 + 1e-9)
    if answer.needed == 1:
        found = solved_outlook(game, 0, position).answer
        assert (found.mean, padded(found.pmf[position.draws :])) == (close(mean), close(answer.pmf))
        assert float(moment.next_wins) == close(answer.pmf[0])


def test_the_awaited_cells_are_just_those_that_would_win():
    game = replace(load("tambola"), players=30, prizes=load("tombola").prizes[1:2])
    round_ = BingoRound(game, np.random.default_rng(3))
    while not (moment := round_.snapshot()).awaited:
        round_.draw()
    for face in set(range(90)) - set(moment.draws):
        again = BingoRound(game, np.random.default_rng(3))
        for each in (*moment.draws, face):
            again.draw(each)
        win = again.snapshot().wins[0]
        waiting = {card.player for card in moment.cards if face + 1 in {card.cells[cell] for cell in card.awaited}}
        assert (face in moment.awaited, waiting) == (bool(win), set(win.players if win else ()))
    assert moment.next_wins == Fraction(len(moment.awaited), 90 - len(moment.draws))


@settings(max_examples=30)
@given(races(), st.data())
def test_a_race_after_a_draw_is_its_part_of_the_whole(race, data):
    parts = [exact_after(race, [face])[0] for face in race.faces]
    chances = np.array(race.weights) / sum(race.weights)
    assert list(chances @ [padded(part.pmf, DRAWS) for part in parts]) == close(padded(exact(race)[0].pmf))
    assert chances @ [part.share["P0"] for part in parts] == close(exact(race)[0].share["P0"])
    played = simulate_after(race, race.faces[:1], 2_000, 1)[0]
    assert played.mean == pytest.approx(parts[0].mean, abs=5 * parts[0].sd / 2_000**0.5 + 1e-9)


def test_a_prize_that_is_won_already():
    race = Race(players=[Racer("A", "HH"), Racer("B", "TH")])
    found, played = exact_after(race, "thhh")[0], simulate_after(race, "thhh", 10, 1)[0]
    assert (found.pmf, found.win, played.counts, played.wins) == ((0, 1), {"A": 0, "B": 1}, (0, 10), {"A": 0, "B": 10})


@pytest.mark.parametrize(
    ("game", "draws", "cause"),
    [
        ("icosahedron", "1", "picked cards"),
        ("uk-night", "1", "one game"),
        ("two-dice", "7,1", "can come up"),
        ("card-cycle", "1,1", "called already"),
        ("penney", "H,X", "faces"),
    ],
)
def test_bad_draws_are_refused(capsys, game, draws, cause):
    assert (main(["exact", game, "--after", draws]), cause in capsys.readouterr().err) == (2, True)


def test_the_command_adds_patterns_only_when_asked(capsys):
    def result(*words):
        assert main(["exact", *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["results"][0]

    assert "patterns" not in result("icosahedron")
    assert result("icosahedron", "--patterns")["patterns"]["rows"] == close(4 / 9)
    assert result("penney", "--patterns")["cells"] is None
