"""The shipped lessons."""

from pathlib import Path

from ..model.checked import GameError
from ..model.programme import Programme
from .disk import resource
from .game_file import load_file


def lesson_files() -> list[Path]:
    return sorted(resource("lessons").glob("*.toml"))


def lessons() -> list[Programme]:
    return list(map(_lesson, lesson_files()))


def _lesson(path: Path) -> Programme:
    lesson, _ = load_file(path)
    if not isinstance(lesson, Programme):
        raise GameError(f"{path}: is a game, not a lesson")
    return lesson
