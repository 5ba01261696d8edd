"""Lesson files in the first release's form, byte for byte as it shipped them."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from bingo_gui import Racer, load
from bingo_gui.model.sittings.plan import Kind, Plan

RENAMED = {"players": "what if"}
RELEASED = Path(__file__).parent / "released"


def changed(step, change):
    if isinstance(change.get("players"), list):
        change = {"players": tuple(Racer(**racer) for racer in change["players"])}
    return replace(load(step["example"]), **change).rules


@pytest.mark.parametrize("name", ["2-crowd.toml", "5-coin-pattern.toml"])
def test_a_released_lesson_opens_whole(name):
    written = tomllib.loads((RELEASED / name).read_text(encoding="utf-8"))
    lesson = load(RELEASED / name)
    assert (lesson.name, Plan.of(lesson).kind) == (written["title"], Kind.LESSON)
    for step, old in zip(lesson.steps, written["steps"], strict=True):
        assert (step.question, step.answer) == (old["question"], old["answer"])
        tab = old.get("tab", "").lower()
        assert (step.tab, step.view) == (
            ("why", "formulas") if tab == "formula" else (RENAMED.get(tab, tab), old.get("view", ""))
        )
        assert (step.hide, step.games) == (old.get("hide", False), old.get("games", 0))
        assert step.game.rules == changed(old, old.get("change", {}))
        assert [pin.game.rules for pin in step.pins] == [changed(old, pin) for pin in old.get("pin", [])]
