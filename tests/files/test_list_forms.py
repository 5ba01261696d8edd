"""Class lists as registers, online forms and pupils lay them out."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo_gui import Bingo, GameError
from bingo_gui.files.lists.class_list import list_reader, with_class_file, with_class_list
from bingo_gui.files.lists.reading import Choices

GAME = Bingo(rows=2, columns=2, numbers=(1, 20), device="die")
CARDS = {"Zoë": (9, 2, 7, 4), "Ben": (5, 16, 7, 8), "Li": (3, 3, 20, 1)}
CELLS = "Cell 1,Cell 2,Cell 3,Cell 4"


def written(header, form):
    rows = (
        form.format(*card, name=name, place=place, card=",".join(map(str, card)), total=sum(card))
        for place, (name, card) in enumerate(CARDS.items(), 1)
    )
    return "\n".join([header, *rows])


def read(text, game=GAME):
    notes = []
    return {card.name: card.cells for card in with_class_list(game, text, notes.append).cards}, notes


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Your name,1,2,3,4", "{name},{card}"),
        (",1,2,3,4", "{name},{card}"),
        ("Name,Numbers\n,1,2,3,4", "{name},{card}"),
        ("No.,Name,1,2,3,4", "{place},{name},{card}"),
        ("", "{place},{name},{card}"),
        ("", "{name},{place},{card}"),
        ("", "{name},{card},{total}"),
        ("", "7B,{name},F,{card},well done"),
        ("", "{card},{name}"),
        (f"Name,Age,{CELLS},Lucky", "{name},12,{card},{0}"),
        (f"Timestamp,Email,Who are you?,{CELLS}", "9:01,a@b.c,{name},{card}"),
        ("No.,Name,Cell 4,Cell 3,Cell 2,Cell 1", "{place},{name},{3},{2},{1},{0}"),
        ("Time,Name,Pick 4 numbers", '25/12/26,{name},"{0}, {1}, {2} and {3}"'),
        ("", "{name},{0}-{1}-{2}-{3}"),
        ("", "{name},{0:.2E},{1}.0,'{2},+{3}"),
        ("", "{name} {0} {1} {2} {3}"),
        ("", "{place}. {name}: {0}, {1}, {2}, {3}"),
        ("", "{name}\n{0},{1}\n{2},{3}\n"),
        ("", "Name:,{name}\n{0} {1}\n{2} {3}"),
        ("", "{name},{0},{1}\n,{2},{3}"),
        ("", "{name}\n{card}"),
    ],
)
def test_forms_that_read_alike(header, form):
    assert read(written(header, form)) == (CARDS, [])


@pytest.mark.parametrize(
    "text", ["Zoë,Ben,Li\n9,5,3\n2,16,3\n7,7,20\n4,8,1", "Zoë,,Ben,,Li\n9,2,5,16,3,3\n7,4,7,8,20,1"]
)
def test_names_across_the_top(text):
    assert read(text) == (CARDS, [])


@pytest.mark.parametrize(
    ("header", "form", "names"),
    [
        (f"First,Surname,{CELLS}", "{name},Ade,{card}", ["Zoë Ade", "Ben Ade", "Li Ade"]),
        (f"Last,First,{CELLS}", "Ade,{name},{card}", ["Zoë Ade", "Ben Ade", "Li Ade"]),
        (f"Surname,First name,{CELLS}", "Ade,{name},{card}", ["Zoë Ade", "Ben Ade", "Li Ade"]),
        ("", "{card}", ["Card 1", "Card 2", "Card 3"]),
        ("", "09:0{place},{card}", ["Card 1", "Card 2", "Card 3"]),
        ("", "{place},{card}", ["1", "2", "3"]),
    ],
)
def test_names(header, form, names):
    assert read(written(header, form))[0] == dict(zip(names, CARDS.values(), strict=True))


def test_words_may_share_a_cell_and_be_someones_name():
    trees = Bingo(rows=2, columns=2, device="balls", labels=["Oak", "Scots pine", "elm", "ash", "Rose"])
    text = 'Name,Words\nRose,"oak, elm, ash, Scots pine"\nAnn,"oak,elm,rose,ash"'
    assert read(text, trees)[0] == {"Rose": (1, 3, 4, 2), "Ann": (1, 3, 5, 4)}


def test_absent_pupils_and_totals_are_left_out_with_a_note():
    cards, notes = read(written("Name\nAda", "{name},{card}") + "\nOlu,absent\nMedian,5,3,7,4")
    assert cards == CARDS
    assert [note.split(": ")[1] for note in notes] == ["row 2 (Ada)", "row 6 (Olu)", "row 7 (Median)"]


@pytest.mark.parametrize("name", ["Who", "Mark", "Pupil 1"])
def test_a_first_row_that_counts_is_a_pupil_with_a_warning(name):
    cards, (note,) = read(written(f"{name},1,2,3,4", "{name},{card}"))
    assert cards == {name: (1, 2, 3, 4)} | CARDS
    assert note.startswith(f"warning: row 1 ({name})")


def test_a_spare_column_of_numbers_is_asked_about():
    text = written("", "{name},{card},6")
    with pytest.raises(GameError, match="columns B to E or C to F"):
        read(text)
    reader = list_reader(GAME, text)
    answers = reader(Choices()).question.answers
    assert [reader(answer).certain()[0].cells for answer in answers.values()] == [(9, 2, 7, 4), (2, 7, 4, 6)]


@pytest.mark.parametrize(
    ("name", "page", "saved"),
    [
        ("Łukasz", "cp1250", "cp1250"),
        ("Łukasz", "cp1250", "utf-8"),
        ("Łukasz", "cp1250", "utf-16"),
        ("Иван", "cp1251", "cp1251"),
        ("山田", "cp932", "cp932"),
        ("Zoë", "UTF-8", "cp1252"),
        ("Zoë", "ANSI_X3.4-1968", "cp1252"),
    ],
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_the_systems_code_page_is_offered(tmp_path, monkeypatch, name, page, saved, end):
    monkeypatch.setattr("locale.getencoding", lambda: page)
    (tmp_path / "class.csv").write_bytes(f"{name},9,2,7,4{end}".encode(saved))
    assert with_class_file(GAME, tmp_path / "class.csv").player_names == (name,)


cells = st.sampled_from(
    ["", "", "1", "2", "3", "4", "7", "1 2", "1 2 3 4", "*", "-", "Name", "Ann", "Total", "9:01", "²"]
)
tables = st.lists(st.lists(cells | st.text(max_size=3), max_size=7).map(",".join), max_size=7).map("\n".join)


@given(tables, st.data())
def test_any_table_and_any_choice_gives_sound_cards_or_a_message(text, data):
    with suppress(GameError):
        reader = list_reader(GAME, text)
        first = reader(Choices())
        roles = tuple(data.draw(st.sampled_from(["name", "numbers", "left out"])) for _ in first.roles)
        rows = data.draw(st.dictionaries(st.integers(1, 7), st.booleans()))
        for reading in first, reader(Choices(roles=roles, rows=rows)):
            assert [card.name for card in reading.values] == [line.name for line in reading.having("used")]
            assert not any(GAME.form.fault(card.numbers) for card in reading.values)
