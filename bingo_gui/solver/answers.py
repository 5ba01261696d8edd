"""Hands each game to the solver that suits it."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from ..model.arrays import Floats
from ..model.game import Game
from ..model.race import Race
from ..model.results import Exact, Report
from . import dealt, picked, races
from .bingo_formula import bingo_formula
from .budget import WORK, Budget, TooBig, all_within
from .formula import Formula
from .race_formula import race_formula

_LEAST_FOR_A_PRIZE = WORK / 60
_USED_UP = "this game's prizes are too much work together; try this one in a game of its own"
Answer = TypeVar("Answer", Exact, Formula)


def exact(game: Game) -> Report[Exact]:
    """The exact distribution of each prize. A result's `method` says where that could not be had."""
    return _each_prize(game, lambda prize: with_names(solve(game.rules, prize), game))


def with_names(answer: Exact, game: Game) -> Exact:
    """An answer for a game's `rules` knows its players only by their places."""

    def named(by_place: dict[str, Any]) -> dict[str, Any]:
        return dict(zip(game.player_names, by_place.values(), strict=False))

    fractions = answer.fractions and answer.fractions | {"win": named(answer.fractions["win"])}
    return replace(answer, win=named(answer.win), share=named(answer.share), fractions=fractions)


def formulas(game: Game, terms: int) -> Report[Formula]:
    return _each_prize(game, lambda prize: formula(game, prize, terms))


def _each_prize(game: Game, answer: Callable[[int], Answer]) -> Report[Answer]:
    """The prizes share one budget, but a hard one does not starve the easy ones after it."""
    left, results = WORK, []
    for prize, name in enumerate(game.prize_names):
        budget = Budget(_USED_UP, max(left, _LEAST_FOR_A_PRIZE))
        with all_within(budget):
            results.append(replace(answer(prize), name=name))
        left = budget.work
    return Report(game.name, tuple(results))


def solve(game: Game, prize: int) -> Exact:
    if isinstance(game, Race):
        return races.solve(game)
    try:
        return picked.solve(game, prize) if game.cards else dealt.solve(game, prize)
    except TooBig as reason:
        return Exact(method="unavailable", reason=str(reason))


def curve(game: Game, prize: int) -> Exact:
    """What `solve` gives, but sooner: where who wins is slow to find, `tie` is None and the winners are left out."""
    if isinstance(game, Race) or not game.cards:
        return solve(game, prize)
    try:
        return picked.curve(game, prize)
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
