"""Many cards that are independent once the state of the draws is known.

Nothing here depends on the number of players until it is asked for, so the player slider is quick.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import chain
from math import comb, prod

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.goal import Goal
from ..model.language import tr
from ..model.limits import MAX_SHARING, TooBig
from ..model.progress import checkpoint
from ..model.results import Distribution
from . import binomial
from .draw_states import Alike, DrawStates, TicketStates, draw_states
from .memory import remembered
from .winning_sets import ways_to_have_won, winning_sets_by_band

_MAX_BAND_STATES = 4_200_000
_LOG_OF_ZERO = -800.0  # its exp is 0, and unlike -inf it can be multiplied by 0
_NEGLIGIBLE = 1e-20


class Crowd:
    """The odds for any number of cards. With a million states, fresh memory is slow, so the work is done in place."""

    def __init__(self, won: Floats, waiting: Floats, states: DrawStates | tuple[Alike, ...] = ()) -> None:
        """One card's chances in each state. Both are given, since 1 - x loses the digits of whichever is small."""
        self._axes = states or (Alike(len(won) - 1),)
        with np.errstate(divide="ignore"):
            log = np.log(waiting)
        np.log1p(-won, out=log, where=won < 0.5)
        self._log_waiting = np.maximum(log, _LOG_OF_ZERO, out=log).ravel()

    @property
    def _states(self) -> DrawStates:
        return self._axes if isinstance(self._axes, DrawStates) else draw_states(self._axes)

    def ending(self, players: int, winners: int = 1) -> Floats:
        """The chance that so many have won by move 1, 2, ..., and not before."""
        checkpoint()
        if winners > 1:
            going, over = map(self._mean_by_level, binomial.tails(winners, players, self._log_waiting))
        else:
            over = -self._mean_by_level(np.expm1(log := players * self._log_waiting))
            going = self._mean_by_level(np.exp(log, out=log))
        return np.maximum(np.where(over[1:] < 0.5, np.diff(over), -np.diff(going)), 0.0) + 0.0  # never -0.0

    def tie_and_winners(self, players: int, winners: int = 1) -> tuple[float, float]:
        """The chance that more than so many have won at the end, and the mean number who have."""
        if players == winners:
            return 0.0, float(players)
        if winners > 1:
            just_enough = float(self.ending_with(players, winners, 1).sum())
            return min(max(1 - just_enough, 0.0), 1.0), self._mean_won(players, winners)
        into, out_of = self._flows
        others_waiting = self._all_waiting(players - 1)
        alone = players * float(into @ others_waiting)  # the others still wait after the move
        mean = players * float(out_of @ others_waiting)  # they waited before it
        return min(max(1 - alone, 0.0), 1.0), mean

    def sharing(self, players: int, winners: int = 1) -> Floats:
        """The chance that just so many share the prize, one more, and so on; the last is for that many or more."""
        chances = np.zeros(MAX_SHARING)
        counts = min(players - winners + 1, MAX_SHARING - 1)
        chances[:counts] = self.ending_with(players, winners, counts).sum(axis=1)
        chances[-1] = max(1 - chances.sum(), 0.0) if players - winners + 1 >= MAX_SHARING else 0.0
        return chances

    def chances_of_my_cards(self, players: int, held: int) -> tuple[float, float]:
        """The chance that the first win is on some of so many cards and no others; and that it is on any of them."""
        mine, others = self._all_waiting(held), self._all_waiting(players - held)
        alone = at_all = 0.0
        for before, after, chance in self._states.moves():
            my_first_win = chance * (mine[before] - mine[after])
            alone += float(my_first_win @ others[after])
            at_all += float(my_first_win @ others[before])
        return alone, at_all

    def first_wins(self, players: int) -> Iterator["FirstWin"]:
        """The moves on which the first win can come, band by band. The crowd must not be folded."""
        nobody_yet = self._all_waiting(players)
        for before, _, chance in self._states.moves():
            chance *= nobody_yet[before]
            states = np.flatnonzero(chance > _NEGLIGIBLE)
            yield FirstWin(players, states, chance[states], np.exp(self._log_waiting[states]))

    def _mean_by_level(self, values: Floats) -> Floats:
        values *= self._states.passing
        return np.bincount(self._states.level, values).astype(float)

    def _all_waiting(self, players: int) -> Floats:
        checkpoint()
        log = players * self._log_waiting
        np.exp(log, out=log)
        return log

    def ending_with(self, players: int, winners: int, counts: int) -> Floats:
        """The chances that `winners`, and each of the next counts, have won at the end, as [count, move from 1]."""
        level, log = self._states.level, self._log_waiting
        chances = np.zeros((counts, level.max()))
        won = -np.expm1(log)
        just = [binomial.exactly(count, players, log) for count in range(winners, winners + counts)]
        for before, after, chance in self._states.moves():
            matter = np.flatnonzero(chance * reduce(np.maximum, (each[after] for each in just)) > _NEGLIGIBLE)
            p, q = won[before][matter], won[after][matter]
            log_new = np.log(np.maximum((q - p) / q, 1e-300))  # that a card which has won did so on this move
            for more, each in enumerate(just):
                too_few_before = binomial.tails(winners, winners + more, log_new)[0]
                flows = chance[matter] * each[after][matter] * too_few_before
                chances[more] += np.bincount(level[after][matter], flows, chances.shape[1] + 1)[1:]
        return chances

    def ending_on_my_card(self, players: int) -> Floats:
        """The chance that the first win comes on move 1, 2, ..., and that a given card is among the winners."""
        return np.bincount(self._states.level, self._flows[1] * self._all_waiting(players - 1))[:-1].astype(float)

    def _mean_won(self, players: int, winners: int) -> float:
        """The mean number of winners. A card is one if too few others had won before the move on which it does."""
        others_short = binomial.tails(winners, players - 1, self._log_waiting)[0]
        return players * float(self._flows[1] @ others_short)

    @cached_property
    def _flows(self) -> tuple[Floats, Floats]:
        """The chance that a given card wins on the move into each state, and on the move out of it."""
        minus_won = np.expm1(self._log_waiting)
        into, out_of = np.zeros_like(minus_won), np.zeros_like(minus_won)
        for before, after, flow in self._states.moves():
            flow *= minus_won[before] - minus_won[after]
            into[after] += flow
            out_of[before] += flow
        return into, out_of


