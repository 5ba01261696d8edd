"""Several dice that are rolled together to make one number."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Ints
from .combinations import COMBINE, Combination


@dataclass(frozen=True)
class Dice:
    faces: tuple[tuple[int, ...], ...]  # of each die
    combine: str = "sum"

    @property
    def combination(self) -> Combination:
        return COMBINE[self.combine]

    @property
    def top_roll_makes(self) -> int:
        """With every die on its highest face. It is quick, where `ways` is not."""
        return int(self.results(np.array([[max(die)] for die in self.faces], np.int64))[0])

    def results(self, rolls: Ints) -> Ints:
        """The number that each roll makes. `rolls` is [die, roll]."""
        return self.combination.reduce(rolls, axis=0)

    @cached_property
    def ways(self) -> dict[int, int]:
        """How many rolls make each number, the lowest number first."""
        rolls, ways = self._unlike_rolls
        rolls, ways = _merged(rolls, ways, self.results(rolls))
        return dict(zip(self.results(rolls).tolist(), ways.tolist(), strict=True))

    def roll_making(self, number: int) -> tuple[int, ...]:
        """One roll that makes this number, to show where only the number is known."""
        rolls = self._unlike_rolls[0]
        return tuple(rolls[:, self.results(rolls) == number][:, 0].tolist())

    @cached_property
    def _unlike_rolls(self) -> tuple[Ints, Ints]:
        """One roll of each kind, as [die, kind], and how many rolls are of that kind.

        Six d100s have too many rolls to list, so like rolls are merged as each die joins.
        """
        rolls: Ints = np.zeros((0, 1), np.int64)
        ways: Ints = np.ones(1, np.int64)
        for die in self.faces:
            rolls = np.vstack([rolls.repeat(len(die), axis=1), np.tile(die, len(ways))])
            rolls, ways = _merged(rolls, ways.repeat(len(die)), self._kinds(rolls))
        return rolls, ways

    def _kinds(self, rolls: Ints) -> Ints:
        """Rolls of one kind make the same number whatever further dice show."""
        return (self.combination.kind or self.results)(rolls)


def _merged(rolls: Ints, ways: Ints, kinds: Ints) -> tuple[Ints, Ints]:
    """For each kind, rising: the roll with the lowest and most level dice, and the ways of all its rolls together."""
    order = np.lexsort(((rolls**2).sum(axis=0), kinds))
    firsts = np.flatnonzero(np.diff(kinds[order], prepend=-1))
    return rolls[:, order[firsts]], np.add.reduceat(ways[order], firsts)
