"""Hands each game to the solver that suits it."""

import sys
from dataclasses import replace

from ..model.arrays import Floats
from ..model.game import Game
from ..model.race import Race
from ..model.results import Exact, Report
from . import dealt, picked, races
from .bingo_formula import bingo_formula
from .budget import TooBig
from .formula import Formula
from .race_formula import race_formula


def exact(game: Game) -> Report[Exact]:
    """The exact distribution of each prize. A result's `method` says where that could not be had."""
    results = (replace(solve(game.rules, prize), name=name) for prize, name in enumerate(game.prize_names))
    return Report(game.name, tuple(results))


def solve(game: Game, prize: int) -> Exact:
    if isinstance(game, Race):
        return races.solve(game)
    try:
        return picked.solve(game, prize) if game.cards else dealt.solve(game, prize)
    except TooBig as reason:
        return Exact(method="unavailable", reason=str(reason))


def sharing(game: Game, prize: int) -> Floats:
    """The chance that 1, 2, ... players share the prize; the last is for that many or more."""
    if isinstance(game, Race):
        return races.sharing(game)
    return picked.sharing(game, prize) if game.cards else dealt.sharing(game, prize)


def formula(game: Game, prize: int, terms: int) -> Formula:
    sys.set_int_max_str_digits(0)  # terms outgrow the 4,300 digits that Python will print by default
    found = race_formula(game, terms) if isinstance(game, Race) else bingo_formula(game, prize, terms)
    return replace(found, name=game.prize_names[prize])
