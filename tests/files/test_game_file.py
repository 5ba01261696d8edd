import errno
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bingo_gui import Bingo, Card, GameError, Prize, Race, Racer, load, save
from bingo_gui.files.games.examples import EXAMPLES, NIGHTS
from bingo_gui.files.games.game_file import dump, parse
from bingo_gui.files.resources import resource
from bingo_gui.model.classroom import Classroom
from tests.strategies import dealt_games, picked_games, races

EVERY_BINGO_KEY = """format = 1
game = "bingo"
name = "Every key"
description = "Kept as it was first written"
rows = 2
columns = 2
numbers = [0, 9]
device = "die"
layout = "columns"
free = [[1, 2]]
players = 1
caller = "separate"

[[prizes]]
name = "Two"
patterns = ["rows", "X/X"]
need = 2

[[cards]]
name = "Ada"
numbers = [[0, "*"], [7, 7]]

[classroom]
seconds_per_draw = 7.5
guesses = [[4, 12]]
lengths = [[9]]
printed = ["1 * / 2 8"]
"""
EVERY_RACE_KEY = """format = 1
game = "race"
name = "Loaded"
description = "Two to one"
faces = ["1", "0"]
weights = [2, 1]

[[players]]
name = "Abel"
pattern = "110"
"""
LEAST = 'rows = 3\ncolumns = 3\nnumbers = [1, 20]\ndevice = "die"\n'


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("games") / "game.toml"


def test_format_1_keeps_loading():
    assert parse(EVERY_BINGO_KEY, "") == Bingo(
        name="Every key",
        description="Kept as it was first written",
        rows=2,
        columns=2,
        numbers=(0, 9),
        device="die",
        layout="columns",
        free=[(1, 2)],
        caller="separate",
        prizes=[Prize("Two", ["rows", "X/X"], 2)],
        cards=[Card("Ada", [[0, "*"], [7, 7]])],
        classroom=Classroom(seconds_per_draw=7.5, guesses=[[4, 12]], lengths=[[9]], printed=["1 * / 2 8"]),
    )
    assert parse(EVERY_RACE_KEY, "") == Race(
        name="Loaded", description="Two to one", faces=["1", "0"], weights=[2, 1], players=[Racer("Abel", "110")]
    )


def test_defaults(tmp_path):
    (tmp_path / "Monday.toml").write_text(LEAST)
    game = load(tmp_path / "Monday.toml")
    assert (game.name, game.layout, game.players, game.caller) == ("Monday", "any", 1, "shared")
    assert game.prizes == (Prize("Line", ["rows", "columns", "diagonals"]),)


odd_text = st.text(st.sampled_from("\"'\\e\x00\x1b\x7f\x85\r\n\t\ufeff\u2028é😀[#") | st.characters(codec="utf-8"))
class_data = st.lists(st.lists(st.integers(1, 100_000), max_size=3), max_size=3)
classrooms = st.builds(Classroom, seconds_per_draw=st.floats(0, 600), guesses=class_data, lengths=class_data)


@settings(max_examples=60)
@given(dealt_games(layout="columns") | picked_games("separate") | races(), odd_text, classrooms)
@example(parse(EVERY_BINGO_KEY, ""), "\\e\x1b\r\n", parse(EVERY_BINGO_KEY, "").classroom)
@example(Race(faces=['"', "\n"], players=[Racer("A", '" \n')]), "", Classroom())
def test_any_game_survives_save_and_load(scratch, game, text, classroom):
    keys = ["players"] if isinstance(game, Race) else ["prizes", "cards"]
    renamed = {key: [replace(part, name=text + part.name) for part in getattr(game, key)] for key in keys}
    game = replace(game, name=text, description=text[::-1], classroom=classroom, **renamed)
    save(game, scratch)
    assert load(scratch) == game


