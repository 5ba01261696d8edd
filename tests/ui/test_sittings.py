"""Classes and nights, by mouse."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication

from bingo_gui import Programme, Step, load, save
from bingo_gui.files.games.lessons import lessons
from bingo_gui.model.classroom import Classroom
from bingo_gui.model.sittings.plan import Kind
from bingo_gui.ui.paper.card_sheets import stamp
from bingo_gui.ui.shell import launch
from bingo_gui.ui.stage.stage import Stage
from tests.strategies import dealt_games, free_games, picked_games, races
from tests.ui.paper import STAMP, ask_for, save_pdf, short_night
from tests.ui.user import wait


def name_class(user, command, name):
    user.settle().menu("Class", command)
    user.type(f"{name}\n")
    user.settle()


def test_two_classes_are_set_side_by_side_and_pooled(start, tmp_path):
    user = start(folder=tmp_path)
    user.workspace.results.set("lengths", (5, 9, 30))
    name_class(user, "Name this class…", "7A")
    name_class(user, "New class…", "7B")
    assert user.room.lengths == ()
    user.workspace.results.set("lengths", (6, 7))
    user.settle().click("Beside 7A")
    bars = {series.name: series.y.sum() / series.brick for series in user.figure.chart.series if series.brick}
    assert bars == {"7B: 2 games": pytest.approx(2), "7A: 3 games": pytest.approx(3)}
    user.click("Together")
    assert user.figure.sentence.startswith("4 of our 5")
    assert user.room.lengths == ((6, 7),)


def test_forget_asks_first_and_enter_alone_forgets_nothing(start, tmp_path):
    def is_kept():
        return any(b"Amira" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    user = start(folder=tmp_path)
    QApplication.clipboard().setText("Amira,1,2,3,4,5,6,7,8,9\nBo,11,12,13,14,15,16,17,18,19")
    user.press("Ctrl+V")
    if user.settle().dialog:
        user.press("Return")
    wait(is_kept)
    user.menu("Class", "Forget this class…")
    user.press("Return")
    user.press("Space") if user.dialog else None
    assert user.settle().game.player_names == ("Amira", "Bo")
    user.menu("Class", "Forget this class…")
    user.click("Forget")
    user.settle().press("Ctrl+Z")
    assert (user.settle().game.player_names, is_kept()) == ((), False)


def test_cards_given_to_a_lesson_lose_their_pupils_names(user, tmp_path):
    user.menu("Class", "Add this as a step")
    QApplication.clipboard().setText("Amira,1,2,3,4,5,6,7,8,9\nBo,11,12,13,14,15,16,17,18,19")
    user.menu("Edit", "Paste class list")
    if user.settle().dialog:
        user.press("Return")
    user.settle().click("Give these cards to the lesson")
    user.press("Return")
    user.click("Save…")
    user.name_file(tmp_path / "lesson.toml")
    assert load(tmp_path / "lesson.toml").games[0].player_names == ("Card 1", "Card 2")
    assert "Amira" not in (tmp_path / "lesson.toml").read_text()


def test_a_night_run_again_has_new_books_with_another_code_and_keeps_the_old(start, tmp_path):
    def stamp_on_paper(name):
        ask_for(user)
        (found,) = set(re.findall(STAMP, " ".join(save_pdf(user, tmp_path / name).pages[0].extract_text().split())))
        return found.strip()

    user = start(folder=tmp_path / "settings")
    user.workspace.saving.open_example(short_night())
    user.fill(user.window.programmes["plan"].players.box, 2)
    first = stamp_on_paper("first.pdf")
    assert first == stamp(date.today(), user.room.code) != stamp(date.today())
    user.draw(3)
    held, books = user.state.sitting.id, user.room.printed
    user.click("Run this night again")
    assert (user.settle().shown.draws, len(user.room.printed)) == ((), len(books))
    assert (stamp_on_paper("second.pdf") != first, user.room.printed != books) == (True, True)
    user.workspace.saving.open_sitting(held)
    assert (len(user.settle().shown.draws), user.room.printed) == (3, books)


def test_kept_work_that_cannot_be_shown_is_set_aside_and_the_app_opens(start, worker, tmp_path, monkeypatch):
    user = start("penney", folder=tmp_path)
    user.press("K")
    user.settle().close()
    build = Stage.__init__

    def without_races(stage, workspace, *more):
        assert workspace.design.game.has_cards
        build(stage, workspace, *more)

    monkeypatch.setattr(Stage, "__init__", without_races)
    window = launch.first_window(None, 1, worker, tmp_path)
    name, warning = window.workspace.design.game.name, window.warning.text.text()
    window.shut_down()
    window.deleteLater()
    assert (name, "set-aside" in warning, any((tmp_path / "set-aside").iterdir())) == ("Icosahedron Bingo", True, True)


@st.composite
def worded_games(draw):
    """With any of the wording and the class's data that a file may hold."""
    game = draw(dealt_games() | picked_games() | free_games() | races())
    room = Classroom(seconds_per_draw=draw(st.sampled_from([0, 8])), lengths=draw(st.sampled_from([(), ((3, 4),)])))
    keys = draw(st.sets(st.sampled_from(["labels", "calls"]))) if game.has_cards else ()
    words = {key: [f"{key} {face}" for face in range(len(game.draws_with))] for key in keys}
    return replace(game, name=draw(st.sampled_from(["", "<b>&", "Zoë 🎲"])), classroom=room, **words)


