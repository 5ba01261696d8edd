import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path, attrgetter

import pytest

from bingo_gui import load, save
from bingo_gui.files.games.joining import joined
from bingo_gui.files.games.splitting import open_file, split
from bingo_gui.model.limits import MAX_UNSAVED
from bingo_gui.workspace.keeping.recall import new_slot

# As release 6556c48 wrote it.
OLD_GAME = """format = 1
game = "bingo"
name = "Icosahedron Bingo"
rows = 3
columns = 3
numbers = [1, 20]
device = "balls"
layout = "any"
players = 1
caller = "shared"

[[prizes]]
name = "Line"
patterns = ["rows", "columns", "diagonals"]
need = 1

[classroom]
guesses = [[7, 12]]
printed = ["1 2 3 / 4 5 6 / 7 8 9"]
"""


def undated(game):
    return replace(game, classroom=replace(game.classroom, date=None))


def edit(desk, value):
    desk.design.change("Players", players=value + 1)
    return desk.settle().game


def test_every_callers_draws_so_far_come_back_after_a_restart(start):
    desk = start("two-dice", caller="separate")
    desk.draw(3)
    before = desk.shown
    desk.close()
    assert start(seed=2).shown == before


def test_games_simulated_after_a_restart_are_new_ones(start):
    desk = start()
    desk.simulations.add(1000)
    first = desk.settle().simulations.ledger.records[0].totals.counts
    desk.close()
    again = start()
    again.simulations.add(1000)
    both = again.settle().simulations.ledger.records[0].totals
    assert (both.games, both.counts.tolist() == (2 * first).tolist()) == (2000, False)


def test_a_paper_game_is_saved_with_its_file(start, open_desk, tmp_path):
    desk = start("uk-90").print(3)
    desk.draw(26)
    desk.saving.save_as(tmp_path / "hall.toml")
    desk.settle()
    elsewhere = open_desk(seed=9)
    elsewhere.saving.open(tmp_path / "hall.toml")
    assert (elsewhere.shown, elsewhere.state.modified) == (desk.shown, False)
    elsewhere.draw()
    assert elsewhere.state.modified


def test_naming_the_file_in_hand_goes_on_with_its_unsaved_calls(start, tmp_path):
    desk = start().print(3)
    desk.saving.save_as(tmp_path / "class.toml")
    desk.draw(2)
    source, before = desk.state.origin, desk.shown
    desk.close()
    again = start()
    again.start_with(open_file(source.path))
    assert again.shown == before


@pytest.mark.parametrize("earlier", ["uk-90", "us-75"])
def test_a_seed_gives_the_same_games_whatever_was_in_hand(start, open_desk, earlier):
    def played(desk):
        desk.start_with(split(load("us-75")))
        desk.rewind()
        desk.draw(3)
        desk.simulations.add(100)
        return desk.shown, desk.simulations.ledger.records[0].totals.counts.tolist()

    desk = start(earlier, seed=5)
    desk.draw(2)
    desk.simulations.add(10)
    desk.settle().close()
    assert played(start(seed=5)) == played(open_desk("us-75", seed=5))


def test_unsaved_designs_of_one_name_are_all_kept_and_stay_unsaved(start):
    desk, designs = start(), []
    for value in 5, 6:
        designs.insert(0, edit(desk, value))
        desk.saving.open_example(load("icosahedron"))
    assert desk.unsaved() == designs
    desk.saving.open(desk.keeper.unsaved.designs()[1].path)
    assert (desk.settle().game, desk.state.origin.path, desk.state.modified) == (designs[1], None, True)


def test_only_the_oldest_unsaved_designs_are_cleared_out(start):
    desk = start()
    for value in range(1, MAX_UNSAVED + 3):
        edit(desk, value)
        desk.saving.open_example(load("icosahedron"))
    assert [game.players - 1 for game in desk.unsaved()] == list(range(MAX_UNSAVED + 2, 2, -1))


def test_an_untouched_second_copy_does_not_replace_the_first_ones_work(start):
    first, second = start(), start()
    edited = edit(first, 5)
    first.close()
    assert second.in_danger() == []
    second.close()
    assert start().game == edited


def test_the_work_of_two_copies_is_all_there_at_the_next_start(start):
    first = start()
    earlier = edit(first, 5)
    second = start()
    later = edit(second, 6)
    first.close()
    second.close()
    for _ in range(2):
        again = start()
        assert (again.game, again.unsaved()) == (later, [earlier])
        again.close()


