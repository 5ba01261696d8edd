"""What makes the draws: a die, a spinner, a coin, several dice or a bag of balls."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .dice import Dice


@dataclass(frozen=True)
class Device:
    """A face is an index into `numbers`, `weights` and `labels`."""

    numbers: tuple[int, ...]  # what can come up, rising; there may be gaps
    weights: tuple[int, ...]  # in a bag, how many balls each number has
    labels: tuple[str, ...]
    put_back: bool = True
    dice: Dice | None = None  # where several dice make one number

    @classmethod
    def spinner(cls, numbers: Iterable[int], weights: Sequence[int] = (), labels: Sequence[str] = ()) -> "Device":
        """Also a die or a coin. Without weights it is fair, and without labels it shows its numbers."""
        rising = tuple(numbers)
        return cls(rising, tuple(weights) or (1,) * len(rising), tuple(labels or map(str, rising)))

    @classmethod
    def bag(cls, numbers: Iterable[int], weights: Sequence[int] = (), labels: Sequence[str] = ()) -> "Device":
        """Without weights it has one ball of each number."""
        return replace(cls.spinner(numbers, weights, labels), put_back=False)

    @classmethod
    def of_dice(cls, dice: Dice, labels: Sequence[str] = ()) -> "Device":
        return replace(cls.spinner(dice.ways, tuple(dice.ways.values()), labels), dice=dice)

    def __len__(self) -> int:
        """How many faces it has."""
        return len(self.numbers)

    @cached_property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self.weights)

    @cached_property
    def even(self) -> bool:
        """Whether every face is as likely as any other."""
        return min(self.weights) == max(self.weights)

    @property
    def several_balls(self) -> bool:
        """Whether it is a bag with more than one ball of some number."""
        return not self.put_back and self.total > len(self)

    @property
    def repeats(self) -> bool:
        """Whether a number can come up twice in a round."""
        return self.put_back or self.several_balls

    def face_of(self, number: int) -> int:
        """Raises `ValueError` for a number that cannot come up."""
        face = bisect_left(self.numbers, number)
        if self.numbers[face : face + 1] != (number,):
            raise ValueError(f"{number} cannot come up")
        return face
