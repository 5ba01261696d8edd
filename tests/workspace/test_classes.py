"""A class is a thing of its own: lessons stay clean, and each class keeps what it did."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bingo_gui.files.games.game_file import dump, load
from bingo_gui.files.games.joining import classroom_table
from bingo_gui.files.games.lessons import lessons
from bingo_gui.files.games.splitting import open_file
from bingo_gui.model.classroom import Classroom
from bingo_gui.model.sittings.plan import Kind

A, B = ("Amira", "Zoë"), ("Bartholomew", "Priya", "Xiaolong")
FAIR_DIE, _, TWO_DICE, *_ = lessons()


@pytest.fixture
def teacher(start):
    desk = start()
    desk.saving.open_example(TWO_DICE)
    return desk.settle()


def test_a_lesson_written_beside_a_class_names_no_pupil_in_a_step_or_a_pin(start, tmp_path):
    desk = start("two-dice").paste(*A)
    desk.answers.pin()
    desk.programme.start_lesson(desk.teaching.as_step())
    assert (desk.game.player_names, "names no pupil" in desk.note) == (A, True)
    desk.saving.open_example(load("penney"))
    desk.programme.add_step(desk.teaching.as_step())
    desk.saving.save_as(path := tmp_path / "lesson.toml")
    assert "the lesson alone" in desk.note
    lesson = load(path)
    assert (lesson.games[0].rules, lesson.steps[1].pins) == (load("two-dice").rules, ())
    assert "Amira" not in path.read_text()


def test_cards_that_name_nobody_go_with_the_step(start):
    desk = start(players=2)
    desk.picking.pick_own()
    desk.programme.start_lesson(desk.teaching.as_step())
    assert desk.state.plan.games[0].player_names == ("Card 1", "Card 2")


def test_a_lesson_opened_afresh_is_clean_and_the_last_class_can_be_gone_back_to(teacher):
    teacher.programme.go_to(1)
    teacher.paste(*A).type(*teacher.game.cards[0].picks)
    played = teacher.room
    teacher.history.close()
    teacher.saving.open_example(TWO_DICE)
    teacher.programme.go_to(1)
    assert (teacher.settle().room, teacher.game.rules) == (Classroom(), load("two-dice").rules)
    teacher.classes.switch_to(teacher.classes.others[0].id)
    assert (teacher.settle().room, played.winners, len(played.rolls)) == (played, ((("Amira",),),), 9)


def test_a_classs_cards_play_in_every_step_that_is_meant_for_them(teacher):
    teacher.paste(*A)
    seen = []
    for place in range(len(TWO_DICE.steps)):
        teacher.programme.go_to(place)
        seen.append(teacher.game.player_names == A)
    assert seen == [True, True, True, False, True, True, False]
    assert "the lesson's own cards" in teacher.note
    teacher.programme.change_step("Cards", class_cards=True)
    assert teacher.game.player_names == A


def test_another_list_starts_another_class_and_a_corrected_one_does_not(teacher):
    teacher.paste(*B).results.set("winners", (("Priya",),))
    teacher.paste(*B, "Latecomer")
    assert (teacher.room.winners, teacher.classes.others) == (((("Priya",),),), [])
    teacher.paste(*A)
    assert (teacher.room.winners, len(teacher.classes.others), "new class" in teacher.note) == ((), 1, True)
    teacher.history.undo()
    assert teacher.room.winners == ((("Priya",),),)


def test_a_classs_file_holds_its_typed_rolls_and_the_copy_to_share_does_not(start, open_desk, tmp_path):
    desk = start()
    desk.saving.open_example(FAIR_DIE)
    desk.draws.enter("6 6 1")
    desk.classes.rename("7B")
    desk.saving.save_class(path := tmp_path / "7B.toml")
    desk.saving.save_copy(tmp_path / "share.toml")
    assert not desk.settle().state.modified
    desk.draws.enter("2")
    assert desk.state.modified
    desk.saving.save()
    desk.settle()
    elsewhere = open_desk()
    elsewhere.saving.open(path)
    assert (elsewhere.settle().room.rolls, elsewhere.state.sitting.name) == ((6, 6, 1, 2), "7B")
    assert load(tmp_path / "share.toml") == replace(FAIR_DIE, kind="lesson")
    desk.classes.start("7A")
    assert desk.settle().state.path is None


def test_opening_a_classs_file_twice_lists_it_once(teacher, tmp_path):
    teacher.paste(*A).saving.save_class(path := tmp_path / "ours.toml")
    for _ in range(2):
        teacher.settle().saving.open(path)
    assert len(teacher.settle().register.listings) == 1


def test_a_class_is_renamed_and_forgotten_in_all_that_it_played(start, tmp_path):
    desk = start("two-dice").paste(*A)
    desk.saving.open_example(lessons()[4])
    desk.paste(*A).classes.rename("7A")
    desk.settle().classes.start("7B")
    desk.paste(*B).close()
    desk = start()
    assert sorted(each.name for each in desk.register.listings) == ["7A", "7A", "7B"]
    desk.classes.start("7a")
    desk.settle().classes.forget()
    assert [each.name for each in desk.settle().register.listings] == ["7B"]
    desk.close()
    assert [each.name for each in start().register.listings] == ["7B"]


def test_forget_reaches_files_that_were_set_aside(start, tmp_path):
    desk = start("two-dice").paste(*A)
    (aside := tmp_path / "settings" / "set-aside").mkdir()
    (aside / "1 theirs").write_text('{"name": "Zoë"}', encoding="utf-8")
    (aside / "2 another").write_text('{"name": "Someone else"}')
    desk.classes.forget()
    assert ("Files that you saved remain" in desk.note, [file.name for file in aside.iterdir()]) == (
        True,
        ["2 another"],
    )


def test_a_released_lesson_with_a_class_in_it_opens_as_that_classs_file(start, tmp_path):
    path = shutil.copy(Path(__file__).parent.parent / "files" / "released" / "format-2.toml", tmp_path)
    desk = start()
    desk.saving.open(Path(path))
    assert (desk.settle().game.player_names, desk.state.modified, desk.state.saves_sitting) == (
        ("Ann", "Bo"),
        False,
        True,
    )
    before = [(record.game, classroom_table(record)) for record in desk.state.records]
    assert "Ann" not in dump(desk.state.plan.document)
    desk.saving.save()
    desk.settle()
    again = open_file(Path(path))
    assert [(record.game, classroom_table(record)) for record in again.plan.records(again.sitting)] == before
    desk.programme.give_cards_to_the_lesson(keep_names=True)
    assert (desk.state.plan.games[0].player_names, desk.room) == (("Ann", "Bo"), before[0][1])


def test_a_lesson_with_no_questions_stays_a_lesson(start, tmp_path):
    desk = start()
    desk.programme.start_lesson(replace(desk.teaching.as_step(), question=""))
    desk.saving.save_as(tmp_path / "mine.toml")
    desk.settle()
    assert open_file(tmp_path / "mine.toml").plan.kind == Kind.LESSON


def test_a_pupils_card_comes_back_when_the_grid_does(start):
    desk = start().paste(*A)
    cards = desk.game.cards
    for change in {"rows": 2}, {"free": ((1, 1),)}, {"free": ()}, {"rows": 3}:
        desk.design.change("Change", **change)
    assert desk.game.cards == cards


def test_rewording_a_call_keeps_the_simulated_games_and_the_paper_game(start):
    desk = start("times-tables").print(2)
    desk.simulations.add(50)
    desk.draw(2)
    desk.design.change("Words", calls=(desk.game.calls[0] + "?", *desk.game.calls[1:]))
    assert (len(desk.shown.draws), desk.simulations.ledger.games) == (2, 50)


def next_calls(desk, path):
    desk.saving.open(path)
    desk.settle().draw(8)
    return desk.shown.draws


def test_no_file_foretells_a_call(open_desk, tmp_path):
    hall = open_desk("us-75", seed=None).print(40)
    hall.round.keep_drawing.set(True)
    hall.draw()
    hall.saving.save_as(path := tmp_path / "hall.toml")
    hall.settle().draw(8)
    seed = load(path).classroom.round.seed
    guesses = [next_calls(desk, path) for desk in (open_desk(seed=None), *[open_desk(seed=seed)] * 2)]
    assert len({hall.shown.draws, *guesses}) == 4


def test_a_released_files_seed_still_deals_the_same_cards(open_desk):
    desk = open_desk(classroom={"round": {"seed": 931, "number": 2, "draws": [7], "typed": True}})
    assert desk.shown.cards[0].cells == (1, 2, 12, 10, 14, 4, 6, 8, 16)  # as release 53d59de dealt them


def test_forget_reaches_an_unnamed_list_of_pupils_that_the_class_has_elsewhere(start):
    desk = start("two-dice").paste(*A)
    desk.saving.open_example(TWO_DICE)
    desk.classes.start("7A")
    desk.settle().paste(*A)
    desk.saving.open_example(FAIR_DIE)
    desk.classes.start("7A")
    desk.settle().results.set("guesses", (5,))
    desk.settle().classes.forget()
    assert desk.settle().register.listings == []
