"""Words and nicknames, as people type, paste and publish them."""

import pytest
import xlsxwriter

from bingo_gui.files.lists.nicknames import read_nicknames
from bingo_gui.files.lists.reading import Choices
from bingo_gui.files.lists.word_list import Word, read_words, word_reader, words_text
from bingo_gui.model.checked import GameError
from bingo_gui.model.devices.device import Device

TREES = ("Oak", "Scots pine", "Elm", "Ash")


def labels(reading):
    return tuple(word.label for word in reading.certain())


@pytest.mark.parametrize(
    "text", ["oak\nScots pine\n", "\r\n oak \r\n\r\nScots  pine\t\r\n", "oak, Scots pine", "\toak\n\tScots pine"]
)
def test_one_column_of_words(text):
    assert labels(read_words(text)) == ("oak", "Scots pine")


@pytest.mark.parametrize("text", ["7 × 8\t56\n6 × 7\t42", "Question\tAnswer\n7 × 8\t56\n6 × 7 = 42\n"])
def test_calls_and_their_answers(text):
    assert read_words(text).certain() == (("56", "7 × 8"), ("42", "6 × 7"))


@pytest.mark.parametrize(
    "words",
    [
        [Word("a = b"), Word("c")],
        [Word("x = 2", "2x = 4"), Word("3", "1 + 2")],
        [Word("56", "a = b"), Word("42", "c")],
        [Word("Well, actually"), Word("Yes, but")],
    ],
)
def test_a_list_reads_back(words):
    assert list(read_words(words_text(words)).certain()) == words


@pytest.mark.parametrize(
    "text",
    [
        "Oak\nScots pine\nElm\nAsh",
        "Words\nOak\nScots pine\nElm\nAsh",
        "# Trees\n- Oak\n- Scots pine\n- Elm\n- Ash",
        "1. Oak\n2. Scots pine\n3. Elm\n4. Ash",
        "text;odds\nOak;\t1\nScots pine;\t2\nElm;\t3\nAsh;\t4",
        "Oak,2\nScots pine,1\nElm,2\nAsh,1",
        "1,Oak\n2,Scots pine\n3,Elm\n4,Ash",
        "Our trees\n\nNotes\tWord\nTall\tOak\nGreen\tScots pine\n\tElm\nGrey\tAsh",
        "B,I,N,G,O\nOak,Scots pine,FREE,Elm,Ash",
    ],
)
def test_lists_as_they_are_published(text):
    assert labels(word_reader(text)(Choices())) == TREES


def test_a_workbook_leaves_out_its_hidden_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "trees.xlsx") as book:
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("Trees")
        sheet.write_column("B2", ["Oak", "Scots pine", "Old", "Elm", "Ash"])
        sheet.set_row(3, options={"hidden": True})
    read = word_reader(tmp_path / "trees.xlsx")
    assert labels(read(Choices())) == TREES
    assert read(Choices()).notes == ["note: row 4: it is hidden in the workbook, so it is left out"]
    assert "Old" in labels(read(Choices(rows={4: True})))


@pytest.mark.parametrize(
    ("text", "answer", "words"),
    [
        ("Oak\tScots pine\nElm\tAsh", "Every cell", TREES),
        ("Oak\tScots pine\nElm\tAsh", "A calls, B answers", ("Scots pine", "Ash")),
        ("Well, actually\nYes, but", "Each whole line", ("Well, actually", "Yes, but")),
        ("Oak,5\nElm,9", "Column A", ("Oak", "Elm")),
    ],
)
def test_a_list_that_reads_two_ways_is_asked_about(text, answer, words):
    read = word_reader(text)
    assert labels(read(read(Choices()).question.answers[answer])) == words


@pytest.mark.parametrize(
    ("text", "name"),
    [('[\n{"name": "Oak"},\n{"name": "Elm"}\n]', "JSON"), ("var list = [];", "JavaScript"), ("{\\rtf1 Oak}", "RTF")],
)
@pytest.mark.parametrize("read", [word_reader, read_words])
def test_another_format_is_refused_by_name(read, text, name):
    with pytest.raises(GameError, match=f"this is {name}"):
        read(text)


def test_every_bad_row_is_marked_and_the_rest_are_used():
    reading = read_words(f"oak\n{'b' * 121}\nelm\nOak\n{'c' * 120}")
    assert [word.label for word in reading.values] == ["oak", "elm", "c" * 120]
    assert list(map(str, reading.having("bad"))) == [
        "row 2: a card holds up to 120 characters, and this has 121",
        "row 4: “Oak” is in row 1 too, and every word must differ",
    ]
    assert "limit is 999" in read_words("\n".join(map(str, range(1000)))).fault
    assert [line.row.number for line in read_words("a\tb\nc\nd\te\nf\tg\nh\ti").having("bad")] == [2]


@pytest.mark.parametrize(
    "text",
    [
        "1 Eye\n3 Cup of tea",
        "3,Cup of tea\n2,\n1,Eye",
        "Eye - 1\nCup of tea (3)",
        "Eye\n\nCup of tea",
        "1 Eye\n2\nCup of tea 3",
        "B1\tEye\n3.\tCup of tea",
    ],
)
def test_nicknames_may_have_gaps(text):
    assert read_nicknames(Device.bag([1, 2, 3]), text) == ({"1": "Eye", "3": "Cup of tea"}, [])


def test_nicknames_with_no_numbers_and_too_few_lines_are_not_guessed():
    with pytest.raises(GameError, match="Begin each line with its number"):
        read_nicknames(Device.bag([1, 2, 3]), "Eye\nCup of tea")
