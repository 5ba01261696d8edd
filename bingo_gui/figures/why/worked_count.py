"""Chooses the steps that suit a game."""

from collections.abc import Iterator
from dataclasses import replace

from ...model.game import Game
from ...model.race import Race
from ...model.words import shortened
from ...solver.budget import TooBig
from .crowds import dealt_crowd, one_strip
from .dealt_card import DealtCard
from .picked_card import picked_steps
from .race import WorkedRace
from .steps import Gallery, Step


def worked_count(rules: Game, names: tuple[str, ...], prize: int, card: int) -> tuple[Step, ...]:
    """As far as the solver can go. It takes a game's `rules`, so that it shares the work of the main answer."""
    steps: list[Step] = []
    try:
        for step in _steps(rules, tuple(shortened(name, 20) for name in names), prize, card):
            steps.append(step)
    except TooBig as reason:
        idea = "Game length can still measure this game, by playing it many times."
        finding = f"The count stops here: {reason}."
        steps.append(Step(title="Too much to count", idea=idea, picture=Gallery(()), working="", finding=finding))
    return tuple(steps)


def _steps(game: Game, names: tuple[str, ...], prize: int, card: int) -> Iterator[Step]:
    if isinstance(game, Race):
        yield from WorkedRace(game, names).steps()
    elif game.cards:
        yield from picked_steps(game, prize, game.cards[card], names[card])
    else:
        yield from DealtCard(replace(game, layout="ticket") if game.holds_strips else game, prize).steps()
        if game.holds_strips:
            yield one_strip(game, prize)
        if game.players > 1:
            yield dealt_crowd(game, prize)
