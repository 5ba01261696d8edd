"""The shipped programmes."""

from pathlib import Path

from ...model.checked import GameError
from ...model.programme import Programme
from ..disk import resource
from .game_file import load_file


def lesson_files() -> list[Path]:
    return sorted(resource("lessons").glob("*.toml"))


def lessons() -> list[Programme]:
    return list(map(_programme, lesson_files()))


def example_night(name: str) -> Programme:
    return _programme(resource("examples", f"{name}.toml"))


def _programme(path: Path) -> Programme:
    programme, _ = load_file(path)
    if not isinstance(programme, Programme):
        raise GameError(f"{path}: is a game, not a programme")
    return programme
