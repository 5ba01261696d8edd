"""The shipped lessons."""

from dataclasses import replace
from typing import Any

import msgspec

from ..model.game import Game
from .disk import resource
from .game_file import load


class LessonStep(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A question, and how the window is set up for it."""

    question: str
    answer: str
    example: str
    change: dict[str, Any] = {}  # keys of a game file, in place of the example's
    keep_edits: bool = False  # if the class has changed this example, go on with their version
    pin: list[dict[str, Any]] = []  # for each pinned curve, its changes to the example
    tab: str = "Game length"
    view: str = ""
    hide: bool = False
    games: int = 0  # at least this many are simulated

    def game(self, change: dict[str, Any]) -> Game:
        return replace(load(self.example), **change, description="")


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    steps: list[LessonStep]


def lessons() -> list[Lesson]:
    return [msgspec.toml.decode(path.read_bytes(), type=Lesson) for path in sorted(resource("lessons").glob("*.toml"))]
