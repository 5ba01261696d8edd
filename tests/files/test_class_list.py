from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import Bingo, GameError, load
from bingo_gui.files.lists.class_list import with_class_file, with_class_list

GAME = Bingo(rows=2, columns=2, numbers=(1, 20), device="balls")
PUPILS = "Zoë,1,2,3,4\nBen,5,6,7,8\n"
CARDS = {"Zoë": (1, 2, 3, 4), "Ben": (5, 6, 7, 8)}


def cards(game):
    assert game.players == len(game.cards)
    return {card.name: card.cells for card in game.cards}


@pytest.mark.parametrize(
    "above",
    [
        "",
        "Name,1,2,3,4\n",
        "PUPIL'S NAME:,1,2,3,4\n",
        "Name\n",
        "Who,Cell 1,Cell 2,Cell 3,Cell 4\n",
        "Who,1st,2nd,3rd,4th\n",
        ",a,b,c,d\n",
        "Class 7\n\n",
        "Class 7B,2026,,,\n,,,,\n",
        "Saved,25/12/2026\n",
        "Year,7\nPupils\nStudent,1,2,3,4\n",
        "Year,7\nWho,a,b,c,d\n",
        "sep=,\n",
        "\ufeff",
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_titles_and_headers_are_passed_over(above, separator):
    assert cards(with_class_list(GAME, (above + PUPILS).replace(",", separator))) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "Zoë;1,0;2,0;3,0;4,0\rBen;5,0;6,0;7,0;8,0",
        '"Zoë", "1", 2.0, 03, 4.00,,\r\n\r\n Ben ,5,6,7,8\r\n,,,,',
        ",,Zoë,1,2,3,4\n,,Ben,5,6,7,8",
        "Zoë,1,2,,3,4\nBen,5,6,,7,8",
    ],
)
def test_as_spreadsheets_write_it(text):
    assert cards(with_class_list(GAME, text)) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_encodings(tmp_path, encoding, end):
    path = tmp_path / "class.csv"
    path.write_bytes((PUPILS + end).encode(encoding))
    assert cards(with_class_file(GAME, path)) == CARDS


@pytest.mark.parametrize("name", ["17", "Pupil 1", "Smith, Ada", "Nameless", "=1+1"])
def test_the_first_pupil_may_have_any_name(name):
    assert cards(with_class_list(GAME, f'"{name}",1,2,3,4\n{PUPILS}')) == {name: (1, 2, 3, 4)} | CARDS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ada,1.5,2.5,3.5,4.5\n" + PUPILS, r'row 1 \(Ada\): "1.5" is not a whole number from 1 to 20'),
        ("Ada,?,?,?,?\n" + PUPILS, r"row 1 \(Ada\)"),
        ("Ada,1O,l,2O,I\n" + PUPILS, r"row 1 \(Ada\)"),
        ("Ada,01-Feb,02-Feb,03-Feb,04-Feb\n" + PUPILS, r"row 1 \(Ada\)"),
        ("Name,a,b,c,d\nAda,one,two,six,ten\n" + PUPILS, r"row 2 \(Ada\)"),
        ("Who,a,b,c,d\nAda,one,two,six,ten\n" + PUPILS, r"row 2 \(Ada\)"),
        ("Ada,9\n" + PUPILS, r"row 1 \(Ada\).*this row has 1.*if it is a title, delete it"),
        ("Ada,1 2,3 4\n" + PUPILS, r"row 1 \(Ada\)"),
        ("Ada;1;2;3;4\n" + PUPILS, "row 1 .* separators"),
        ('"Ada,1,2,3,4\n"Cy",4,3,2,1\n' + PUPILS, "row 1 .* quotation marks"),
        (PUPILS + "Name,1,2,3,4", r"row 3 \(Name\): a header belongs above"),
        (PUPILS + "\nCy,1,2,3,4,5", r"row 4 \(Cy\).*this row has 5"),
        (PUPILS + "Cy,1,2,3,21", r"row 3 \(Cy\).*21 is not a whole number"),
        (PUPILS + "Cy,1,2,3,3", r"row 3 \(Cy\): 3 is on the card twice"),
        (PUPILS + ",1,2,3,4", "row 3: the name is missing"),
        (PUPILS + "Ben,1,2,3,4", "in row 2 too"),
        ("Name,1,2,3,4", "no row has a name and then 4 numbers"),
        ("Name,Cell 1,Cell 2,Cell 3,Cell 4", "no row has"),
        ("", "no row has"),
        pytest.param("".join(f"P{n},1,2,3,4\n" for n in range(201)), "the limit is 200", id="too many"),
    ],
)
def test_a_row_in_doubt_is_refused_and_never_dropped(text, message):
    with pytest.raises(GameError, match=message):
        with_class_list(GAME, text)


@pytest.mark.parametrize("row", ["Ada,1,2,3", "Ada,1,*,2,3", "Ada,1,,2,3", "Ada,1,FREE,2,3"])
def test_a_free_cell_may_be_written_or_left_out(row):
    game = Bingo(rows=2, columns=2, numbers=(1, 20), device="die", free=[(1, 2)])
    assert cards(with_class_list(game, row)) == {"Ada": (1, "*", 2, 3)}


@pytest.mark.parametrize("blank", ["*,", ",", ""])
def test_a_ticket_keeps_its_columns(blank):
    ticket = "1,*,20,*,40,*,60,*,80,*,10,21,30,*,50,*,70,*,2,11,*,31,41,*,*,*,90"
    game = with_class_list(load("uk-90"), "Ada," + ticket.replace("*,", blank))
    assert ",".join(map(str, game.cards[0].cells)) == ticket


pieces = st.sampled_from([*',,,;\t\n\r" *', "Name", "Ada", "7", "12", "7.0", "²", "٣", "\0", "Cy,1,2,3,4\n"])


@given(st.lists(pieces | st.text(max_size=3), max_size=25).map("".join))
def test_any_text_above_a_list_gives_its_pupils_or_a_message(noise):
    with suppress(GameError):
        assert CARDS.items() <= cards(with_class_list(GAME, f"{noise}\n{PUPILS}")).items()
