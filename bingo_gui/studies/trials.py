"""One fixed set of simulated games, on which any number of cards can be tried.

As in `waiting.py`, draws come at random moments, so each number's draws can be made alone, when a card first asks
for them. Their order is that of real draws, and two cards tie when one draw completes both.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..model.arrays import Floats
from ..model.devices.device import Device
from ..model.goal import Goal
from .candidates import Faces
from .effort import Effort

FREE, NEVER = -1, -2  # in place of a face, on a rival's card
Moments = NDArray[np.float32]  # one for each game
Tick = tuple[int, int]  # a face, and which of its draws, from 0
_MOST_MOMENTS = 25_000_000
_FEWEST_GAMES = 100
_STEPS = 256


@dataclass(frozen=True)
class Match:
    device: Device
    goal: Goal
    rivals: tuple[Faces, ...]
    own_callers: bool

    def games_within(self, work: float, cards: int) -> int:
        """How many games the rivals and this many more cards can play, within the work and a limit on memory."""
        goal = self.goal
        a_card = goal.cells / 3 + _pattern_work(goal, range(len(goal.patterns))) + _finish_work(goal)
        drawing = (20 if self.device.put_back else 70) * goal.cells + 80
        apart = (len(self.rivals) + cards) * drawing if self.own_callers else 0
        a_game = (len(self.rivals) + cards) * a_card + 7 * self._ticks + apart
        held = self._ticks + 4 * goal.cells + 2 * len(goal.patterns)
        return max(int(min(work / a_game, _MOST_MOMENTS / held)), _FEWEST_GAMES)

    @cached_property
    def _ticks(self) -> int:
        """About how many different draws a caller must make."""
        shared = () if self.own_callers else self.rivals
        return len({tick for rival in shared for tick in _ticks_of(rival)}) + 2 * self.goal.cells


class Caller:
    def __init__(self, match: Match, games: int, rng: Generator, effort: Effort) -> None:
        self._device = match.device
        self._goal = goal = match.goal
        self._games = games
        self._rng = rng
        self._effort = effort
        self._draws: dict[int, list[Moments]] = {}
        self._patterns = [np.array(pattern, np.intp) for pattern in goal.patterns]
        self._ticks: Sequence[Tick | None] = [None] * goal.cells  # of the last card, whose work the next one reuses
        self._ticked = np.empty((goal.cells, games), np.float32)
        self._completed = np.zeros((len(goal.patterns), games), np.float32)

    def finish(self, card: Faces) -> Moments:
        """When the card wins."""
        goal, ticks = self._goal, _ticks_of(card)
        changed = {cell for cell, tick in enumerate(ticks) if tick != self._ticks[cell]}
        touched = [index for index, pattern in enumerate(goal.patterns) if not changed.isdisjoint(pattern)]
        self._ticks = ticks
        for cell in changed:
            self._ticked[cell] = self._moment(*ticks[cell])
        for index in touched:
            self._ticked[self._patterns[index]].max(axis=0, out=self._completed[index])
        overhead = 20_000 + 700 * (goal.cells + len(goal.patterns)) + 1_000 * len(changed) + 8_000 * len(touched)
        a_game = len(changed) / 3 + _pattern_work(goal, touched) + _finish_work(goal)
        self._effort.spend(overhead + self._games * a_game)
        if goal.need == 1:
            return np.asarray(self._completed.min(axis=0))
        return np.asarray(np.partition(self._completed, goal.need - 1, axis=0)[goal.need - 1])

    def finishing_draw(self, card: Faces) -> Moments:
        """When the card wins, counted in draws: those that tick the card, and those that pass it by."""
        finish, device = self.finish(card), self._device
        if np.isinf(finish[0]):
            return finish
        self._effort.spend(self._games * ((13 if device.put_back else 63) * len(card) + 80))
        copies = Counter(face for face in card if face >= 0)
        draws = np.zeros(self._games, np.int64)
        spare = [(device.total - sum(device.weights[face] for face in copies), finish)]  # weight, and for how long
        for face, count in copies.items():
            draws += (np.array(self._draws[face][:count]) <= finish).sum(axis=0)
            weight = device.weights[face] - (0 if device.put_back else count)
            spare.append((weight, np.maximum(finish - self._draws[face][count - 1], 0)))
        if device.put_back:
            draws += self._rng.poisson(sum(float(weight) * span for weight, span in spare))
        else:
            for weight, span in spare:
                draws += self._rng.binomial(weight, -np.expm1(-span))
        return draws.astype(np.float32)

    def _moment(self, face: int, copy: int) -> Moments | float:
        if face < 0:
            return 0.0 if face == FREE else np.inf
        draws = self._draws.setdefault(face, [])
        while len(draws) <= copy:
            self._effort.spend(6_000 + 7 * self._games)
            rate = self._device.weights[face] - (0 if self._device.put_back else len(draws))
            gap = self._rng.standard_exponential(self._games, np.float32) / np.float32(rate)
            draws.append(draws[-1] + gap if draws else gap)
        return draws[copy]


class Trials:
    """Where each card has a caller of its own, only `in_draws` plays by the rules; moments are quicker, and close."""

    def __init__(self, match: Match, games: int, rng: Generator, effort: Effort, in_draws: bool = True) -> None:
        self._match = match
        self._caller = Caller(match, games, rng, effort)
        self._finish = Caller.finishing_draw if in_draws and match.own_callers else Caller.finish
        self._steadied = match.own_callers and not in_draws
        self._first = np.full(games, np.inf, np.float32)
        winners = np.zeros(games, np.float32)
        for rival in match.rivals:
            finish = self._finish(Caller(match, games, rng, effort) if match.own_callers else self._caller, rival)
            winners *= finish >= self._first
            winners += finish <= self._first
            np.minimum(self._first, finish, out=self._first)
        self._part_of_tie = 1 / (winners + 1)

    def results(self, card: Faces) -> Moments:
        """In each game, more being better: the card's part of the prize or, alone, minus a fair guess at its wait."""
        finish, device = self._finish(self._caller, card), self._match.device
        if self._match.rivals:
            return np.asarray((finish < self._first) + (finish == self._first) * self._part_of_tie)
        return finish * np.float32(-device.total) if device.put_back else np.expm1(-finish) * (device.total + 1)

    def score(self, card: Faces) -> float:
        """The mean of `results`, or a steadier figure close to it."""
        if not self._steadied:
            return float(self.results(card).mean())
        finish = self._caller.finish(card)
        scale, still_going = self._rivals_still_going
        return float(still_going.take(np.minimum(finish * scale, _STEPS).astype(np.intp)).mean())

    @cached_property
    def _rivals_still_going(self) -> tuple[float, Floats]:
        """Steps to a unit of time, and the chance after each. With callers apart, any game may meet any other."""
        first = np.sort(self._first)
        scale = _STEPS / float(first[-1])
        return scale, 1 - np.searchsorted(first, (np.arange(_STEPS + 1) + 0.5) / scale) / len(first)


def _ticks_of(card: Faces) -> list[Tick]:
    copies: dict[int, int] = {}
    ticks = []
    for face in card:
        copies[face] = copy = copies.get(face, -1) + 1
        ticks.append((face, copy))
    return ticks


def _pattern_work(goal: Goal, patterns: Sequence[int]) -> float:
    return sum(len(goal.patterns[index]) for index in patterns) / 3


def _finish_work(goal: Goal) -> float:
    return 3 + len(goal.patterns) / 5 if goal.need == 1 else 40 + 6 * len(goal.patterns)
