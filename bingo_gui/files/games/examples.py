"""The shipped games and nights."""

from typing import Any

from ...model.game import Game
from ..disk import resource
from .game_table import from_table, read_toml

EXAMPLES = (
    *("icosahedron", "two-dice", "product-dice", "difference-dice", "loaded-spinner", "horse-race"),
    *("class-of-30", "card-cycle", "times-tables", "loteria-names", "party", "fair-stall"),
    *("friday-night", "us-75", "uk-90", "tambola", "tombola", "eighty-ball", "speed-30", "loteria", "bingo-paradox"),
    *("abel-and-kain", "penney", "double-six"),
)
NIGHTS = "uk-night", "us-night"


def example_table(name: str) -> dict[str, Any]:
    return read_toml(resource("examples", f"{name}.toml").read_text(encoding="utf-8"))


def example_game(name: str) -> Game:
    return from_table(example_table(name), name)