class FirstWin:
    """The moves from one band on which the first win can come."""

    def __init__(self, players: int, states: Ints, chance: Floats, waiting: Floats) -> None:
        self._players, self._states, self._chance, self._waiting = players, states, chance, waiting

    def by_some_card(self, in_that_way: Floats) -> float:
        """The chance that some winner wins in a certain way, given that for one card and a move from each state."""
        share = np.minimum(in_that_way.ravel()[self._states] / self._waiting, 1 - 1e-16)
        return -float(self._chance @ np.expm1(self._players * np.log1p(-share)))


@lru_cache(maxsize=64)
def crowd_by_count(goal: Goal, numbers: int) -> Crowd:
    """A crowd whose move is a new number. Cards are independent given how many there have been."""
    won, cards = ways_to_have_won(goal, numbers)
    return Crowd(np.array([ways / cards for ways in won]), np.array([(cards - ways) / cards for ways in won]))


def crowd_by_draw(one_card: Distribution) -> Crowd:
    """A crowd whose move is a draw, for cards that are independent outright."""
    return Crowd(np.append(0.0, np.cumsum(one_card.chances)), one_card.survival)


@remembered(8)
def crowd_by_band(goal: Goal, band_of: tuple[int, ...], sizes: tuple[int, ...], folded: bool) -> Crowd:
    """A move is a new number. Cards are independent given how many have come from each band.

    Folding merges the states that differ only by a swap of alike bands: for 75-ball, over two thirds of them.
    """
    if prod(size + 1 for size in sizes) > _MAX_BAND_STATES:
        raise TooBig(tr("these column bands can be drawn in too many ways to follow"))
    winning = winning_sets_by_band(goal, band_of, len(sizes))
    every = reduce(np.multiply.outer, [np.array([comb(n - 1, k) for k in range(n)], np.uint64) for n in winning.shape])
    groups = _alike_bands(winning, sizes) if folded else [[band] for band in range(len(sizes))]
    axes, order = tuple(Alike(sizes[group[0]], len(group)) for group in groups), list(chain(*groups))
    won, waiting = (chance_of_sets(sets.transpose(order).astype(float), axes) for sets in (winning, every - winning))
    return Crowd(won, waiting, axes)


def _alike_bands(winning: Ints, sizes: Sequence[int]) -> list[list[int]]:
    """Groups within which a swap changes no count of winning sets, the largest first."""
    groups: dict[int, list[int]] = {}
    for band, size in enumerate(sizes):
        twins = (n for n in groups if sizes[n] == size and np.array_equal(winning, winning.swapaxes(n, band)))
        groups.setdefault(next(twins, band), []).append(band)
    return sorted(groups.values(), key=len, reverse=True)


@remembered(1)
def crowd_for_a_full_house() -> Crowd:
    """A crowd of UK tickets, which are independent given the calls from each column."""
    won = (states := TicketStates()).full_house()
    return Crowd(won, np.maximum(1 - won, 0), states)


def chance_of_sets(sets: Floats, axes: Sequence[Alike]) -> Floats:
    """From how many sets of ticks there are, by band, to the chance that a card has one of them in each state."""
    for alike in axes:
        for _ in range(alike.bands):
            checkpoint()
            sets = np.tensordot(sets, _chance_of_one_set(len(sets) - 1, alike.size), axes=(0, 0))
        if alike.bands > 1:
            sets = sets[..., *alike.counts.T]
    return sets


@lru_cache(maxsize=32)
def _chance_of_one_set(cells: int, size: int) -> Floats:
    """That just these k cells of a band are ticked after so many of its numbers, as [k, numbers]."""
    ways, others = ([comb(numbers, drawn) for drawn in range(size + 1)] for numbers in (size, size - cells))
    return np.array([[others[n - k] / ways[n] if n >= k else 0.0 for n in range(size + 1)] for k in range(cells + 1)])
