"""Solves a contest by the method that suits it, and keeps the work for the next question."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import numpy as np

from ..model.arrays import Floats
from ..model.goal import Goal
from ..model.limits import TooBig
from ..model.results import Distribution
from . import face_sweep_lengths, face_sweep_winners, picked_walk
from .budget import Budget
from .clocks import Clock, DieClock
from .contest import TOO_MANY, Chances, Contest
from .dealt import one_card
from .face_sweep import FaceSweep

_FEW_FACES = 25
_DEMANDS_PER_FACE = 5  # from here on, the walk beats the sweep on few faces
_DEMANDS_PER_FACE_OF_MANY = 12  # and from here on, on any number
_QUICK_SWEEP = 4_000  # moves

Result = TypeVar("Result")


class OneCaller:
    """The answers for a contest whose cards hear one caller. Some card must be able to win."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._too_big: set[str] = set()

    @cached_property
    def lengths(self) -> Distribution:
        contest = self._contest
        if not contest.plain:
            return self.lengths_within(face_sweep_lengths.require_reach(self.ample_draws))
        clock = DieClock(contest.total) if contest.put_back else Clock(contest.total)
        if len(contest.cards) == 1:  # every face is as good as any other, so it waits as a dealt card does
            patterns = tuple(tuple(face for face, _ in wants) for wants in contest.cards[0])
            return one_card(Goal(len(contest.weights), patterns, contest.need), clock)
        endings = self._walked[0] if self._walks else self._swept_lengths(contest.total).chances
        return clock.lengths([endings])[0]

    @cached_property
    def ample_draws(self) -> int | None:
        """The draws after which the game is all but surely over. None if that is too many to follow."""
        if self._contest.plain:
            return len(self.lengths.chances)
        return face_sweep_lengths.ample_draws(self._sweep, Budget(TOO_MANY))

    def lengths_within(self, draws: int) -> Distribution:
        """The distribution of the game's length, which may stop after this many draws."""
        return self.lengths if self._contest.plain else self._swept_lengths(draws)

    @cached_property
    def chances(self) -> Chances:
        if len(self._contest.cards) == 1:
            return Chances.of(np.ones((1, 1), bool), np.ones(1))
        if self._walks:
            return self._walked[1]
        try:
            return self._attempt("winners", lambda budget: face_sweep_winners.chances(self._sweep, budget))
        except TooBig:
            if not self._can_walk:
                raise
            return self._walked[1]

    @property
    def chances_are_quick(self) -> bool:
        return len(self._contest.cards) == 1 or self._walks or self._sweep.size <= _QUICK_SWEEP

    @property
    def _can_walk(self) -> bool:
        return self._contest.plain and len(self._contest.weights) <= picked_walk.MOST_FACES

    @cached_property
    def _walks(self) -> bool:
        """Whether to walk, not sweep. Many short demands suit the walk, and each is the last resort of the other."""
        if not self._can_walk:
            return False
        faces = len(self._contest.weights)
        sizes = [len(wants) for card in self._contest.cards for wants in card]
        many = len(sizes) >= faces * (_DEMANDS_PER_FACE if faces <= _FEW_FACES else _DEMANDS_PER_FACE_OF_MANY)
        walk_first = many and max(sizes) <= faces / 3
        try:
            _ = self._walked if walk_first else self._sweep
        except TooBig as reason:
            if str(reason) != TOO_MANY:  # it was the budget of all the prizes
                raise
            return not walk_first
        return walk_first

    @cached_property
    def _walked(self) -> tuple[Floats, Chances]:
        return self._attempt("walk", lambda budget: picked_walk.walk(self._contest, budget))

    @cached_property
    def _sweep(self) -> FaceSweep:
        contest = self._contest.as_bag if self._contest.plain else self._contest
        return self._attempt("sweep", lambda budget: FaceSweep(contest, budget))

    def _swept_lengths(self, draws: int) -> Distribution:
        return self._attempt(f"{draws} draws", lambda budget: face_sweep_lengths.lengths(self._sweep, draws, budget))

    def _attempt(self, name: str, work: Callable[[Budget], Result]) -> Result:
        """Work that has outgrown a budget of its own is not tried again."""
        budget = Budget(TOO_MANY)
        budget.require(name not in self._too_big)
        try:
            return work(budget)
        except TooBig as reason:
            if str(reason) == TOO_MANY:
                self._too_big.add(name)
            raise
