from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import GameError
from bingo_gui.files.lists.class_data import read_values
from bingo_gui.files.lists.data_table import data_reader
from bingo_gui.files.lists.reading import Choices, read_good_lines
from bingo_gui.files.lists.results_text import read_winners


@pytest.mark.parametrize(
    "text",
    [
        "12 9 15",
        "12, 9;15.0\n\n",
        "Guess\r\n12\r\n9\r\n15\r\n",
        "Ann 12\nBo 9\nCy 15",
        "Our guesses\nName\tGuess\nPupil 1\t12\nPupil 2\t\nPupil 3\t9\nPupil 4\t15",
        "Ann: 12\nBo: 9\nCy: 15",
        "1\tMina\t12\n2\tBo\t9\n3\tCy\t15\n4\tTotal\t36",
        "17,Mina,12\n4,Bo,9\n8,Julia Child,15\nTotal,36",
        "09:01:05\t12\n09:01:06\t9\n09:01:07\t15",
        "1\t12\n2\t9\n3\t15",
        "Year\t7\nName\tAge\t2026\nAnn\t11\t12 rolls\nBo\t12\t9\nCy\t11\t1.50E+01\nMean\t11\t12",
        "12\tAnn\t1\n9\tBo\t2\n15\tCy\t3",
        "Ann\t12 9\nBo\t15",
    ],
)
def test_numbers_are_found_however_they_were_typed(text):
    assert read_values(text) == (12, 9, 15)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("12\n9.5", 'Line 2: "9.5"'),
        ("0", "from 1 to 100,000"),
        ("1,000", '"000"'),
        ("Pupil 1 12", "Line 1: it mixes"),
        ("Class 7\nAnn,12", "Line 1: it mixes"),
        ("Class 7\n12\n9", "Line 1: it mixes"),
        ("Ann,12\nBo,1O", "Line 2"),
        ("Ada\t1,200", "write 1200"),
        ("Ada,1,200", "could be 1200"),
        ("09:01:05 14", "is a time"),
        ("1. 12\n2. 9", "numbered"),
        ("1,12\n2,9\n3,15", "numbered"),
        ("Total\t26", "no column"),
        ("1\tAnn\n2\tBo", "no column"),
        ("Ann\t12\nBo\t9\n\t21", "may be a total"),
        ("Ann\t1O\nBo\t9", "row 1"),
        ("Ann\t12\t11\nBo\t9\t12", "Which"),
        ("5 " * 2001, "limit is 2,000"),
    ],
)
def test_doubtful_entries_are_refused(text, words):
    with pytest.raises(GameError, match=words):
        read_values(text)


@pytest.mark.parametrize("text", ["7\t9\n20+\t11", "Game 1\t7\t9\nGame 2\t20+\t11", "Ann\t7\t20+\nBo\t9\t11"])
def test_finishes_have_a_row_for_each_pupil_if_named_and_else_for_each_game(text):
    read = data_reader(text, finishes=True)
    assert read(read(Choices()).question.answers["All of them"]).certain() == ((7, 9), (-20, 11))


pieces = st.sampled_from([*"\t\t\t\n\n,;: +-", "Name", "Ann", "Total", "1", "2", "3", "200", "9:01", "²", "1e9"])


@given(st.lists(pieces | st.text(max_size=2), max_size=30).map("".join))
def test_any_text_gives_lengths_or_a_message(text):
    with suppress(GameError):
        assert all(1 <= value <= 100_000 for value in read_values(text))


@pytest.mark.parametrize(
    "text",
    [
        "Rolls\tFrequency\n10\t3\n11\t0\n12\t2",
        "Rolls,Frequency\n10,3\n11,\n12,2\nTotal,5",
        "rolls frequency\n10 3\n12 2",
        "Our guesses\nScore\tTally\tNumber of pupils\tf × x\n10\tIII\t3\t30\n12\tII\t2\t24\nTotal\t\t5\t54",
        "Rolls\t10\t11\t12\nFrequency\t3\t0\t2",
    ],
)
def test_a_frequency_table_stands_for_all_its_values(text):
    assert read_values(text) == (10, 10, 10, 12, 12)


def test_rising_values_beside_others_with_no_heading_are_asked_about():
    read = data_reader("10\t3\n11\t1\n12\t2")
    answers = {text: read(choices).certain() for text, choices in read(Choices()).question.answers.items()}
    assert list(answers.values()) == [((10, 10, 10, 11, 12, 12),), ((10, 11, 12),), ((3, 1, 2),)]


@pytest.mark.parametrize("between", ["\t", ","])
def test_min_and_max_are_no_pupils_unless_their_figures_say_so(between):
    rows = "Ann,12\nBo,9\nCy,15\n"
    assert read_values(f"{rows}Mean,12\nMin,9\nMax,15".replace(",", between)) == (12, 9, 15)
    assert read_values(f"{rows}Max,14\nMin,9\nMax,15".replace(",", between)) == (12, 9, 15, 14)
    assert read_values(f"{rows}Max,20".replace(",", between)) == (12, 9, 15, 20)


def test_winners_go_by_any_name_that_only_one_has_and_a_bad_line_costs_no_other():
    names = ["Ann Lee", "Bo Lee", "Bo Marsh", "Horse 7", "Horse 8"]
    text = "ann\nZed\nMarsh & Ann\nBo\nWinner,Frequency\nHorse 7,2\n8 x 1\nHorse 8\nTotal,3"
    games, bad = read_good_lines(text, lambda text: read_winners(text, names))
    assert games == (("Ann Lee",), ("Bo Marsh", "Ann Lee"), *[("Horse 7",)] * 2, *[("Horse 8",)] * 2)
    assert list(map(str, bad)) == [
        'Line 2: nobody in this game is called "Zed".',
        'Line 4: "Bo" could be Bo Lee or Bo Marsh.',
    ]
