"""What makes the draws: a die, a spinner, a coin, several dice or a bag of balls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from unicodedata import normalize

from ..language import tr
from .dice import Dice


@dataclass(frozen=True)
class Device:
    """A face is an index into `numbers`, `weights` and `labels`."""

    numbers: tuple[int, ...]  # what can come up, rising; there may be gaps
    weights: tuple[int, ...]  # in a bag, how many balls each number has
    labels: tuple[str, ...]
    put_back: bool = True
    dice: Dice | None = None  # where several dice make one number
    calls: tuple[str, ...] = ()  # what the caller says in place of each label, such as "7 × 8" for "56"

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

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """It is looked up for every picture. Only numbers go in, which hash alike in every process."""
        return hash((self.numbers, self.weights, self.put_back))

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

    @cached_property
    def has_words(self) -> bool:
        """Whether its labels are anything but its numbers."""
        return self.labels != tuple(map(str, self.numbers))

    @cached_property
    def labels_are_other_numbers(self) -> bool:
        pairs = zip(self.labels, self.numbers, strict=True)
        return any(label.isdecimal() and label != str(number) for label, number in pairs)

    def has(self, number: int) -> bool:
        return number in self._faces

    def can_give(self, number: int, times: int) -> bool:
        """Whether one round can draw the number that often."""
        return self.has(number) and (self.put_back or times <= self.weights[self._faces[number]])

    def tally_fault(self, counts: Sequence[int]) -> str:
        """Why these cannot be how often each face came in one run of draws. Empty if they can."""
        if len(counts) != len(self):
            return tr("it has {count} counts, and {needed} are needed", count=len(counts), needed=len(self))
        for label, balls, count in zip(self.labels, self.weights, counts, strict=True):
            if count > balls and not self.put_back:
                return tr(
                    "{label} came {count} times, but the bag holds only {balls}, and none is put back",
                    label=label,
                    count=count,
                    balls=balls,
                )
        return ""

    def face_of(self, number: int) -> int:
        """Raises `ValueError` for a number that cannot come up."""
        if not self.has(number):
            raise ValueError(f"{number} cannot come up")
        return self._faces[number]

    def label_of(self, number: int) -> str:
        """The number's label, or the number itself if it cannot come up."""
        return self.labels[self._faces[number]] if self.has(number) else str(number)

    def face_labelled(self, text: str) -> int | None:
        """The face with this label. Letter case and spacing count only if they are all that tells two labels apart."""
        faces = self._faces_by_spelling.get(_plain(text), [])
        if len(faces) == 1:
            return faces[0]
        return next((face for face in faces if self.labels[face] == text.strip()), None)

    @cached_property
    def _faces(self) -> dict[int, int]:
        return {number: face for face, number in enumerate(self.numbers)}

    @cached_property
    def _faces_by_spelling(self) -> dict[str, list[int]]:
        faces: dict[str, list[int]] = {}
        for face, label in enumerate(self.labels):
            faces.setdefault(_plain(label), []).append(face)
        return faces


def _plain(text: str) -> str:
    return " ".join(normalize("NFC", text).casefold().split())
