import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from bingo_gui import load, save
from tests.ui.user import LEFT, PLAIN, handle_of, wait


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(
            handle_of(user.window), kind(QPointF(600, 600), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        )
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
    user.choose(user.designer.picker, "Penney's game")
    user.menu("File", "Open recent", "hall.toml")
    assert user.settle().game == load(path)


def test_a_dropped_class_list_is_read_and_a_bad_game_changes_nothing(user, tmp_path):
    (tmp_path / "class.csv").write_text("Ann;1;2;3;4;5;6;7;8;9")
    (tmp_path / "bad.toml").write_text("rows = = 3")
    drop(user, tmp_path / "class.csv")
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
    user = start(folder=tmp_path)
    user.click("Balls")
    wait(lambda: (tmp_path / "in-hand.json").exists())
    assert start(folder=tmp_path).game == user.game != load("icosahedron")


def test_settings_and_the_last_edit_survive_closing(start, tmp_path):
    user = start(folder=tmp_path)
    user.press("Ctrl+D", "Up")
    user.window.close()
    again = start(folder=tmp_path)
    assert (again.game.players, again.lab.settings.dark.value) == (2, True)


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
    user.choose(user.designer.picker, "Penney's game")
    user.window.close()
    again = start(folder=tmp_path)
    again.menu("File", "Open recent", "Icosahedron Bingo (unsaved).toml")
    assert again.settle().game == design


def test_a_file_that_changed_while_the_app_was_closed_comes_back_as_it_now_is(start, tmp_path):
    save(load("uk-90"), tmp_path / "hall.toml")
    user = start(folder=tmp_path / "kept")
    drop(user, tmp_path / "hall.toml")
    user.window.close()
    save(load("us-75"), tmp_path / "hall.toml")
    assert start(folder=tmp_path / "kept").game == load("us-75")
