"""Counts over any number of rounds. They add up, so one round and a million are kept in the same way."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.limits import MAX_DRAWS, MAX_SHARING, MAX_TICK_DRAWS
from ..model.patterns import NAMED, Pattern
from ..model.results import Distribution

PATTERN_KINDS = (*NAMED, "drawn")
LAST_DRAW = np.uint32(MAX_DRAWS)  # typed, so that it can be compared with arrays of any width
NEVER = MAX_DRAWS + 1  # the draw of what does not happen within the limit


def _nothing() -> Ints:
    return np.zeros(0, np.int64)


@dataclass(frozen=True, eq=False)
class Totals:
    """Counts and sums over the rounds of one prize. An array is only as long as it has needed to be."""

    games: int = 0
    counts: Ints = field(default_factory=_nothing)  # index 0 is draw 1
    sharing: Ints = field(default_factory=_nothing)  # index 0 is just as many winners as the prize needs
    wins: Ints = field(default_factory=_nothing)  # rounds won alone, for each named player
    shares: Floats = field(default_factory=lambda: np.zeros(0))  # and the sum of 1 / winners over its wins
    by_winner: Ints = field(default_factory=_nothing)  # races: [player, draw], with ties last
    tallied: int = 0  # how many rounds the tallies below cover
    patterns: Ints = field(default_factory=_nothing)  # rounds in which a winner had each pattern
    kinds: Ints = field(default_factory=_nothing)  # and each of `PATTERN_KINDS`
    last_ticks: Ints = field(default_factory=_nothing)  # and in which a winner ended on each numbered cell
    ticks_at_win: Ints = field(default_factory=_nothing)  # of a card playing alone; index 0 is one tick
    tick_draws: Ints = field(default_factory=_nothing)  # [k, n]: rounds in which its tick k + 1 came on draw n + 1

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*(_padded_sum(getattr(self, f.name), getattr(other, f.name)) for f in fields(self)))  # type: ignore[arg-type]

    @property
    def finished(self) -> int:
        return int(self.counts.sum())

    @property
    def ties(self) -> int:
        return int(self.sharing[1:].sum())

    @property
    def draws(self) -> int:
        """How many draws the finished rounds took in all."""
        return int(self.counts @ np.arange(1, len(self.counts) + 1))

    @property
    def mean(self) -> float | None:
        return self.draws / self.finished if self.finished else None

    @property
    def sd(self) -> float | None:
        if (mean := self.mean) is None:
            return None
        return float(np.sqrt(self.counts @ (np.arange(1, len(self.counts) + 1) - mean) ** 2 / self.finished))

    @cached_property
    def distribution(self) -> Distribution:
        games = max(self.games, 1)
        return Distribution(self.counts / games, (self.games - self.finished) / games)


def _padded_sum(one: Ints | int, other: Ints | int) -> Ints | int:
    if isinstance(one, int) or isinstance(other, int):
        return one + other
    if not one.size or not other.size:
        return one if one.size else other
    total = np.zeros(tuple(map(max, one.shape, other.shape)), np.result_type(one, other, np.int64))
    for part in one, other:
        total[tuple(map(slice, part.shape))] += part
    return total


@dataclass(frozen=True, eq=False)
class Played:
    """Some rounds of one prize, finished or not, as `outcome` was given them."""

    lengths: Ints
    winners: Flags | None
    named: bool


@dataclass(frozen=True, eq=False)
class Outcome:
    """Some rounds of one prize: their lengths in the order played, and their totals."""

    lengths: Ints  # of the finished ones
    totals: Totals
    played: Played


def outcome(
    lengths: Ints, winners: Flags | None, needed: int = 1, *, named: bool = False, by_winner: bool = False
) -> Outcome:
    """`winners` is [player, round], or None for one player with no name. A length past the limit means unfinished."""
    games = len(lengths)
    played = Played(lengths, winners, named)
    if lengths.max() > LAST_DRAW:
        finished = lengths <= LAST_DRAW
        lengths, winners = lengths[finished], None if winners is None else winners[:, finished]
    counts = np.bincount(lengths)[1:]
    if winners is None:
        return Outcome(lengths, Totals(games, counts, np.array([len(lengths)])), played)
    sharers: Ints = winners.sum(axis=0, dtype=np.uint8 if len(winners) < 256 else np.uint32)
    totals = Totals(games, counts, np.bincount(np.minimum(sharers - (needed - 1), MAX_SHARING))[1:])
    if named:
        alone = winners & (sharers == 1)
        totals = replace(totals, wins=np.count_nonzero(alone, axis=1), shares=shares_of(winners))
        if by_winner:
            rows = [np.bincount(lengths[won], minlength=len(counts) + 1)[1:] for won in (*alone, sharers > 1)]
            totals = replace(totals, by_winner=np.array(rows))
    return Outcome(lengths, totals, played)


def shares_of(winners: Flags) -> Floats:
    """Each player's part of the prizes, added over the rounds. `winners` is [player, round]."""
    players, rounds = np.divmod(np.flatnonzero(winners), winners.shape[1])
    return np.bincount(players, 1 / np.bincount(rounds)[rounds], minlength=len(winners)).astype(float)


def with_patterns(result: Outcome, patterns: tuple[Pattern, ...], held: Flags, last: Flags) -> Outcome:
    """`held` is [pattern, round]: whether a winner had it. `last` is [cell, round]: whether one won by ticking it."""
    kinds = [held[[pattern.kind == kind for pattern in patterns]].any(axis=0).sum() for kind in PATTERN_KINDS]
    totals = replace(result.totals, tallied=held.shape[1], patterns=held.sum(axis=1), kinds=np.array(kinds))
    return replace(result, totals=replace(totals, last_ticks=last.sum(axis=1)))


def with_ticks(result: Outcome, tick_draws: Ints, ticks_at_win: Ints) -> Outcome:
    """For one card in each round: the draws of its ticks, rising, as [tick, round]; and its ticks on its own win."""
    width = min(int(tick_draws.max()), MAX_TICK_DRAWS)
    by_tick = [np.bincount(draws[draws <= width], minlength=width + 1)[1:] for draws in tick_draws]
    at_win = np.bincount(ticks_at_win)[1:]
    return replace(result, totals=replace(result.totals, ticks_at_win=at_win, tick_draws=np.array(by_tick)))
