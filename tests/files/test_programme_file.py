from dataclasses import replace
from datetime import date

import pytest

from bingo_gui import Bingo, GameError, Programme, load
from bingo_gui.files.exports.game_rows import winners_sheets
from bingo_gui.files.games.game_file import dump, parse
from bingo_gui.model.cards.card import Card
from bingo_gui.model.classroom import AwardTable, Classroom, RoundTable
from bingo_gui.model.programme import PinnedCurve, Step
from tests.rooms import record_of

HEAD = 'format = 2\ngame = "programme"\n'
STEP = '[[steps]]\ngame = { example = "uk-90" }\n'
AWARDS = (
    AwardTable(prize=1, card=2, call=3, won_on=2, round=(1, 0)),
    AwardTable(prize=1, call=3, won_on=3, round=(1, 0)),
    AwardTable(prize=1, card=1, call=4, won_on=4, round=(1, 1)),
)


def test_all_that_a_room_adds_survives_a_save():
    game = Bingo(rows=1, columns=2, numbers=(1, 9), device="balls", name='"Game" <1>')
    sitting = {"printed": ("1 2", "3 4", "5 6"), "sold": ((1, 2),), "code": "K7QF", "rolls": (3, 4), "players": 2}
    game = replace(game, classroom=Classroom(**sitting, cards=(Card("Ann", [[1, 2]]),)))
    room = replace(game.classroom, awards=AWARDS, round=RoundTable(seed=1, number=1, draws=(9, 1, 7, 2), aloud=True))
    set_up = {"tab": "what if", "view": "ties", "vary": ("players",), "switches": ("counts",), "marker": 9, "games": 5}
    steps = (
        Step(game=replace(game, classroom=room)),
        Step(game=load("uk-90"), prize=3, question="Why?", hide=True, pins=(PinnedCurve(game=game),), **set_up),
        Step(game=load("penney")),
    )
    programme = Programme(name="Fête", seconds_per_draw=7.5, seconds_per_prize=60, steps=steps, kind="night")
    programme = replace(programme, classroom=Classroom(name="7B", date=date(2026, 3, 14)))
    assert dump(programme).startswith("format = 3\n")
    assert parse(dump(programme), "Other") == programme


def test_a_step_changes_its_example():
    (game,) = parse(HEAD + '[[steps]]\ngame = { example = "UK-90", layout = "strip", players = 9 }', "").games
    assert game == replace(load("uk-90"), layout="strip", players=9, description="")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('game = { example = "uk-9" }', '"uk-90"'),
        ('game = { example = "uk-night" }', "no example game"),
        ('game = { example = "uk-90", players = 0 }', "players"),
        ('game = { example = "uk-90", colour = 1 }', "colour"),
        ('game = "uk-90"', "must be a table"),
        ('game = { game = "programme" }', "game"),
        ('question = "Why?"', "game"),
        ('game = { example = "uk-90" }\nprize = 4', "only 3"),
        ('game = { example = "uk-90" }\ntab = "winers"', "winners"),
        ('game = { example = "uk-90" }\npins = [{ game = { rows = 1 } }]', "pin 1"),
        ('game = { example = "uk-90" }\npins = [1, 2, 3, 4, 5, 6]', "6 pins; the most is 5"),
    ],
)
def test_a_fault_names_its_step(step, cause):
    with pytest.raises(GameError, match=r"^step 2: ") as error:
        parse(f"{HEAD}{STEP}[[steps]]\n{step}\n{STEP}", "")
    assert cause in str(error.value)


def test_there_are_1_to_50_steps():
    assert [len(parse(HEAD + STEP * count, "").steps) for count in (1, 50)] == [1, 50]
    for text in "", "steps = []", "steps = 3", STEP * 51:
        with pytest.raises(GameError, match="steps"):
            parse(HEAD + text, "")


@pytest.mark.parametrize("value", ["-1", "601", "nan", '"slow"'])
def test_a_bad_pace_is_named(value):
    with pytest.raises(GameError, match="seconds_per_draw"):
        parse(f"{HEAD}seconds_per_draw = {value}\n{STEP}", "")


def test_the_winners_log_has_a_row_for_each_prize_given():
    first, second, *_ = load("uk-night").games
    (sheet,) = winners_sheets([record_of(first), record_of(replace(second, classroom=Classroom(awards=AWARDS)))])
    assert [row[:8] for row in sheet.rows] == [
        (2, "Second house", 1, "Line", "Strip 2", 2, 3, 2),
        (2, "Second house", 1, "Line", "Own card", 3, 3, 2),
        (2, "Second house", 2, "Line", "Strip 1", 4, 4, 1),
    ]
    assert len(sheet.header) == len(sheet.rows[0])


def test_the_winners_log_outlasts_a_prize_and_a_card():
    gone = Classroom(awards=(AwardTable(prize=3, card=9, call=4, round=(0, 0)),))
    (sheet,) = winners_sheets([record_of(replace(load("card-cycle"), classroom=gone))])
    assert [row[3:5] for row in sheet.rows] == [("Prize 3", "Card 9")]
