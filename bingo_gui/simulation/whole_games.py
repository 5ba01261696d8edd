"""Games played until every prize is won, alone or as the steps of a programme."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.game import Game
from ..model.programme import Programme
from ..model.progress import as_part
from ..model.results import Simulated
from .batches import play_into
from .ledger import Ledger
from .totals import NEVER, Outcome, Totals, outcome

_AT_ONCE = 1_000_000  # rounds held in memory


class _WholeGames(Ledger):
    """Each round's last draw, and each prize's winners, batch by batch."""

    def __init__(self, game: Game) -> None:
        super().__init__(len(game.prize_names), listing=False)
        self.lengths: list[Ints] = []
        self.winners: list[Ints] = []

    def add(self, outcomes: Sequence[Outcome]) -> None:
        super().add(outcomes)
        lengths = np.array([each.played.lengths for each in outcomes], np.int64)
        winners = np.ones_like(lengths)
        for prize, each in enumerate(outcomes):
            if each.played.winners is not None:
                winners[prize] = each.played.winners.sum(axis=0)
        self.lengths.append(np.minimum(lengths.max(axis=0), NEVER))
        self.winners.append(np.where(lengths < NEVER, winners, 1))  # an unfinished prize counts once


@dataclass(frozen=True, eq=False)
class Trial:
    """What a fixed run of one game's rounds did."""

    games: int
    lengths: Floats  # the share that ended on each draw from 1; at `NEVER`, the share that did not end
    winners: Floats  # the share that had 0, 1, 2, ... winners, over all the prizes
    prizes: tuple[Totals, ...]
    prize_winners: Floats  # the mean number, for each prize

    @property
    def mean_winners(self) -> float:
        return float(self.prize_winners.sum())


def trial(game: Game, games: int) -> Trial:
    """Play so many rounds of the game. The seed is fixed, so every machine gives the same answer."""
    play_into(played := _WholeGames(game), game, games, 0, count())
    lengths, winners = np.concatenate(played.lengths), np.concatenate(played.winners, axis=1)
    shares = np.bincount(lengths)[1:] / games, np.bincount(winners.sum(axis=0)) / games
    return Trial(games, *shares, tuple(record.totals for record in played.records), winners.mean(axis=1))


def play_programme(programme: Programme, games: int, seed: int) -> Simulated:
    """Every step is played afresh, so many times. The limit on draws is for all the steps together."""
    steps = len(programme.steps)
    batch_numbers = count()
    totals = Totals()
    while rounds := min(games - totals.games, _AT_ONCE // steps):
        draws = np.zeros(rounds, np.int64)
        done = totals.games * steps
        for rules, times in Counter(programme.rules).items():
            with as_part(done, rounds * times, games * steps):
                play_into(played := _WholeGames(rules), rules, rounds * times, seed, batch_numbers)
            draws += np.concatenate(played.lengths).reshape(times, rounds).sum(axis=0)
            done += rounds * times
        totals += outcome(draws, None).totals
    return Simulated(
        name=programme.name,
        games=games,
        seed=seed,
        counts=tuple(totals.counts.tolist()),
        unfinished=games - totals.finished,
        mean=totals.mean,
        sd=totals.sd,
        ties=None,
        wins={},
    )
