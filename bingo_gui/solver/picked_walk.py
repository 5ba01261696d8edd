"""Follow picked cards that share a caller through every state in which nobody has won yet."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.limits import MAX_SHARING
from .budget import Budget
from .clocks import Clock, DieClock
from .lengths import TAIL, Lengths
from .picked_states import States

MAX_STATES = 4_200_000
_MAX_REACHED = 12_000_000  # by one draw, won or not
_MAX_KEPT_MOVES = 40_000_000
_NEGLIGIBLE = TAIL / 20
_TEST_WORK_AT_ONCE = 1e6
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
        self._states, self._budget, self._game = States(game, prize, cards), budget, game
        self._cost = self._states.cost
        self._total = sum(game.weights) - (0 if game.repeats else len(drawn))
        uneven = game.device == "two dice" or any(group.repeated for group in self._states.groups)
        self._draw_by_draw = timed and uneven
        self._layers: list[_Layer] = []
        self._endings: list[float] = []
        self._alone, self._winners = np.zeros(len(cards)), np.zeros(max(len(cards), MAX_SHARING) + 1)
        states, visits, count = self._states.after(drawn), np.ones(1), 1
        self._first_rate = int(self._states.rates(states, slice(None)).sum())
        budget.require(self._states.least_count(int(states[0]), MAX_STATES) <= MAX_STATES)
        while len(states):
            reached = self._reached_from(states)
            winners, last_winner = self._winners_in(reached)
            going = winners == 0
            count += int(going.sum())
            budget.require(count <= MAX_STATES)
            arriving = self._flow(states, visits, reached, going)
            self._record_wins(winners, last_winner, arriving)
            states, visits = reached[going], arriving[going]

    @property
    def chances(self) -> Chances:
        sharing = np.append(self._winners[1:MAX_SHARING], self._winners[MAX_SHARING:].sum())
        return Chances(self._alone, sharing, float(self._winners @ np.arange(len(self._winners))))

    def lengths(self) -> Lengths:
        """The draws still to come."""
        if self._draw_by_draw:
            return self._stepped()
        clock = DieClock(self._total) if self._game.repeats else Clock(self._total)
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
        work, places = self._states.test_work, np.arange(len(self._alone), dtype=np.uint8)[:, None]
        size = max(int(_TEST_WORK_AT_ONCE / work), 256)
        winners, last_winner = [], []
        for start in range(0, len(states), size):
            won = self._states.have_won(states[start : start + size])
            self._budget.spend(50_000 + work * won.shape[1])
            winners.append(won.sum(axis=0, dtype=np.uint8))
            last_winner.append((won * places).max(axis=0))
        return np.concatenate(winners), np.concatenate(last_winner)

    def _flow(self, states: Ints, visits: Floats, reached: Ints, going: Flags) -> Floats:
        """The chance of passing through each of the states reached."""
        batches = list(self._states.batches(states))
        leaving = np.asarray(sum(self._states.rates(states, groups).sum(0, np.uint16) for groups in batches))
        per_weight, arriving, winning, kept = visits / leaving, np.zeros(len(reached)), np.zeros(len(states)), []
        place = np.cumsum(going, dtype=np.int32) - 1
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
                kept.append((origin[on].astype(np.int32), place[to[on]], weight[on]))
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

    def _stepped(self) -> Lengths:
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
        (now, before), pmf, lowest = np.eye(2, len(staying)), list[float](), 0
        while now[starts[lowest] :].sum() >= _NEGLIGIBLE:
            # Games only climb, so layers not yet reached, and those long since left, are skipped.
            while now[starts[lowest] : starts[lowest + 1]].sum() < _NEGLIGIBLE / len(layers):
                lowest += 1
            highest = min(len(pmf) + 1, len(layers))
            here, first, last = slice(starts[lowest], starts[highest]), first_move[lowest], first_move[highest]
            self._budget.spend(20_000 + 4 * (last - first))
            pmf.append(float(now[here] @ winning[here]))
            before[here] = now[here]
            now[here] *= staying[here]
            for start in range(first, last, _STEPS_AT_ONCE):
                moves = slice(start, min(start + _STEPS_AT_ONCE, last))
                np.add.at(now, target[moves], before.take(origin[moves]) * chance[moves])
        return Lengths.whole(np.array(pmf))
