import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bingo_gui import load, save
from bingo_gui.files.settings.slot import Slot
from bingo_gui.model.limits import MAX_UNSAVED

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


def guess(desk, *values):
    desk.design.change_classroom("Class data", guesses=[values])
    return desk.settle().game


def test_the_calls_to_come_are_the_same_after_a_restart(start, open_desk):
    unbroken, desk = open_desk("two-dice", caller="separate"), start("two-dice", caller="separate")
    unbroken.draw(6)
    desk.draw(3)
    desk.close()
    again = start(seed=2)
    again.draw(3)
    assert again.shown == unbroken.shown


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
    source, before = desk.design.source, desk.shown
    desk.close()
    again = start()
    again.start_with(source.game, source.path, source.fingerprint)
    assert again.shown == before


@pytest.mark.parametrize("earlier", ["uk-90", "us-75"])
def test_a_seed_gives_the_same_games_whatever_was_in_hand(start, open_desk, earlier):
    def played(desk):
        desk.start_with(load("us-75"), None, "")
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
        designs.insert(0, guess(desk, value))
        desk.design.open(load("icosahedron"))
    assert desk.unsaved() == designs
    desk.saving.open(desk.keeper.unsaved.designs()[1].path)
    assert (desk.settle().game, desk.design.source.path, desk.state.modified) == (designs[1], None, True)


def test_only_the_oldest_unsaved_designs_are_cleared_out(start):
    desk = start()
    for value in range(1, MAX_UNSAVED + 3):
        guess(desk, value)
        desk.design.open(load("icosahedron"))
    assert [game.classroom.guesses[0][0] for game in desk.unsaved()] == list(range(MAX_UNSAVED + 2, 2, -1))


def test_an_untouched_second_copy_does_not_replace_the_first_ones_work(start):
    first, second = start(), start()
    edited = guess(first, 5)
    first.close()
    assert second.in_danger() == []
    second.close()
    assert start().game == edited


def test_the_work_of_two_copies_is_all_there_at_the_next_start(start):
    first = start()
    earlier = guess(first, 5)
    second = start()
    later = guess(second, 6)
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
    design = guess(desk, 5)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        desk.design.open(load("penney"))
        assert desk.note.startswith("Your unsaved design could not be kept")
        assert desk.in_danger() == [design]
    assert (desk.in_danger(), desk.unsaved()) == ([], [design])


def test_a_settings_folder_that_cannot_be_written_is_told_of_once(start, tmp_path):
    (tmp_path / "settings").write_text("a file, where the folder should be")
    desk = start()
    guess(desk, 5)
    design = guess(desk, 6)
    assert [note.partition(":")[0] for note in desk.notes] == ["Your work cannot be kept for the next start"]
    assert desk.in_danger() == [design]


def test_a_damaged_slot_does_not_stop_the_start_or_later_keeping(start, tmp_path):
    desk = start()
    guess(desk, 5)
    desk.close()
    (slot,) = (tmp_path / "settings" / "workspaces").iterdir()
    slot.write_bytes(b"not a database" * 100)
    desk = start()
    design = guess(desk, 6)
    desk.close()
    assert start().game == design


@pytest.mark.parametrize("restart", [False, True])
def test_save_leaves_a_file_that_was_changed_from_outside(start, tmp_path, restart):
    path, desk, asked = tmp_path / "hall.toml", start(), []
    desk.saving.save_as(path)
    guess(desk.settle(), 5)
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
        desk.design.change_classroom("Class data", guesses=[[value]])
        desk.saving.save()
    assert (desk.note, load(tmp_path / "hall.toml")) == ("Saved hall.toml.", desk.game)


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
    assert (desk.game, desk.unsaved(), desk.state.modified) == (old, [old], True)
    assert (desk.shown.cards[0].cells, desk.design.source.path) == (tuple(range(1, 10)), path if has_a_file else None)
    desk.design.change("Name", name="Later")
    desk.settle().close()
    assert start().game == replace(old, name="Later")


def test_a_seed_does_not_repeat_the_paper_game_or_the_cards_in_hand(start):
    desk = start(seed=5).print(3)
    desk.draw(8)
    draws, printed = desk.shown.draws, desk.game.classroom.printed
    desk.close()
    again = start(seed=5)
    again.rewind()
    assert again.shown.draws == draws
    again.round.next_game()
    again.draw(8)
    assert (again.shown.draws == draws, again.print(3).game.classroom.printed == printed) == (False, False)


def test_abandoned_games_do_not_push_out_an_unsaved_design(start):
    desk = start()
    design = guess(desk, 5)
    desk.design.open(load("us-75"))
    desk.print(1)
    for _ in range(MAX_UNSAVED + 1):
        desk.draw()
        desk.round.next_game()
    assert desk.unsaved()[MAX_UNSAVED:] == [design]


def test_an_earlier_opening_of_a_file_knows_of_a_later_save(start, tmp_path):
    desk, path = start(), tmp_path / "hall.toml"
    desk.saving.save_as(path)
    desk.settle().saving.open(path)
    guess(desk.settle(), 5)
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
    slot = Slot.new(tmp_path / "settings")
    slot.write({name: json.dumps(part).encode() for name, part in parts.items()})
    slot.release()
    desk, lesson = start(), load(tests / "files" / "released" / "format-2.toml")
    assert desk.state.whole_programme.steps[::2] == lesson.steps[::2]
    assert (desk.state.agenda.place, desk.state.round.draws, desk.lengths[0]) == (1, (1, 2, 7), (2,))
    room, written = desk.game.classroom, lesson.steps[1].game.classroom
    assert (room.printed, room.sold, room.awards) == (written.printed, written.sold, written.awards)
    assert [pin.game.rules for pin in desk.answers.pins] == [desk.game.rules]
    assert [(record.totals.games, record.listed.count) for record in desk.simulations.ledger.records] == [(5, 5)] * 2
