"""The shipped programmes."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from ...model.cards.card import Card
from ...model.language import language
from ...model.programme import Document, Programme
from ..resources import resource
from .examples import EXAMPLES, NIGHTS, example_game, shipped_table
from .game_table import read_toml
from .programme_table import programme_from_table


def lesson_files() -> list[Path]:
    return sorted(resource("lessons").glob("*.toml"))


def lessons() -> list[Programme]:
    return list(map(_programme, lesson_files()))


def example_night(name: str) -> Programme:
    return _programme(resource("examples", f"{name}.toml"))


def _programme(path: Path) -> Programme:
    return programme_from_table(shipped_table(path), path.stem)


@cache
def shipped_cards() -> frozenset[Card]:
    """Every picked card of an example or a lesson. They are read from the tables, since building each game is slow."""
    paths = [*lesson_files(), *(resource("examples", f"{name}.toml") for name in EXAMPLES)]
    tables = [read_toml(path.read_text(encoding="utf-8")) for path in paths]
    tables += map(shipped_table, paths) if language().catalogue else ()
    games = [game for table in tables for game in (table, *(step["game"] for step in table.get("steps", ())))]
    return frozenset(Card(**card) for game in games for card in game.get("cards", ()))


def in_our_language(document: Document) -> Document | None:
    """The example, lesson or night that has these rules, in the user's language."""
    if isinstance(document, Programme):
        shipped: Iterable[Document] = chain(map(example_night, NIGHTS), map(_programme, lesson_files()))
    else:
        shipped = map(example_game, EXAMPLES)
    return next((each for each in shipped if each.rules == document.rules), None)
