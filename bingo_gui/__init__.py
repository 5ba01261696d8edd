"""Bingo Lab's Python API: load or build a game, then solve it or play it. Importing this does not import Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .files.games.game_file import load, save
    from .model.bingo import Bingo, Prize
    from .model.cards.card import Card
    from .model.checked import GameError
    from .model.programme import Programme, Step
    from .model.race import Race, Racer
    from .studies.odds import exact, simulate

_HOMES = {
    "files.games.game_file": ("load", "save"),
    "model.bingo": ("Bingo", "Prize"),
    "model.cards.card": ("Card",),
    "model.checked": ("GameError",),
    "model.programme": ("Programme", "Step"),
    "model.race": ("Race", "Racer"),
    "studies.odds": ("exact", "simulate"),
}

__all__ = [
    "Bingo",
    "Card",
    "GameError",
    "Prize",
    "Programme",
    "Race",
    "Racer",
    "Step",
    "exact",
    "load",
    "save",
    "simulate",
]


def __getattr__(name: str) -> object:
    """A name is imported on first use, so that the two programs can prepare before numpy loads."""
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
