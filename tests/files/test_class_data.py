import pytest

from bingo_gui import GameError
from bingo_gui.files.class_data import read_values


@pytest.mark.parametrize(
    "text",
    [
        "12 9 15",
        "12, 9;15.0\n\n",
        "Guess\r\n12\r\n9\r\n15\r\n",
        "Ann 12\nBo 9\nCy 15",
        "Our guesses\nName\tGuess\nPupil 1\t12\nPupil 2\t\nPupil 3\t9\nPupil 4\t15",
        "Ann: 12\nBo: 9\nCy: 15",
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
        ("Pupil 1 12", "Line 1 mixes"),
        ("Class 7\nAnn,12", "Line 1 mixes"),
        ("Class 7\n12\n9", "Line 1 mixes"),
        ("Ann,12\nBo,1O", "Line 2"),
        ("5 " * 2001, "limit is 2,000"),
    ],
)
def test_doubtful_entries_are_refused(text, words):
    with pytest.raises(GameError, match=words):
        read_values(text)
