"""Chooses the steps that suit a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ...model.bingo import Bingo
from ...model.classroom import Classroom
from ...model.game import Game
from ...model.language import tr
from ...model.limits import TooBig
from ...model.race import Race
from ...model.words import shortened
from .crowds import dealt_crowd, later_winners, one_strip, rows_against_columns
from .dealt_card import DealtCard
from .picked_card import picked_steps
from .race import WorkedRace
from .steps import Gallery, WorkedStep


def worked_count(game: Game, prize: int, card: int) -> tuple[WorkedStep, ...]:
    """The steps that explain a prize's curve, in the game's own words, as far as the solver can go."""
    steps: list[WorkedStep] = []
    try:
        for step in _STEPS[type(game)](game, prize, card):
            steps.append(step)
    except TooBig as reason:
        idea = tr("Game length can still measure this game, by playing it many times.")
        finding = tr("The count stops here: {reason}.", reason=reason)
        steps.append(
            WorkedStep(title=tr("Too much to count"), idea=idea, picture=Gallery(()), working="", finding=finding)
        )
    return tuple(steps)


def _race_steps(race: Race, prize: int, card: int) -> Iterator[WorkedStep]:
    return WorkedRace(race).steps()


def _bingo_steps(game: Bingo, prize: int, card: int) -> Iterator[WorkedStep]:
    if game.cards:
        yield from picked_steps(game, prize, game.cards[card], shortened(game.cards[card].name, 20))
        return
    one_card = replace(game, layout="ticket", classroom=Classroom()) if game.holds_strips else game
    yield from DealtCard(one_card, prize).steps()
    if game.holds_strips:
        yield one_strip(game, prize)
    if game.winners_needed(prize) > 1:
        yield later_winners(game, prize)
    elif game.players > 1:
        yield dealt_crowd(game, prize)
        chosen = game.prizes[prize]
        is_square = game.rows == game.columns > 2 and all(spot[::-1] in game.free for spot in game.free)
        is_one_line = {"rows", "columns"} <= set(chosen.patterns) and chosen.need == 1 and game.goals[prize].is_plain
        if is_one_line and is_square and game.card_layout.has_full_bands and game.callers == 1:
            yield rows_against_columns(game, prize)


_STEPS: dict[type[Game], Callable[[Any, int, int], Iterator[WorkedStep]]] = {Bingo: _bingo_steps, Race: _race_steps}
