"""Kept work that is damaged, locked, newer or out of date is never dropped or overwritten in silence."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from bingo_gui.files.games.game_file import load
from bingo_gui.files.settings.slot import Slot
from bingo_gui.model.checked import GameError
from bingo_gui.model.sittings.plan import Plan
from bingo_gui.ui.shell.settings_folder import move_files


@pytest.fixture
def night(start):
    """A night with books and calls, left by a copy that has closed. Returns its calls."""
    desk = start()
    desk.saving.open_example(load("us-night"))
    desk.print(300).draw(3)
    desk.close()
    return desk.state.round.draws


def files_in(tmp_path, folder):
    return sorted((tmp_path / "settings" / folder).glob("*"))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-4096])


def zero_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:12288] + bytes(4096) + data[16384:])


def sql(statement):
    def run(path):
        with closing(sqlite3.connect(path)) as database, database:
            assert database.execute(statement).rowcount

    return run


add_a_part = sql("INSERT INTO parts VALUES ('later', CAST('1' AS BLOB))")
add_a_key = sql(
    """UPDATE parts SET data = CAST(json_set(CAST(data AS TEXT), '$.table.later', 1) AS BLOB) WHERE name LIKE '%plan'"""
)


@pytest.mark.parametrize("harm", [cut_short, zero_a_page, add_a_part, add_a_key])
@pytest.mark.parametrize("folder", ["workspaces", "sittings"])
def test_a_harmed_file_is_set_aside_untouched_and_told_of(start, night, tmp_path, folder, harm):
    (path,) = files_in(tmp_path, folder)
    harm(path)
    harmed = path.read_bytes()
    desk = start()
    desk.draw()
    assert "set-aside" in desk.warnings
    assert [file.read_bytes() for file in files_in(tmp_path, "set-aside")] == [harmed]
    if folder == "workspaces" or harm in (add_a_part, add_a_key):
        (kept,) = desk.kept()
        assert (kept.games[0].classroom.round.draws[:3], len(kept.games[0].classroom.printed)) == (night, 300)
    desk.close()
    assert start().warnings == ""


@pytest.mark.parametrize("folder", ["workspaces", "sittings"])
def test_a_locked_file_is_told_of_and_is_there_later(start, night, tmp_path, folder):
    with closing(sqlite3.connect(files_in(tmp_path, folder)[0])) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;")
        desk = start()
        assert "open" in desk.warnings
        desk.draw()
        desk.close()
    assert night in [each.games[0].classroom.round.draws for each in start().kept()]


def test_a_sign_stays_up_while_keeping_fails_and_no_call_is_missed_after(start, night, monkeypatch):
    def full(*_):
        raise GameError("database or disk is full")

    desk = start()
    with monkeypatch.context() as patch:
        patch.setattr(Slot, "write", full)
        for _ in range(2):
            desk.draw()
            assert "disk is full" in desk.keeper.failure.value
        assert desk.in_danger() == [desk.whole]
    desk.draw()
    assert desk.keeper.failure.value == ""
    desk.close()
    assert len(start().shown.draws) == 6


@pytest.mark.parametrize("example", ["us-75", "us-night"])
def test_a_file_that_has_changed_or_gone_is_noticed(start, open_desk, tmp_path, example):
    def print_and_save(desk):
        desk.saving.open_example(load(example))
        desk.print(3).saving.save_as(path)
        desk.settle().close()
        return desk.room.printed

    path = tmp_path / "hall.toml"
    ours, theirs = print_and_save(start()), print_and_save(open_desk(seed=2))
    desk = start()
    assert (desk.room.printed, "hall.toml has changed" in desk.warnings, desk.state.modified) == (theirs, True, False)
    assert ours in [Plan.of(kept).games[0].classroom.printed for kept in desk.kept()]
    desk.draw()
    desk.close()
    path.unlink()
    desk = start()
    assert (desk.room.printed, "hall.toml has gone" in desk.warnings, desk.state.modified) == (theirs, True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_path_that_is_not_utf_8_is_kept(start, tmp_path):
    desk, path = start(players=3), tmp_path / os.fsdecode(b"caf\xe9.toml")
    desk.design.change("Players", players=2)
    desk.saving.save_as(path)
    desk.settle().close()
    again = start()
    assert (again.state.path, again.state.modified, again.warnings) == (path, False, "")


def test_what_a_view_cannot_show_is_not_left_half_open(start):
    desk = start()
    desk.design.changed.connect(lambda: 1 / desk.game.has_cards)
    with pytest.raises(ZeroDivisionError):
        desk.saving.open_example(load("penney"))
    assert (desk.settle().game, desk.history.undo_text) == (load("icosahedron"), None)


def test_files_move_to_the_roaming_folder_without_replacing_any(tmp_path):
    for name in "old/unsaved/a", "old/settings.ini", "new/settings.ini":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    move_files(tmp_path / "old", tmp_path / "new")
    moved = {file.read_text() for file in (tmp_path / "new").rglob("*") if file.is_file()}
    assert moved == {"old/unsaved/a", "new/settings.ini"}