def test_every_example_is_listed_and_survives_save_and_load(scratch):
    assert sorted(EXAMPLES + NIGHTS) == sorted(path.stem for path in resource("examples").glob("*.toml"))
    for name in EXAMPLES + NIGHTS:
        save(load(name), scratch)
        assert load(scratch) == load(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(scratch, encoding):
    text = 'Name = "Lotería"\n' + LEAST.replace('"die"', '" Die "')
    scratch.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load(scratch) == parse(LEAST, "Lotería")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LEAST + "plyers = 2", 'unknown key "plyers". Did you mean "players"?'),
        (LEAST + "format = 4", "upgrade"),
        (LEAST + "format = 0", "format must be a whole number from 1"),
        (LEAST + "players 2", "line 5"),
        (LEAST + "ROWS = 3", "rows is given twice"),
        (LEAST.replace("rows = 3", ""), "rows is missing; it must be a whole number from 1 to 10"),
        (LEAST + '[[prizes]]\nname = "P"\npatterns = ["full"]\nplayers = 2', "players belongs at the top"),
        (LEAST + '[[prizes]]\nname = "P"', 'prizes: "P": patterns is missing'),
        (LEAST + "[classroom]\nguesses = [[0]]", "classroom: guesses must be"),
        ('faces = ["H", "T"]', 'add the line: game = "race"'),
        ("\0\1\2", "not a text file"),
        pytest.param("#" * (16 * 1024 * 1024 + 1), "16 MB", id="too large"),
        pytest.param("rows = " + "[" * 5000, "not a game file", id="too deep"),
    ],
)
def test_a_refusal_names_the_file_and_the_fault(scratch, text, message):
    scratch.write_text(text)
    with pytest.raises(GameError, match=f"^{re.escape(str(scratch))}: .*{re.escape(message)}"):
        load(scratch)


def test_a_missing_file_suggests_an_example_and_a_folder_is_refused(tmp_path):
    with pytest.raises(GameError, match='Did you mean "icosahedron"'):
        load("icosahedra")
    with pytest.raises(GameError, match="cannot be read"):
        load(tmp_path)


ODD_VALUES = [
    "0",
    "-1",
    "1e400",
    "nan",
    "2.5",
    "true",
    '""',
    '"²"',
    '"rows"',
    "[]",
    "[[]]",
    "[1, 1]",
    '["", "X/"]',
    "{}",
]
ODD_VALUES += ["[{}]", "{name = 1}", "[[1, 1], [2]]", "2026-12-25", "07:00:00", "9" * 30, "0x" + "f" * 4000]


def assert_game_or_message(read):
    try:
        game = read()
        assert parse(dump(game), "") == game
    except GameError as error:
        assert 15 < len(str(error)) < 500


@pytest.mark.parametrize("text", [EVERY_BINGO_KEY, EVERY_RACE_KEY], ids=["bingo", "race"])
def test_any_value_for_any_key_gives_a_game_or_a_message(text):
    for line in re.finditer(r"= (.*)", text):
        for value in ODD_VALUES:
            changed = text[: line.start(1)] + value + text[line.end(1) :]
            assert_game_or_message(lambda changed=changed: parse(changed, "odd"))


@given(st.sampled_from([EVERY_BINGO_KEY, EVERY_RACE_KEY]), st.integers(0, 400), st.integers(0, 30), st.binary())
def test_damaged_bytes_give_a_game_or_a_message(scratch, text, start, lost, noise):
    scratch.write_bytes(text[:start].encode() + noise + text[start + lost :].encode())
    assert_game_or_message(lambda: load(scratch))


@pytest.mark.parametrize(
    ("owner", "call", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "open", errno.EROFS), (Path, "replace", errno.EACCES)],
    ids=["full disk", "read-only folder", "file in use"],
)
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch, owner, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "game.toml"
    path.write_text(LEAST)
    game = load("penney")
    with monkeypatch.context() as patch, pytest.raises(GameError, match=f"cannot be saved: {os.strerror(code)}"):
        patch.setattr(owner, call, fail)  # file modes would not stop an administrator
        save(game, path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, LEAST)]


def test_a_game_that_could_not_be_loaded_again_is_not_saved(tmp_path):
    with pytest.raises(GameError, match="16 MB"):
        save(replace(load("penney"), description="é" * 9_000_000), tmp_path / "game.toml")
    with pytest.raises(GameError, match="half a character"):
        save(replace(load("penney"), name="half a character: \ud83d"), tmp_path / "game.toml")
    assert not list(tmp_path.iterdir())


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(LEAST)
    path.chmod(0o444)
    with pytest.raises(GameError, match="read-only"):
        save(load("penney"), path)
    assert path.read_text() == LEAST


def test_saving_works_where_modes_cannot_be_set(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr(os, "chmod", refuse)
    for name in "penney", "us-75":
        save(load(name), tmp_path / "game.toml")
    assert load(tmp_path / "game.toml") == load("us-75")


def test_every_save_writes_format_3(scratch):
    save(game := load("icosahedron"), scratch)
    assert (scratch.read_text().partition("\n")[0], load(scratch)) == ("format = 3", game)
