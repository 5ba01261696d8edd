"""Follow picked cards that share a caller through every state in which nobody has won yet."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.limits import MAX_SHARING
from ..model.results import TAIL, Distribution
from .budget import Budget, TooBig
from .clocks import Clock, DieClock
from .picked_states import States, plain_weights

MAX_STATES = 4_200_000
_MAX_REACHED = 12_000_000  # by one draw, won or not
_MAX_KEPT_MOVES = 40_000_000
_NEGLIGIBLE = TAIL / 20
_TEST_WORK_AT_ONCE = 1e6
_SEVERAL_BALLS = "picked cards cannot be followed through a bag with several balls of a number"
_STEPS_AT_ONCE = 1 << 15  # few enough to stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Chances:
    """Who wins."""

    alone: Floats  # for each card
    sharing: Floats  # that 1, 2, ... cards win together; the last is for that many or more
    expected_winners: float


@dataclass(frozen=True, eq=False)
class _Layer:
    """The states after so many draws that mattered, and the moves from them to the next layer's."""

    rates: Ints  # the weight of the draws that leave each state
    winning: Floats  # the weight of those that end the game
    moves: tuple[Ints, Ints, Ints]  # from, to, weight


class Walk:
    def __init__(
        self,
        game: Bingo,
        prize: int,
        cards: Sequence[Card],
        budget: Budget,
        drawn: Sequence[int] = (),
        *,
        timed: bool = True,
    ) -> None:
        """Only a timed walk can give `lengths`."""
        device = game.draws_with
        if device.several_balls:
            raise TooBig(_SEVERAL_BALLS)
        self._states = States(game, prize, cards)
        self._budget = budget
        self._cost = self._states.cost
        self._put_back = device.put_back
        self._total = sum(plain_weights(device)) - (0 if device.put_back else len(drawn))
        waits_vary = not device.even or any(group.repeated for group in self._states.groups)
        self._draw_by_draw = timed and waits_vary

        self._layers: list[_Layer] = []
        self._endings: list[float] = []  # the chance of ending on the first draw that matters, the second, ...
        self._alone = np.zeros(len(cards))
        self._winners = np.zeros(max(len(cards), MAX_SHARING) + 1)  # the chance of 0, 1, 2, ... winners

        start = self._states.after(drawn)
        self._first_rate = int(self._states.rates(start, slice(None)).sum())
        budget.require(self._states.least_count(int(start[0]), MAX_STATES) <= MAX_STATES)
        self._walk_from(start)

    def _walk_from(self, states: Ints) -> None:
        """One draw that matters at a time: pass each state's chance on, and set aside what reaches a win."""
        visits = np.ones(1)
        state_count = 1
        while len(states):
            reached = self._reached_from(states)
            winners, last_winner = self._winners_in(reached)
            going = winners == 0
            state_count += int(going.sum())
            self._budget.require(state_count <= MAX_STATES)
            arriving = self._flow(states, visits, reached, going)
            self._record_wins(winners, last_winner, arriving)
            states, visits = reached[going], arriving[going]

    @property
    def chances(self) -> Chances:
        sharing = np.append(self._winners[1:MAX_SHARING], self._winners[MAX_SHARING:].sum())
        return Chances(self._alone, sharing, float(self._winners @ np.arange(len(self._winners))))

    def lengths(self) -> Distribution:
        """The draws still to come."""
        if self._draw_by_draw:
            return self._stepped()
        clock = DieClock(self._total) if self._put_back else Clock(self._total)
        return clock.lengths([self._among_all_numbers()])[0]

    def _reached_from(self, states: Ints) -> Ints:
        reached = states[:0]
        for groups in self._states.batches(states):
            targets = self._states.advanced(states, groups)
            self._budget.spend(40_000 + self._cost * (12 * targets.size + 6 * len(reached)))
            reached = np.concatenate([reached, targets[targets != states]])
            reached.sort(kind="stable")  # it merges the runs that are already in order
            reached = np.concatenate([reached[:1], reached[1:][reached[1:] != reached[:-1]]])
            self._budget.require(len(reached) * self._cost <= _MAX_REACHED)
        return reached

    def _winners_in(self, states: Ints) -> tuple[Ints, Ints]:
        """For each state: how many cards have won, and the last of them."""
        work = self._states.test_work
        players = np.arange(len(self._alone), dtype=np.uint8)[:, None]
        size = max(int(_TEST_WORK_AT_ONCE / work), 256)
        winners, last_winner = [], []
        for start in range(0, len(states), size):
            won = self._states.have_won(states[start : start + size])
            self._budget.spend(50_000 + work * won.shape[1])
            winners.append(won.sum(axis=0, dtype=np.uint8))
            last_winner.append((won * players).max(axis=0))
        return np.concatenate(winners), np.concatenate(last_winner)

    def _flow(self, states: Ints, visits: Floats, reached: Ints, going: Flags) -> Floats:
        """The chance of passing through each of the states reached."""
        batches = list(self._states.batches(states))
        rate_type = self._states.rate_type
        leaving = np.asarray(sum(self._states.rates(states, groups).sum(0, rate_type) for groups in batches))
        per_weight = visits / leaving
        arriving = np.zeros(len(reached))
        winning = np.zeros(len(states))
        kept = []
        index_if_going = np.cumsum(going, dtype=np.int32) - 1
        for groups in batches:
            rates = self._states.rates(states, groups).ravel()
            moves = np.flatnonzero(rates)
            self._budget.spend(60_000 + self._cost * (8 * len(rates) + 40 * len(moves)))
            origin, weight = moves % len(states), rates[moves]
            to = np.searchsorted(reached, self._states.advanced(states, groups).ravel()[moves])
            np.add.at(arriving, to, per_weight[origin] * weight)
            if self._draw_by_draw:
                self._budget.spend(25 * len(moves))
                on = going[to]
                winning += np.bincount(origin, weight * ~on, len(states))
                kept.append((origin[on].astype(np.int32), index_if_going[to[on]], weight[on]))
        if self._draw_by_draw:
            origins, targets, weights = map(np.concatenate, zip(*kept, strict=True))
            self._layers.append(_Layer(leaving, winning, (origins, targets, weights)))
            self._budget.require(sum(len(layer.moves[0]) for layer in self._layers) <= _MAX_KEPT_MOVES)
        return arriving

    def _record_wins(self, winners: Ints, last_winner: Ints, chances: Floats) -> None:
        self._budget.spend(20_000 + 15 * len(chances))
        by_count = np.bincount(winners, chances, len(self._winners))[1:]
        self._winners[1:] += by_count
        self._alone += np.bincount(last_winner, chances * (winners == 1), len(self._alone))
        self._endings.append(float(by_count.sum()))

    def _among_all_numbers(self) -> Floats:
        """From the k-th number that matters to the m-th different number of any kind."""
        endings, found = np.array(self._endings), np.arange(len(self._endings))
        having, spread = np.eye(1, len(endings))[0], np.zeros(self._total)
        for seen in range(self._total):
            arriving = having * np.minimum((self._first_rate - found) / (self._total - seen), 1)
            spread[seen] = arriving @ endings
            having = having - arriving + np.append(0.0, arriving[:-1])
        return spread

    def _stepped(self) -> Distribution:
        """Draw by draw, for when the wait for a draw that matters depends on the state."""
        layers = self._layers
        starts = np.cumsum([0, *(len(layer.rates) for layer in layers)])
        first_move = np.cumsum([0, *(len(layer.moves[0]) for layer in layers)])
        origin, target = np.empty((2, first_move[-1]), np.int32)
        chance = np.empty(first_move[-1])
        for index, (origins, targets, weights) in enumerate(layer.moves for layer in layers):
            self._budget.spend(15 * len(origins))
            moves = slice(first_move[index], first_move[index + 1])
            origin[moves], target[moves] = origins + starts[index], targets + starts[index + 1]
            chance[moves] = weights / self._total
        staying = 1 - np.concatenate([layer.rates for layer in layers]) / self._total
        winning = np.concatenate([layer.winning for layer in layers]) / self._total
        now, before = np.eye(2, len(staying))
        pmf: list[float] = []
        lowest = 0
        while now[starts[lowest] :].sum() >= _NEGLIGIBLE:
            # Games only climb, so layers not yet reached, and those long since left, are skipped.
            while now[starts[lowest] : starts[lowest + 1]].sum() < _NEGLIGIBLE / len(layers):
                lowest += 1
            highest = min(len(pmf) + 1, len(layers))
            here = slice(starts[lowest], starts[highest])
            first, last = first_move[lowest], first_move[highest]
            self._budget.spend(20_000 + 4 * (last - first))
            pmf.append(float(now[here] @ winning[here]))
            before[here] = now[here]
            now[here] *= staying[here]
            for start in range(first, last, _STEPS_AT_ONCE):
                moves = slice(start, min(start + _STEPS_AT_ONCE, last))
                np.add.at(now, target[moves], before.take(origin[moves]) * chance[moves])
        return Distribution(np.array(pmf))
