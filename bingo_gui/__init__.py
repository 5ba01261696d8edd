"""Bingo Lab's Python API: load or build a game, then solve it or play it. Importing this does not import Qt."""

from .files.game_file import load, save
from .model.bingo import Bingo, Prize
from .model.cards import Card
from .model.checked import GameError
from .model.programme import Programme, Step
from .model.race import Race, Racer
from .simulation.batches import simulate
from .solver.answers import exact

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
