"""Why two designs can have the very same odds."""

from dataclasses import fields

from ..bingo import Bingo
from ..game import Game
from ..goal import Goal
from ..language import tr
from ..words import shortened


def won_alike(game: Game, other: Game) -> bool:
    """Whether the two differ only by patterns that can never be completed first."""
    if not (isinstance(game, Bingo) and isinstance(other, Bingo)) or len(game.prizes) != len(other.prizes):
        return False
    if _but_for_prizes(game) != _but_for_prizes(other):
        return False
    if [prize.winners for prize in game.prizes] != [prize.winners for prize in other.prizes]:
        return False
    return all(_least(ours) == _least(theirs) for ours, theirs in zip(game.goals, other.goals, strict=True))


def why_the_same(before: Game, after: Game, prize: int) -> str:
    """A sentence for an edit that has left the chosen prize's exact figures as they were."""
    if not (isinstance(before, Bingo) and isinstance(after, Bingo)):
        return tr("The curve is the same: these patterns are just as likely as the last.")
    if len(after.prizes) > len(before.prizes):
        return tr(
            "{prize} is won just as that prize is, so it has the same curve.",
            prize=shortened(after.prize_names[prize], 24),
        )
    if before.prizes[prize].winners != after.prizes[prize].winners:
        return tr("The curve is the same: the prize already ends only when every player has won.")
    if won_alike(before, after):
        return tr("The curve is the same: that pattern is never complete before one of the others.")
    if before.layout != after.layout:
        return tr("The curve is the same: the layout matters only when several cards hear one caller.")
    if before.weights != after.weights and after.draws_with.even and after.draws_with.put_back:
        return tr("The curve is the same: a spinner with equal parts is a fair die.")
    if before.deals != after.deals or before.rules.cards != after.rules.cards:
        return tr("The curve is the same: these cards are just as quick as the last.")
    return tr("The curve is the same: this design has just as many ways to win, of the same sizes.")


def _but_for_prizes(game: Bingo) -> list[object]:
    return [getattr(game.rules, each.name) for each in fields(game) if each.name != "prizes"]


def _least(goal: Goal) -> object:
    """The goal without the patterns that contain another. Where several are needed, each one counts."""
    patterns = set(map(frozenset, goal.patterns))
    if goal.need > 1 or not goal.is_plain:
        return goal
    return {each for each in patterns if not any(other < each for other in patterns)}
