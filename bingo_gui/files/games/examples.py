"""The shipped games and nights."""

from pathlib import Path
from typing import Any, cast

from ...model.cards.names import is_made_up, made_up
from ...model.game import Game
from ...model.language import shipped_text
from ..resources import resource
from .game_table import from_table, read_toml

EXAMPLES = (
    *("icosahedron", "two-dice", "product-dice", "difference-dice", "loaded-spinner", "horse-race"),
    *("class-of-30", "card-cycle", "times-tables", "loteria-names", "party", "fair-stall"),
    *("friday-night", "us-75", "uk-90", "tambola", "tombola", "eighty-ball", "speed-30", "loteria", "bingo-paradox"),
    *("abel-and-kain", "penney", "double-six"),
)
NIGHTS = "uk-night", "us-night"
WORDED_KEYS = "name", "description", "question", "answer", "on_paper", "ages", "aim", "materials", "labels", "outcomes"


def example_table(name: str) -> dict[str, Any]:
    return shipped_table(resource("examples", f"{name}.toml"))


def shipped_table(path: Path) -> dict[str, Any]:
    """In the user's language. No other file's words are ever translated."""
    return cast(dict[str, Any], _translated(read_toml(path.read_text(encoding="utf-8"))))


def _translated(value: object, key: str = "") -> object:
    if isinstance(value, dict):
        return {name: _translated(item, name) for name, item in value.items()}
    if isinstance(value, list):
        items = [_translated(item, key) for item in value]
        return value if key == "labels" and len(set(items)) < len(items) else items  # two words may have become one
    if not (isinstance(value, str) and value and key in WORDED_KEYS):
        return value
    text = shipped_text(value)
    return made_up(text) if key == "name" and is_made_up(value) else text


def example_game(name: str) -> Game:
    return from_table(example_table(name), name)
