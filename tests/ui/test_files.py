import os
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl, __version_info__
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from bingo_gui import load, save
from tests.ui.user import LEFT, PLAIN, handle_of, wait

SPOT = (QPointF if __version_info__ >= (6, 12) else QPoint)(600, 600)  # 6.12 deprecates the one that 6.11 needs


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(handle_of(user.window), kind(SPOT, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    user.settle()


def test_open_save_and_recent_files(start, tmp_path):
    path = tmp_path / "hall.toml"
    save(load("uk-90"), path)
    user = start(folder=tmp_path / "kept")
    drop(user, path)
    user.click("Players: more")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert not user.settle().window.isWindowModified()
    assert load(path).players == 2
    user.example("Penney's game")
    user.menu("File", "Open recent", "hall.toml")
    assert user.settle().game == load(path)


def test_a_dropped_class_list_is_read_and_a_bad_game_changes_nothing(user, tmp_path):
    (tmp_path / "class.csv").write_text("Ann;1;2;3;4;5;6;7;8;9")
    (tmp_path / "bad.toml").write_text("rows = = 3")
    drop(user, tmp_path / "class.csv")
    user.settle().press("Return")
    drop(user, tmp_path / "bad.toml")
    assert user.game.player_names == ("Ann",)
    assert "bad.toml" in user.note
    assert "line 1" in user.note


def test_a_failed_save_says_so_and_keeps_the_design(user, tmp_path):
    (tmp_path / "stick").mkdir()
    user.press("Ctrl+S")
    user.name_file(tmp_path / "stick" / "game.toml")
    user.click("Balls")
    shutil.rmtree(tmp_path / "stick")
    user.press("Ctrl+S")
    assert "cannot be saved" in user.settle().note
    assert user.window.isWindowModified()


def test_the_design_in_hand_comes_back_without_the_window_closing(start, tmp_path):
    user = start(folder=tmp_path / "kept")
    user.click("Balls")
    wait(lambda: not user.workspace.busy)
    assert start(folder=shutil.copytree(tmp_path / "kept", tmp_path / "crash")).game == user.game != load("icosahedron")


def test_settings_and_the_last_edit_survive_closing(start, tmp_path):
    user = start(folder=tmp_path)
    user.press("Ctrl+D", "Up")
    user.window.close()
    again = start(folder=tmp_path)
    assert (again.game.players, again.settings.dark.value) == (2, True)


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"[1]",
        b'{"game": "x", "path": "", "modified": true}',
        b"\x00\xff\xfe[[[",
        b"[General]\ndark=@Variant(\\0\\0\\0\\x7f)\npath=a,b\nrecent\\0=@Size(1 2)",
    ],
)
@pytest.mark.qt_log_ignore("QVariant::load", extend=True)
def test_damaged_settings_and_recovery_do_not_stop_the_launch(start, tmp_path, damage):
    for name in "settings.ini", "in-hand.json":
        (tmp_path / name).write_bytes(damage)
    assert start(folder=tmp_path).facts["Mean"][0] == "14.34"


def test_an_unsaved_design_outlives_opening_another_and_closing(start, tmp_path):
    user = start(folder=tmp_path)
    user.click("Balls")
    design = user.game
    user.example("Penney's game")
    user.window.close()
    again = start(folder=tmp_path)
    (kept,) = again.workspace.keeper.unsaved.designs()
    again.menu("File", "Open recent", f"Icosahedron Bingo (unsaved, {kept.time.day} {kept.time:%b %Y, %H:%M:%S})")
    assert again.settle().game == design


def test_a_file_that_changed_while_the_app_was_closed_comes_back_as_it_now_is(start, tmp_path):
    save(load("uk-90"), tmp_path / "hall.toml")
    user = start(folder=tmp_path / "kept")
    drop(user, tmp_path / "hall.toml")
    user.window.close()
    save(load("us-75"), tmp_path / "hall.toml")
    assert start(folder=tmp_path / "kept").game == load("us-75")


@pytest.mark.parametrize(("typed", "written"), [("Class 7.2", "Class 7.2.toml"), ("HALL.TOML", "HALL.TOML")])
def test_a_name_gets_its_suffix_once(user, tmp_path, typed, written):
    user.press("Ctrl+S")
    user.name_file(tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir()] == [written]


@pytest.mark.parametrize(("keys", "suffix"), [("Ctrl+S", ".toml"), ("Ctrl+E", ".png")])
def test_a_file_that_an_added_suffix_reaches_is_asked_about(user, tmp_path, keys, suffix):
    path = tmp_path / f"week1{suffix}"
    path.write_text("last week's")
    user.press(keys)
    user.name_file(tmp_path / "week1")
    wait(lambda: isinstance(user.dialog, QFileDialog))
    assert (user.dialog.findChild(QLineEdit, "fileNameEdit").text(), path.read_text()) == (path.name, "last week's")


def test_save_over_an_outside_change_asks_for_another_name(user, tmp_path):
    user.press("Ctrl+S")
    user.name_file(tmp_path / "hall.toml")
    save(load("us-75"), tmp_path / "hall.toml")
    user.click("Balls")
    user.press("Ctrl+S")
    assert "changed outside" in user.settle().note
    user.name_file(tmp_path / "mine.toml")
    assert (load(tmp_path / "hall.toml"), load(tmp_path / "mine.toml")) == (load("us-75"), user.game)


def test_a_last_folder_that_is_now_forbidden_stops_nothing(start, tmp_path, monkeypatch):
    def stat(path, *others, real=os.stat, **options):
        if "forbidden" in os.path.basename(str(path)) or "/forbidden/" in str(path):  # noqa: PTH119
            raise PermissionError(13, "Permission denied")
        return real(path, *others, **options)

    (tmp_path / "forbidden").mkdir()
    user = start(folder=tmp_path / "kept")
    user.press("Ctrl+S")
    user.name_file(tmp_path / "forbidden" / "game.toml")
    user.window.close()
    monkeypatch.setattr(os, "stat", stat)  # file modes would not stop an administrator
    again = start(folder=tmp_path / "kept")
    again.press("Ctrl+O")
    assert (again.game, again.dialog.directory().dirName() != "forbidden") == (user.game, True)


def test_a_drop_whose_files_have_gone_changes_nothing(user, tmp_path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "game.toml"))])
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(SPOT, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(handle_of(user.window), event)
        data.clear()
    assert ("did not arrive" in user.note, user.game) == (True, load("icosahedron"))


@pytest.mark.parametrize("choice", ["Save As…", "Close without it", "Cancel"])
def test_closing_on_work_that_could_not_be_kept_offers_save_as(start, tmp_path, choice):
    (tmp_path / "kept").write_text("a file, where the folder should be")
    user = start(folder=tmp_path / "kept")
    user.click("Balls")
    wait(lambda: "not being kept" in user.window.warning.text.text())
    user.press("Ctrl+Q")
    user.click(choice)
    if choice == "Save As…":
        user.name_file(tmp_path / "mine.toml")
        assert load(tmp_path / "mine.toml") == user.game
    wait(lambda: user.window.isVisible() == (choice == "Cancel") and not user.dialog)


def test_the_first_releases_settings_and_recent_files_come_back(start, tmp_path):
    save(load("uk-90"), tmp_path / "hall.toml")
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "settings.ini").write_text(
        f"[General]\ndark=true\n\n[recent]\n0={(tmp_path / 'hall.toml').as_posix()}\n"
    )
    user = start(folder=tmp_path / "kept")
    user.menu("File", "Open recent", "hall.toml")
    assert (user.settle().game, user.window.theme.dark) == (load("uk-90"), True)
