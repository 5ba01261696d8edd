from dataclasses import replace

import pytest

from bingo_gui.workspace.play.claims import judged_by_numbers
from tests.studies.test_night import DEALT, PICKED, mean, night, plays, programme


def seconds_left(desk):
    while (seconds := desk.settle().night_end.seconds_left()) is None:
        desk.take_a_result()
    return pytest.approx(seconds)


def test_the_time_left_follows_the_calls_and_the_prizes(open_desk):
    desk, heard = open_desk(), []
    assert desk.night_end.seconds_left() is None
    desk.saving.open_example(replace(programme(DEALT, PICKED), seconds_per_draw=10, seconds_per_prize=60))
    desk.night_end.changed.connect(lambda: heard.append(desk.night_end.seconds_left()))
    second_game = 10 * float(mean(night(PICKED)[0])) + 120
    lengths = [max(play)[0] for play in plays(DEALT)]
    for calls in range(4):
        left = [length - calls for length in lengths if length > calls]
        assert seconds_left(desk) == 10 * sum(left) / len(left) + 120 + second_game
        desk.draw()
    for prizes_left in 1, 0:
        desk.awards.give(judged_by_numbers(desk.state, "").award)
        assert seconds_left(desk) == 60 * prizes_left + second_game == pytest.approx(heard[-1])
    desk.programme.go_to(1)
    assert seconds_left(desk) == second_game
    desk.programme.change("Pace", seconds_per_draw=0)
    assert heard[-1] is None
