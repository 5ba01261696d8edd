"""Telling a class's cards from a plan's own, and putting either into a game."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random

from ..bingo import Bingo
from ..cards.card import Card
from ..cards.filling import filled
from ..checked import GameError
from ..game import Game
from ..language import tr

_MADE_UP_NAME = re.compile(r"((Card|Random) \d+|Best( against the class)?)( \(\d+\))*|.*№.*")
_STAND_INS = 2


def is_made_up(name: str) -> bool:
    """Whether the app gave a card this name, and so it names nobody."""
    return bool(_MADE_UP_NAME.fullmatch(name))


def made_up(name: str) -> str:
    """A name that the app gives a card. A translated one has a mark, so that it is known in every language."""
    if is_made_up(name):
        return name
    return re.sub(r"\d+", r"№\g<0>", name) if re.search(r"\d", name) else f"{name} №1"


def made_up_name(number: int) -> str:
    return made_up(tr("Card {serial}", serial=str(number)))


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
