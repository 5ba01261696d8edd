"""Each place, tab and view of every example. With SHEET naming a folder, a picture of each is saved there."""

import os

import pytest

from bingo_gui import load
from bingo_gui.figures.figure import Chart
from bingo_gui.files.games.examples import EXAMPLES, NIGHTS
from bingo_gui.files.games.lessons import lessons
from tests.thorough import quickly
from tests.ui.lettering import painted_text
from tests.ui.test_layout import check_nothing_is_cut_off, every_view

SIZES = pytest.mark.parametrize("size", [(1366, 768), (960, 540)], ids=["laptop", "small"])


@pytest.fixture
def look(size, monkeypatch, request):
    seen = []

    def at_the_window(user):
        check_nothing_is_cut_off(user, size)
        with painted_text(monkeypatch) as painted:
            user.charts.grab()
        assert [text for text, _ in painted if text.endswith("…") and " " not in text[-2]] == []
        body = user.figure.body
        assert not isinstance(body, Chart) or body.series or user.workspace.answers.hidden.value, user.figure.sentence
        seen.append(user.figure.sentence)
        if folder := os.environ.get("SHEET"):
            user.window.grab().save(f"{folder}/{request.node.callspec.id}-{len(seen):02}.png")

    return at_the_window


@SIZES
@pytest.mark.parametrize("example", quickly(EXAMPLES, "us-75", "card-cycle"))
def test_explore(start, look, size, example):
    user = start(size=size).example(load(example).name)
    for _ in every_view(user):
        look(user)


@SIZES
@pytest.mark.parametrize("lesson", quickly([lesson.name for lesson in lessons()], "The horse race"))
def test_teach(start, look, size, lesson):
    user = start(size=size)
    user.click("Teach")
    look(user)
    user.click(lesson)
    for _ in user.whole.steps:
        look(user)
        user.click("Next ›")
    for page in "Game", "Edit steps":
        user.click(page)
        look(user)


@SIZES
@pytest.mark.parametrize("night", quickly(NIGHTS, "us-night"))
def test_bingo_night(start, look, size, night):
    user = start(size=size).night(load(night).name)
    for _ in every_view(user):
        look(user)
    for page in "Print", "Call":
        user.click(page)
        look(user)
