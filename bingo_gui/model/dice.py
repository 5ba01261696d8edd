"""Several dice that are rolled together to make one number."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Ints
from .limits import MAX_NUMBER

COMBINE: dict[str, Callable[..., Ints]] = {
    "sum": np.sum,
    "product": np.prod,
    "difference": np.ptp,
    "highest": np.max,
    "lowest": np.min,
}


@dataclass(frozen=True)
class Dice:
    faces: tuple[tuple[int, ...], ...]  # of each die
    combine: str = "sum"

    @classmethod
    def with_sides(cls, *sides: int, combine: str = "sum") -> "Dice":
        return cls(tuple(tuple(range(1, count + 1)) for count in sides), combine)

    def results(self, rolls: Ints) -> Ints:
        """The number that each roll makes. `rolls` is [die, roll]."""
        return COMBINE[self.combine](rolls, axis=0)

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
        if self.combine == "difference":
            return np.asarray(rolls.min(axis=0) * (MAX_NUMBER + 1) + rolls.max(axis=0))
        return self.results(rolls)


def _merged(rolls: Ints, ways: Ints, kinds: Ints) -> tuple[Ints, Ints]:
    """For each kind, rising: the roll with the lowest and most level dice, and the ways of all its rolls together."""
    order = np.lexsort(((rolls**2).sum(axis=0), kinds))
    firsts = np.flatnonzero(np.diff(kinds[order], prepend=-1))
    return rolls[:, order[firsts]], np.add.reduceat(ways[order], firsts)
