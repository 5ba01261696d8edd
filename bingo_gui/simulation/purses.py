"""A few players followed through many games, to see what each is paid. The amounts are applied afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.bingo import Bingo
from ..model.limits import MAX_DRAWS
from ..model.progress import as_part
from .batches import play_into
from .ledger import Ledger
from .totals import Outcome

FOLLOWED = 8


@dataclass(frozen=True, eq=False)
class Purses:
    """Each array is [prize, followed player, game]."""

    lengths: Ints
    winners: Ints
    has_won: Flags

    def are_paid(self, game: Bingo) -> Flags:
        limits = np.array([prize.within or MAX_DRAWS for prize in game.prizes])
        return np.asarray(self.lengths <= limits[:, None, None])

    def gains(self, game: Bingo) -> Floats:
        """Winnings less the price, as [followed player, game]."""
        values = np.array([prize.value or 0 for prize in game.prizes])[:, None, None]
        winnings = values * (self.has_won & self.are_paid(game)) / np.maximum(self.winners, 1)
        return np.asarray(winnings.sum(axis=0) - (game.price or 0))


class _Following(Ledger):
    def __init__(self, prizes: int, players: list[int]) -> None:
        super().__init__(prizes, listing=False)
        self._players = players
        self.batches: list[Ints] = []  # each is [prize, field of `Purses`, player, game]

    def add(self, outcomes: Sequence[Outcome]) -> None:
        super().add(outcomes)
        self.batches.append(np.array([self._fields(each) for each in outcomes]))

    def _fields(self, result: Outcome) -> Ints:
        lengths, won = result.played.lengths, result.played.winners
        won = np.ones((1, len(lengths)), bool) if won is None else won
        return np.array(np.broadcast_arrays(lengths, won.sum(axis=0), won[self._players]), np.int32)


def follow_players(game: Bingo, card: int, games: int, seed: int) -> Purses:
    """In a dealt crowd they share their games. Otherwise each holds this card, in games of their own."""
    players = list(range(FOLLOWED)) if game.deals and game.players >= FOLLOWED else [card]
    tables, rounds = [], FOLLOWED // len(players)
    for table in range(rounds):
        with as_part(table, 1, rounds):
            play_into(played := _Following(len(game.prizes), players), game, games, seed, count(table << 24))
        tables.append(np.concatenate(played.batches, axis=3))
    lengths, winners, has_won = np.concatenate(tables, axis=2).swapaxes(0, 1)
    return Purses(lengths, winners, has_won > 0)
