"""The shipped programmes."""

from functools import cache
from pathlib import Path

from ...model.cards.card import Card
from ...model.checked import GameError
from ...model.programme import Programme
from ..disk import resource
from .examples import EXAMPLES, example_table
from .game_file import load_file
from .game_table import read_toml


def lesson_files() -> list[Path]:
    return sorted(resource("lessons").glob("*.toml"))


def lessons() -> list[Programme]:
    return list(map(_programme, lesson_files()))


def example_night(name: str) -> Programme:
    return _programme(resource("examples", f"{name}.toml"))


def _programme(path: Path) -> Programme:
    programme = load_file(path).document
    if not isinstance(programme, Programme):
        raise GameError(f"{path}: is a game, not a programme")
    return programme


@cache
def shipped_cards() -> frozenset[Card]:
    """Every picked card of an example or a lesson. They are read from the tables, since building each game is slow."""
    steps = (step for path in lesson_files() for step in read_toml(path.read_text(encoding="utf-8"))["steps"])
    games = [*map(example_table, EXAMPLES), *(step["game"] for step in steps)]
    return frozenset(Card(**card) for game in games for card in game.get("cards", ()))