def test_a_design_that_cannot_be_put_aside_is_not_said_to_be(start, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    desk = start()
    design = edit(desk, 5)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        desk.saving.open_example(load("penney"))
        assert "is unsaved, and could not be kept" in desk.note
        assert desk.in_danger() == [design]
    assert (desk.in_danger(), desk.unsaved()) == ([], [design])


def test_a_settings_folder_that_cannot_be_written_keeps_a_sign_up(start, tmp_path):
    (tmp_path / "settings").write_text("a file, where the folder should be")
    desk = start()
    edit(desk, 5)
    design = edit(desk, 6)
    assert desk.keeper.failure.value
    assert desk.in_danger() == [design]


def test_a_damaged_slot_does_not_stop_the_start_or_later_keeping(start, tmp_path):
    desk = start()
    edit(desk, 5)
    desk.close()
    (slot,) = (tmp_path / "settings" / "workspaces").iterdir()
    slot.write_bytes(b"not a database" * 100)
    desk = start()
    design = edit(desk, 6)
    desk.close()
    assert start().game == design


@pytest.mark.parametrize("restart", [False, True])
def test_save_leaves_a_file_that_was_changed_from_outside(start, tmp_path, restart):
    path, desk, asked = tmp_path / "hall.toml", start(), []
    desk.saving.save_as(path)
    edit(desk.settle(), 5)
    path.write_text(path.read_text() + "# a colleague's remark\n")
    if restart:
        desk.close()
        desk = start()
    desk.saving.needs_a_name.connect(lambda: asked.append(True))
    desk.saving.save()
    assert ("changed outside" in desk.note, asked, path.read_text().endswith("remark\n")) == (True, [True], True)


def test_two_quick_saves_do_not_take_each_other_for_an_outside_change(start, tmp_path):
    desk = start()
    desk.saving.save_as(tmp_path / "hall.toml")
    desk.settle()
    for value in 5, 6:
        desk.results.set("guesses", (value,))
        desk.saving.save()
    assert (desk.note, load(tmp_path / "hall.toml")) == ("Saved hall.toml.", desk.whole)


@pytest.mark.parametrize("has_a_file", [False, True])
def test_what_the_first_release_left_comes_back(start, tmp_path, has_a_file):
    folder, path = tmp_path / "settings", tmp_path / "hall.toml"
    (folder / "unsaved").mkdir(parents=True)
    (folder / "unsaved" / "Icosahedron Bingo (unsaved).toml").write_text(OLD_GAME)
    shutil.copy(folder / "unsaved" / "Icosahedron Bingo (unsaved).toml", tmp_path / "old.toml")
    save(load("uk-90"), path)
    in_hand = {"game": OLD_GAME, "path": str(path) if has_a_file else "", "modified": True}
    (folder / "in-hand.json").write_text(json.dumps(in_hand))
    desk, old = start(), load(tmp_path / "old.toml")
    assert (undated(desk.whole), desk.unsaved(), desk.state.modified) == (old, [split(old).plan.document], True)
    assert list(map(undated, desk.kept())) == [old, old]
    assert (desk.shown.cards[0].cells, desk.state.origin.path) == (tuple(range(1, 10)), path if has_a_file else None)
    desk.design.change("Name", name="Later")
    desk.settle().close()
    assert undated(start().whole) == replace(old, name="Later")


def test_a_seed_does_not_repeat_the_paper_game_or_the_cards_in_hand(start):
    desk = start(seed=5).print(3)
    desk.draw(8)
    draws, printed = desk.shown.draws, desk.room.printed
    desk.close()
    again = start(seed=5)
    again.rewind()
    assert again.shown.draws == draws
    again.round.next_game()
    again.draw(8)
    assert (again.shown.draws == draws, again.print(3).room.printed == printed) == (False, False)


def test_abandoned_games_do_not_push_out_an_unsaved_design(start):
    desk = start()
    design = edit(desk, 5)
    desk.saving.open_example(load("us-75"))
    desk.print(1)
    for _ in range(MAX_UNSAVED + 1):
        desk.draw()
        desk.round.next_game()
    assert desk.unsaved() == [design]


def test_an_earlier_opening_of_a_file_knows_of_a_later_save(start, tmp_path):
    desk, path = start(), tmp_path / "hall.toml"
    desk.saving.save_as(path)
    desk.settle().saving.open(path)
    edit(desk.settle(), 5)
    desk.saving.save()
    desk.settle().history.undo()
    desk.history.undo()
    assert desk.settle().state.modified
    desk.saving.save()
    assert desk.note == "Saved hall.toml."


def test_a_slot_as_it_was_first_released_comes_back(start, tmp_path):
    """The file holds the parts of a real slot, so it never changes."""
    tests = Path(__file__).parent.parent
    parts = json.loads((tests / "workspace" / "released_slot.json").read_text(encoding="utf-8"))
    slot = new_slot(tmp_path / "settings")
    slot.write({name: json.dumps(part).encode() for name, part in parts.items()})
    slot.release()
    desk, lesson = start(), load(tests / "files" / "released" / "format-2.toml")
    assert desk.whole.steps[::2] == joined(*attrgetter("plan", "sitting")(split(lesson, mixed=True))).steps[::2]
    assert (desk.state.records[0].game.cards, desk.warnings) == (lesson.games[0].cards, "")
    assert (desk.state.place, desk.state.round.draws, desk.lengths[0]) == (1, (1, 2, 7), (2,))
    room, written = desk.room, lesson.steps[1].game.classroom
    assert (room.printed, room.sold, room.awards) == (written.printed, written.sold, written.awards)
    assert [pin.game.rules for pin in desk.answers.pins] == [desk.game.rules]
    assert [(record.totals.games, record.listed.count) for record in desk.simulations.ledger.records] == [(5, 5)] * 2
