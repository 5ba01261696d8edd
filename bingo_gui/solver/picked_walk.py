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
from .lengths import DEEP_TAIL, Lengths
from .picked_states import States

MAX_STATES = 4_200_000
_MAX_MOVES_AT_ONCE = 30_000_000
_WIDE_COST = 30  # states of over 64 bits are Python integers


@dataclass(frozen=True, eq=False)
class Chances:
    """Who wins."""

    alone: Floats  # for each card
    sharing: Floats  # that 1, 2, ... cards win together; the last is for that many or more
    expected_winners: float


@dataclass(frozen=True, eq=False)
class _Layer:
    """The states after so many draws that mattered, and the moves from them to the next layer's."""

    rates: Floats  # the weight of the draws that leave each state
    winning: Floats  # the weight of those that end the game
    moves: tuple[Ints, Ints, Floats]  # from, to, weight


class Walk:
    def __init__(self, game: Bingo, prize: int, cards: Sequence[Card], budget: Budget, drawn: Sequence[int] = ()):
        self._states, self._budget, self._game = States(game, prize, cards), budget, game
        self._total = sum(game.weights) - (0 if game.repeats else len(drawn))
        self._draw_by_draw = game.device == "two dice" or any(group.repeated for group in self._states.groups)
        self._layers: list[_Layer] = []
        self._endings: list[float] = []
        self._alone, self._winners = np.zeros(len(cards)), np.zeros(max(len(cards), MAX_SHARING) + 1)
        states, visits, count = self._states.after(drawn), np.ones(1), 0
        self._first_rate = int(sum(group.rates(states)[0] for group in self._states.groups))
        budget.require(self._states.least_count(int(states[0]), MAX_STATES) <= MAX_STATES)
        while len(states):
            count += len(states)
            budget.require(count <= MAX_STATES)
            states, visits = self._next_layer(states, visits)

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

    def _next_layer(self, states: Ints, visits: Floats) -> tuple[Ints, Floats]:
        groups, cost = self._states.groups, _WIDE_COST if self._states.wide else 1
        self._budget.require(len(states) * len(groups) * cost <= _MAX_MOVES_AT_ONCE)
        self._budget.spend(len(groups) * (20_000 + 30 * cost * len(states)))
        origins, targets, weights = [], [], []
        for group in groups:
            rates = group.rates(states)
            origins.append(np.flatnonzero(rates).astype(np.int32))
            targets.append(group.advanced(states[origins[-1]]))
            weights.append(rates[origins[-1]])
        origin, target, weight = map(np.concatenate, (origins, targets, weights))
        ordered = np.sort(target)
        reached = ordered[np.append(True, ordered[1:] != ordered[:-1])]
        to = np.searchsorted(reached, target)
        leaving = np.bincount(origin, weight).astype(float)
        arriving = np.bincount(to, (visits / leaving)[origin] * weight).astype(float)
        over = self._record_wins(reached, arriving, cost)
        if self._draw_by_draw:
            ends = over[to]
            moves = origin[~ends], (np.cumsum(~over, dtype=np.int32) - 1)[to[~ends]], weight[~ends]
            self._layers.append(_Layer(leaving, np.bincount(origin, weight * ends).astype(float), moves))
        return reached[~over], arriving[~over]

    def _record_wins(self, states: Ints, chances: Floats, cost: int) -> Flags:
        winners, last_winner = np.zeros(len(states), np.uint8), np.zeros(len(states), np.uint8)
        for card, masks in enumerate(self._states.masks):
            self._budget.spend(len(masks) * (2_000 + cost * len(states)))
            won = self._states.has_won(card, states)
            winners += won
            last_winner[won] = card
        self._winners[1:] += np.bincount(winners, chances, len(self._winners))[1:]
        self._alone += np.bincount(last_winner, chances * (winners == 1), len(self._alone))
        self._endings.append(float(chances[winners > 0].sum()))
        return winners > 0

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
        origin = np.concatenate([layer.moves[0] + start for layer, start in zip(layers, starts, strict=False)])
        target = np.concatenate([layer.moves[1] + start for layer, start in zip(layers, starts[1:], strict=True)])
        chance = np.concatenate([layer.moves[2] for layer in layers]) / self._total
        staying = 1 - np.concatenate([layer.rates for layer in layers]) / self._total
        winning = np.concatenate([layer.winning for layer in layers]) / self._total
        now, pmf, lowest = np.eye(1, len(staying))[0], list[float](), 0
        while now[starts[lowest] :].sum() >= DEEP_TAIL:
            # Games only climb, so layers not yet reached, and those long since left, are skipped.
            while now[starts[lowest] : starts[lowest + 1]].sum() < DEEP_TAIL / len(layers) / 100:
                lowest += 1
            highest = min(len(pmf) + 1, len(layers))
            here, moves = slice(starts[lowest], starts[highest]), slice(first_move[lowest], first_move[highest])
            self._budget.spend(12_000 + 3 * (moves.stop - moves.start))
            pmf.append(float(now[here] @ winning[here]))
            moving = now[origin[moves]] * chance[moves]
            now[here] *= staying[here]
            np.add.at(now, target[moves], moving)
        return Lengths.whole(np.array(pmf))
