"""A game in progress, as much of it as decides what can still happen."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Ints
from .bingo import Bingo
from .cards.demands import Picks
from .cards.layouts.layout import NO_NUMBER
from .game import Game


@dataclass(frozen=True, eq=False)
class Position:
    drawn: Ints  # faces, as [caller, draw]
    picks: Ints  # numbers, as [player, numbered cell], with `NO_NUMBER` in a free cell. A race has none.
    players: Ints  # whose each row of `picks` is, since some may be absent

    @classmethod
    def of(cls, game: Game, drawn: Sequence[Sequence[int]] = ()) -> "Position":
        """For a race or picked cards, after the faces that each caller has drawn."""
        picks = [game.picks(card) for card in game.cards] if isinstance(game, Bingo) else []
        numbers = np.array([[NO_NUMBER if pick is None else pick for pick in each] for each in picks], np.int16)
        return cls(np.array(drawn or [()] * game.callers, np.int16), numbers, np.arange(game.player_count))

    @property
    def draws(self) -> int:
        return int(self.drawn.shape[1])

    @property
    def cards(self) -> list[Picks]:
        return [tuple(None if pick == NO_NUMBER else pick for pick in card) for card in self.picks.tolist()]
