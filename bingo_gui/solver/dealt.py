"""Exact answers for cards that are dealt afresh in every round."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.patterns import Goal
from ..model.progress import checkpoint
from ..model.results import Exact
from .budget import TooBig
from .clocks import Clock, clock_of
from .crowd import Crowd, crowd_by_band, crowd_by_count, crowd_by_draw
from .lengths import Lengths
from .winning_sets import ticks_at_win, ways_to_have_won

_MAX_FRACTION_PLAYERS = 10
_APPROXIMATE = "{}, so the cards are treated as if any number could stand anywhere; real games can only be longer"


@dataclass(frozen=True)
class Table:
    """A way to seat any number of players at one prize."""

    crowd: Crowd
    clock: Clock
    approximate: str | None = None

    def lengths(self, counts: Sequence[int]) -> list[Lengths]:
        endings = []
        for done, players in enumerate(counts):
            checkpoint(done / len(counts))
            endings.append(self.crowd.ending(players))
        return self.clock.lengths(endings)


@lru_cache(maxsize=64)
def one_card(goal: Goal, clock: Clock) -> Lengths:
    return clock.lengths([crowd_by_count(goal, clock.numbers).ending(1)])[0]


def independent_table(game: Bingo, prize: int) -> Table:
    alone = one_card(game.goals[prize], clock_of(game))
    return Table(crowd_by_draw(alone), Clock(len(alone.pmf)))


def table_for(game: Bingo, prize: int, *, many: bool) -> Table:
    goal, clock = game.goals[prize], clock_of(game)
    by_count = crowd_by_count(goal, clock.numbers)
    if many and game.caller == "separate":
        return independent_table(game, prize)
    if not many or len(game.bands) <= 1:
        return Table(by_count, clock)
    if game.layout == "ticket":
        return Table(by_count, clock, _APPROXIMATE.format("tickets that share a caller depend on each other"))
    band_of = tuple(cell % game.columns for cell in game.numbered_cells)
    try:
        return Table(crowd_by_band(goal, band_of, tuple(map(len, game.bands))), clock)
    except TooBig:
        return Table(by_count, clock, _APPROXIMATE.format("these column bands are too big to work through"))


def solve(game: Bingo, prize: int) -> Exact:
    table = table_for(game, prize, many=game.players > 1)
    tie, winners = table.crowd.tie_and_winners(game.players)
    return table.lengths([game.players])[0].answer(
        method="approximate" if table.approximate else "exact",
        reason=table.approximate,
        tie=tie,
        expected_winners=winners,
        ticks_pmf=ticks_at_win(game.goals[prize]),
        fractions=_fractions(game, prize),
    )


def sharing(game: Bingo, prize: int) -> Floats:
    return table_for(game, prize, many=game.players > 1).crowd.sharing(game.players)


def ticks_after(game: Bingo, draws: int) -> Floats:
    """The chance that a card has k ticks after n draws, as [n, k], both from 0."""
    numbers, cells = len(game.pool), len(game.numbered_cells)
    ticks, by_count = np.arange(cells + 1), np.eye(numbers + 1, cells + 1) * (np.arange(numbers + 1) == 0)[:, None]
    for seen in range(numbers):
        hit = np.minimum((cells - ticks) / (numbers - seen), 1)
        by_count[seen + 1] = by_count[seen] * (1 - hit) + np.roll(by_count[seen] * hit, 1)
    return np.asarray(clock_of(game).seen(draws) @ by_count)


def _fractions(game: Bingo, prize: int) -> dict[str, object] | None:
    players = game.players
    independent_given_count = game.layout == "any" if game.caller == "shared" else not game.repeats
    if players > 1 and not (independent_given_count and players <= _MAX_FRACTION_PLAYERS):
        return None
    won, cards = ways_to_have_won(game.goals[prize], len(game.pool))
    waiting = [cards - ways for ways in won]
    mean = sum(wait * ways**players for wait, ways in zip(clock_of(game).waits(), waiting, strict=False))
    alone = sum(players * (before - after) * after ** (players - 1) for before, after in pairwise(waiting))
    return {"mean": str(Fraction(mean, cards**players)), "tie": str(1 - Fraction(alone, cards**players)), "win": {}}
