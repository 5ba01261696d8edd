"""One prize in one round: how far each card is from it, and who has won."""

from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from math import comb

import numpy as np

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.goal import Cells
from ..model.limits import MAX_COMBINATIONS, MAX_PATTERNS, TooBig
from ..model.progress import checkpoint
from .snapshot import Win

_MOST_DISTANCES = 4_000_000
OUT_OF_REACH = np.int16(MAX_PATTERNS + 1)  # farther than any card that can win


class PrizeInPlay:
    """A player holds `parts` cards, side by side. Cells are those of the whole card, free ones included."""

    def __init__(self, game: Bingo, prize: int, unticked: Flags, needed: int) -> None:
        """It ends when so many players have won."""
        checkpoint()
        self._goal, self.needed, self._numbered = game.goals[prize], needed, game.numbered_cells
        self._parts = game.card_layout.parts
        self.patterns = game.patterns(prize)
        self.with_also = self.patterns + game.also_patterns(prize)
        self._covers = self._covering(self._goal.patterns + self._goal.also, 1, unticked)
        self._spare = np.array([spare for _, spare in self._goal.with_spares] + [0] * len(self._goal.also), np.int8)
        self.lacking = _count(unticked, self._covers) - self._spare  # [card, pattern]; under 0 with ticks to spare
        self.won_on = np.zeros(len(unticked) // self._parts, np.int32)  # by player
        self.win: Win | None = None
        self.held = np.zeros(len(self.patterns), bool)  # the patterns that the prize's winners had
        self.last_ticks = np.zeros(unticked.shape[1], bool)  # and the cells that they won by

    def tick(self, cards: Ints, cells: Ints, draw: int) -> None:
        self.lacking[cards] -= self._covers[cells]
        wins = (self._short_by(self.lacking[cards]) == 0) & (self.won_on[cards // self._parts] == 0)
        self.won_on[cards[wins] // self._parts] = draw
        if wins.any() and self.win is None:
            self.held |= (self.lacking[cards[wins], : len(self.patterns)] <= 0).any(axis=0)
            self.last_ticks[cells[wins]] = True
            if np.count_nonzero(self.won_on) >= self.needed:
                self.win = Win(draw, tuple(np.flatnonzero(self.won_on).tolist()))

    def winning_cells(self, tickable: Flags) -> Flags:
        """Which of these cells would make a new winner by being ticked, as [card, cell]."""
        own, found = len(self.patterns), np.zeros_like(tickable)
        near = np.flatnonzero((self.lacking == 1).any(axis=1) & (self.won_on == 0).repeat(self._parts))
        lacking = self.lacking[near]

        def complete_after(some: slice) -> Ints:
            now = np.count_nonzero(lacking[:, some] <= 0, axis=1)
            return np.asarray(now[:, None] + (lacking[:, some] == 1).astype(np.float32) @ self._covers[:, some].T)

        found[near] = tickable[near] & (complete_after(slice(own)) >= self._goal.need)
        if self._goal.also:
            found[near] &= complete_after(slice(own, None)) > 0
        return found

    def to_go(self, unticked: Flags, dead: Flags) -> tuple[Ints, bool]:
        """What each card lacks, and whether that is in patterns. It is in ticks, unless those are too slow to find."""
        if self._goal.need == 1 and not self._goal.also:
            return _fewest(np.maximum(self.lacking, 0), dead, self._covers, self._spare), False
        with suppress(TooBig):
            plain = self._goal.plain
            if comb(len(plain.patterns), plain.need) <= min(MAX_COMBINATIONS, _MOST_DISTANCES // len(unticked)):
                unions = self._covering(plain.patterns, plain.need, unticked)
                return _fewest(_count(unticked, unions), dead, unions, 0), False
        patterns = self._short_by(self.lacking)
        if dead.any():
            patterns[self._short_by(_count(dead, self._covers) - self._spare) > 0] = OUT_OF_REACH
        return patterns, True

    def _short_by(self, lacking: Ints) -> Ints:
        """How many more patterns each card needs."""
        own, also = np.split(lacking <= 0, [len(self.patterns)], axis=1)
        return np.asarray(np.maximum(self._goal.need - own.sum(axis=1), 0) + (also.shape[1] > 0) * ~also.any(axis=1))

    def _covering(self, patterns: tuple[Cells, ...], together: int, cards: Flags) -> Ints:
        return _covers(patterns, together, self._numbered, cards.shape[1])


@lru_cache(maxsize=32)
def _covers(patterns: tuple[Cells, ...], together: int, numbered: Cells, cells: int) -> Ints:
    """Whether each cell is in each union of so many patterns."""
    unions = [{numbered[cell] for pattern in some for cell in pattern} for some in combinations(patterns, together)]
    return np.array([[cell in union for union in unions] for cell in range(cells)], np.int8)


def _count(cells: Flags, covers: Ints) -> Ints:
    return (cells.astype(np.float32) @ covers.astype(np.float32)).astype(np.int8)  # floats multiply far faster


def _fewest(lacking: Ints, dead: Flags, covers: Ints, spare: Ints | int) -> Ints:
    """The least that each card lacks, among the ways to win that its dead cells leave open."""
    if dead.any():
        lacking = np.where(_count(dead, covers) > spare, OUT_OF_REACH, lacking)
    return np.asarray(lacking.min(axis=1))
