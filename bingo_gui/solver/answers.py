"""Hands each game to the solver that suits it."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.game import Game
from ..model.language import tr
from ..model.limits import TooBig
from ..model.position import Position
from ..model.race import Race
from ..model.results import Exact, Report
from . import dealt, picked, races
from .bingo_formula import bingo_formula
from .budget import WORK, Budget, all_within
from .formula import Formula
from .race_formula import race_formula

_LEAST_FOR_A_PRIZE = WORK / 60
_USED_UP = tr("this game's prizes are too much work together; try this one in a game of its own")
Answer = TypeVar("Answer", Exact, Formula)


class _Solver(NamedTuple):
    solve: Callable[[Any, int], Exact]
    solve_from: Callable[[Any, int, Position], Exact]
    curve: Callable[[Any, int], Exact]
    sharing: Callable[[Any, int], Floats]
    formula: Callable[[Any, int, int], Formula]


_SOLVERS: dict[tuple[type[Game], bool], _Solver] = {  # by the kind of game, and whether it deals
    (Bingo, True): _Solver(dealt.solve, picked.solve_from, dealt.curve, dealt.sharing, bingo_formula),
    (Bingo, False): _Solver(picked.solve, picked.solve_from, picked.curve, picked.sharing, bingo_formula),
    (Race, False): _Solver(races.solve, races.solve_from, races.solve, races.sharing, race_formula),
}


def with_names(answer: Exact, game: Game) -> Exact:
    """The answer with the game's names for its players, whom `rules` know only by their places."""

    def named(by_place: dict[str, Any]) -> dict[str, Any]:
        return dict(zip(game.player_names, by_place.values(), strict=False))

    fractions = answer.fractions and answer.fractions | {"win": named(answer.fractions["win"])}
    return replace(answer, win=named(answer.win), share=named(answer.share), fractions=fractions)


def with_money(answer: Exact, game: Game, prize: int) -> Exact:
    """The answer with the chance that the prize is paid, and what it pays on average. `rules` know of neither."""
    if not isinstance(game, Bingo):
        return answer
    value, within = game.prizes[prize].value or 0, game.prizes[prize].within
    if within and answer.method == "unavailable":
        return answer
    paid = answer.distribution.by(within) if within else 1.0
    return replace(answer, paid=paid, payout=value * paid)


def formulas(game: Game, terms: int) -> Report[Formula]:
    return each_prize(game, lambda prize: formula(game, prize, terms))


def each_prize(game: Game, answer: Callable[[int], Answer]) -> Report[Answer]:
    """An answer for each prize. They share one budget, but a hard one does not starve the easy ones after it."""
    left, results = WORK, []
    for prize, name in enumerate(game.prize_names):
        budget = Budget(_USED_UP, max(left, _LEAST_FOR_A_PRIZE))
        with all_within(budget):
            results.append(replace(answer(prize), name=name))
        left = budget.work
    return Report(game.name, tuple(results))


def solve(game: Game, prize: int) -> Exact:
    """The length of a game for one prize, and who wins it."""
    return _within_reach(_solver(game).solve, game, prize)


def solve_from(game: Game, prize: int, position: Position) -> Exact:
    """As `solve`, but in mid-game, while the prize is still open."""
    return _within_reach(lambda game, prize: _solver(game).solve_from(game, prize, position), game, prize)


def curve(game: Game, prize: int) -> Exact:
    """What `solve` gives, but sooner: where who wins is slow to find, `tie` is None and the winners are left out."""
    return _within_reach(_solver(game).curve, game, prize)


def sharing(game: Game, prize: int) -> Floats:
    """The chance that 1, 2, ... players share the prize; the last is for that many or more."""
    return _solver(game).sharing(game, prize)


def formula(game: Game, prize: int, terms: int) -> Formula:
    sys.set_int_max_str_digits(0)  # terms outgrow the 4,300 digits that Python will print by default
    return replace(_solver(game).formula(game, prize, terms), name=game.prize_names[prize])


def _solver(game: Game) -> _Solver:
    return _SOLVERS[game.family, game.deals]


def _within_reach(answer: Callable[[Game, int], Exact], game: Game, prize: int) -> Exact:
    try:
        return answer(game, prize)
    except TooBig as reason:
        return Exact(method="unavailable", reason=str(reason))
