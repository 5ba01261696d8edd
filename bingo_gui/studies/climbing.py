"""Improve cards one move at a time."""

from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random

from .candidates import Candidates, Faces
from .effort import Effort

Score = Callable[[Faces], float]  # more is better
_ROUNDING = 1e-12
_KICK = 3


class Climber:
    """A search that improves a card a move at a time, and stops once it has done its allotted work."""

    def __init__(self, candidates: Candidates, score: Score, rng: Random, effort: Effort, work: float) -> None:
        self._candidates = candidates
        self._score = score
        self._rng = rng
        self._effort = effort
        self._until = effort.spent + work
        self._scores: dict[Faces, float] = {}

    def peaks(self, starts: Sequence[Faces], climbs: int) -> list[Faces]:
        """Where the climbs end, best first. After the best start, they begin in turn afresh and near the best yet."""
        waiting = sorted(starts, key=self._scored)
        peaks = [self.climb(waiting.pop())]
        while len(peaks) < climbs and self._effort.spent < self._until:
            if len(peaks) % 2:
                start = waiting.pop() if waiting else self._candidates.random_card(self._rng)
            else:
                start = self._kicked(max(peaks, key=self._scored))
            peaks.append(self.climb(start))
        return sorted(dict.fromkeys(peaks), key=self._scored, reverse=True)

    def climb(self, card: Faces) -> Faces:
        """Take each move that helps, until none does."""
        moves = self._candidates.moves
        self._effort.spend(600 * len(moves))
        height, failures = self._scored(card), 0
        for move in cycle(self._rng.sample(moves, len(moves))):
            if failures == len(moves) or self._effort.spent >= self._until:
                break
            self._effort.spend(5_000 + 120 * len(card))
            other = self._candidates.moved(card, move)
            failures += 1
            if self._scored(other) > height + _ROUNDING * abs(height):
                card, height, failures = other, self._scored(other), 0
        return card

    def _kicked(self, card: Faces) -> Faces:
        for move in self._rng.choices(self._candidates.moves, k=_KICK):
            card = self._candidates.moved(card, move)
        return card

    def _scored(self, card: Faces) -> float:
        if card not in self._scores:
            self._scores[card] = self._score(card)
        return self._scores[card]