programmes = st.builds(
    Programme,
    kind=st.sampled_from([Kind.LESSON.value, Kind.NIGHT.value]),
    steps=st.lists(st.builds(Step, game=worded_games()), min_size=1, max_size=2),
)


def test_any_valid_file_opens_plays_and_is_presented(start, tmp_path):
    user = start(folder=tmp_path / "settings")

    @settings(max_examples=12, suppress_health_check=list(HealthCheck))
    @given(worded_games() | programmes)
    def opens(document):
        save(document, path := tmp_path / "any.toml")
        user.workspace.saving.open(path)
        first = document.games[0] if isinstance(document, Programme) else load(path)
        assert user.settle().game.rules == first.rules
        user.workspace.round.draw()
        for _ in range(2):
            user.settle().press("F5")
            user.window.grab()
        assert (len(user.settle().shown.draws), user.window.warning.text.text()) == (1, "")

    opens()


@pytest.mark.parametrize(
    ("answer", "names"), [("Yes: they belong to 7A", ("Amira", "Bo")), ("No: 7A starts afresh", None)]
)
def test_choosing_a_known_class_asks_whose_the_unnamed_cards_are(start, tmp_path, answer, names):
    user = start(folder=tmp_path)
    user.workspace.results.set("guesses", (5,))
    name_class(user, "Name this class…", "7A")
    user.workspace.saving.open_example(lessons()[2])
    user.settle().workspace.picking.take_list(
        "Amira 7 7 7 6 6 8 8 5 9\nBo 2 3 4 5 6 7 8 9 10", lambda found: found.use()
    )
    stock = lessons()[2].games[0].player_names
    user.settle().menu("Class or night in hand", "7A")
    user.click(answer)
    assert (user.settle().state.sitting.name, user.game.player_names) == ("7A", names or stock)


def test_a_new_class_begins_at_the_first_step(user):
    user.workspace.saving.open_example(lessons()[2])
    user.workspace.programme.go_to(6)
    name_class(user, "New class…", "7B")
    assert user.state.place == 0


def test_a_step_that_asks_for_a_card_offers_it_after_real_rolls(user):
    user.workspace.saving.open_example(lessons()[2])
    user.workspace.programme.go_to(1)
    user.present()
    user.type("7\n")
    user.settle().workspace.programme.go_to(4)
    user.settle().click("Add a card")
    assert len(user.settle().game.cards) == 4


def test_a_nights_date_outlives_a_restart_before_anything_is_printed(start, tmp_path):
    user, day = start(folder=tmp_path).night("US night"), date.today() + timedelta(days=30)
    user.workspace.classes.set_date(day)
    user.close()
    assert start(folder=tmp_path).state.sitting.date == day
