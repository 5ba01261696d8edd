from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import GameError
from bingo_gui.files.lists.reading import Choices
from bingo_gui.files.lists.tally_table import tally_reader
from bingo_gui.model.devices.device import Device

DIE = Device.spinner(range(1, 7))
BAG = Device.bag([1, 2], [3, 7], ["Red", "Blue"])
PAIRS = [(4, 6, 5, 3, 8, 4), (5, 5, 2, 7, 4, 7), (6, 4, 7, 5, 8, 0)]
ROWS = "Pair 1,4,6,5,3,8,4\nPair 2,5,5,2,7,4,7\nPair 3,6,4,7,5,8,0"


def counts(text, device=DIE):
    return [row.counts for row in tally_reader(device, text)(Choices()).certain()]


@pytest.mark.parametrize(
    "text",
    [
        f"Pair,1,2,3,4,5,6\n{ROWS}\nTotal,15,15,14,15,20,11",
        f"Our rolls, 7B\n\n,1s,2s,3s,4s,5s,6's\n{ROWS}\n,15,15,14,15,20,11".replace(",", ";"),
        f"Pair,Ones,Twos,Threes,Fours,Fives,Sixes\n{ROWS}",
        ROWS,
        "4 6 5 3 8 4\n5 5 2 7 4 7\n6 4 7 5 8 0",
        "1,4,6,5,3,8,4,30\n2,5,5,2,7,4,7,30\n3,6,4,7,5,8,0,30",
        "Pair,1,2,3,4,5,6,Total\nA,4,6,5,3,8,4,30\nB,5,5,2,7,4,7,30\nAbsent,,,,,,\nC,6,4,7,5,8,,30",
        "Number,A,B,C\n1,4,5,6\n2,6,5,4\n3,5,2,7\n4,3,7,5\n5,8,4,8\n6,4,7,0\nTotal,30,30,30",
    ],
)
def test_a_table_as_people_lay_it_out_gives_a_row_for_each_pair(text):
    assert counts(text) == PAIRS


def test_a_frequency_table_is_one_row_and_words_go_by_their_headings():
    assert counts("Score,Frequency\n1,4\n2,6\n5,8\n6,4") == [(4, 6, 0, 0, 8, 4)]
    assert counts("Pair\tblue\tRED\nA\t3\t1\nB\t2\t2", BAG) == [(1, 3), (2, 2)]


def test_bad_rows_are_named_with_their_cause_and_the_rest_count():
    text = "Pair,Red,Blue,Total\nA,1,3,4\nB,x,2,4\nC,1,2,4\nD,4,0,4\nE,1,2,3\nF,0,4,4"
    reading = tally_reader(BAG, text)(Choices())
    assert [row.name for row in reading.values] == ["A", "E", "F"]
    assert list(map(str, reading.having("bad"))) == [
        'row 3 (B): "x" is not a count from 0 to 100,000',
        "row 4 (C): its counts add up to 3, but its total is 4",
        "row 5 (D): Red came 4 times, but the bag holds only 3, and none is put back",
    ]
    assert reading.notes == ["warning: row 6 (E): it adds up to 3, and most to 4"]


def test_a_table_of_the_wrong_width_or_that_runs_either_way_is_not_guessed():
    with pytest.raises(GameError, match="each of the 6 outcomes, and this has 5"):
        counts("A,4,6,5,3,8\nB,5,5,2,7,4")
    with pytest.raises(GameError, match="Which way"):
        counts("\n".join(f"{n},{n},9,1,1,1,1" for n in range(1, 7)))


@given(st.lists(st.sampled_from([*"\t\t\n,; -", "Total", "Frequency", "Red", "1", "2", "3", "²"]), max_size=30))
def test_any_text_gives_tallies_or_a_message(pieces):
    with suppress(GameError):
        assert not any(map(BAG.tally_fault, counts("".join(pieces), BAG)))
