"""Telling a class's cards from a plan's own, and putting either into a game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random

from ..bingo import Bingo
from ..cards.card import Card
from ..cards.filling import filled
from ..cards.names import is_made_up, made_up_name
from ..checked import GameError
from ..game import Game

_STAND_INS = 2


def same_people(cards: Iterable[Card], others: Iterable[Card]) -> bool:
    """Whether most of the shorter list is in the other. A card without a real name is known by its numbers."""
    ours, theirs = (
        {card.numbers if is_made_up(card.name) else card.name.casefold() for card in each} for each in (cards, others)
    )
    return 2 * len(ours & theirs) > min(len(ours), len(theirs))


@lru_cache(maxsize=64)
def with_cards(game: Game, cards: tuple[Card, ...], players: int) -> Game | None:
    """The game with these picked cards or, with none, so many dealt ones. None if that is no valid game."""
    with suppress(GameError):
        if isinstance(game, Bingo):
            return replace(game, cards=cards, players=len(cards) or players)
    return None


def without_class(game: Bingo, own: tuple[Card, ...], players: int) -> Game:
    """The game with the plan's `own` cards if they fit, or else dealt ones. One that cannot deal gets stand-ins."""
    if found := with_cards(game, own, players) or with_cards(game, (), players):
        return found
    stand_ins = tuple(Card(made_up_name(n), filled(game.form, {}, Random(n))) for n in range(1, _STAND_INS + 1))
    return replace(game, cards=stand_ins, players=_STAND_INS)
