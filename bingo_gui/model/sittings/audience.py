"""Who is looking, and so how much may be said of named pupils."""

from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from math import ceil

from ..bingo import Bingo
from ..cards.card import Card
from ..cards.names import made_up_name
from ..game import Game

_MOST_RANKED = 5


class Audience(Enum):
    LAPTOP = auto()  # or any screen, while no card is a real pupil's
    CLASS = auto()  # no pupil is named as last, or as unable to win
    CLASS_WITHOUT_NAMES = auto()

    def naming(self, game: Game) -> Game:
        """The game with the names that this audience sees."""
        return _numbered(game) if self is Audience.CLASS_WITHOUT_NAMES and isinstance(game, Bingo) else game


def ranked_in_public(players: int) -> int:
    """How many of the best a class is shown: the top half, and five at most."""
    return min(ceil(players / 2), _MOST_RANKED)


@lru_cache(maxsize=4)
def _numbered(game: Bingo) -> Bingo:
    return replace(game, cards=tuple(Card(made_up_name(n), card.numbers) for n, card in enumerate(game.cards, 1)))
