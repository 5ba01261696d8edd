"""Several dice that are rolled together to make one number."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Ints
from ..limits import MAX_NUMBER
from .combinations import COMBINE, KINDS_OF_ROLL, Combination


@dataclass(frozen=True)
class Dice:
    faces: tuple[tuple[int, ...], ...]  # of each die
    combine: str = "sum"

    @property
    def combination(self) -> Combination:
        return COMBINE[self.combine]

    @property
    def top_roll_makes(self) -> int:
        """The number made with every die on its highest face. It is quick, where `ways` is not."""
        return int(self.results(np.array([[max(die)] for die in self.faces], np.int64))[0])

    def results(self, rolls: Ints) -> Ints:
        """The number that each roll makes. `rolls` is [die, roll]."""
        return self.combination.reduce(rolls, axis=0)

    @cached_property
    def ways(self) -> dict[int, int]:
        """How many rolls make each number, the lowest number first."""
        rolls, ways = self._unlike_rolls
        totals = np.zeros(MAX_NUMBER + 1, np.int64)
        np.add.at(totals, self.results(rolls), ways)
        return {number: total for number, total in enumerate(totals.tolist()) if total}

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
            rolls, ways = self._joined_by(die, rolls, ways)
        return rolls, ways

    def _joined_by(self, die: tuple[int, ...], rolls: Ints, ways: Ints) -> tuple[Ints, Ints]:
        """For each kind, rising: its roll with the lowest and most level dice, and the ways of all its rolls."""
        kinds_of = self.combination.kind or self.results
        pairs = len(ways) * len(die)  # of an earlier roll and a face
        first_pairs = np.arange(0, pairs, len(die))
        squares = (rolls**2).sum(axis=0)
        longer = np.vstack([rolls, np.zeros_like(ways)])
        most_kinds = KINDS_OF_ROLL if self.combination.kind else MAX_NUMBER + 1
        totals = np.zeros(most_kinds, np.int64)
        best = np.full(most_kinds, np.iinfo(np.int64).max)
        for place, face in enumerate(die):  # all faces at once could take a gigabyte
            longer[-1] = face
            kinds = kinds_of(longer)
            np.add.at(totals, kinds, ways)
            np.minimum.at(best, kinds, (squares + face**2) * pairs + first_pairs + place)
        found = totals > 0
        earlier, places = np.divmod(best[found] % pairs, len(die))
        return np.vstack([rolls[:, earlier], np.array(die)[places]]), totals[found]
