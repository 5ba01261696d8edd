"""What every layout does."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

import numpy as np
from numpy.random import Generator

from ...arrays import Ints
from ...patterns import LINES

NO_NUMBER = -1


@dataclass(frozen=True)
class Layout(ABC):
    """The cards that can be dealt for one size of card and one set of numbers. Cells count in reading order, from 0."""

    rows: int
    columns: int
    numbers: tuple[int, ...]
    free: frozenset[int]

    title: ClassVar[str]
    button: ClassVar[str]  # in the designer; empty if it has none of its own
    tip: ClassVar[str]
    lines: ClassVar[tuple[str, ...]] = LINES  # what wins where a game names no prize
    has_blanks: ClassVar[bool] = False  # cells without a number, which differ from card to card
    parts: ClassVar[int] = 1  # how many cards a player holds; any one of them wins
    # What makes cards with one caller independent: how many different numbers have come, in all or from each band.
    independent_given: ClassVar[Literal["count", "bands"] | None]

    @cached_property
    def numbered_cells(self) -> tuple[int, ...]:
        return tuple(cell for cell in range(self.rows * self.columns) if cell not in self.free)

    @property
    def pattern_size(self) -> tuple[int, int]:
        """The rows and columns on which patterns are drawn."""
        return self.rows, self.columns

    @property
    def bands(self) -> tuple[range, ...]:
        """The numbers that each column may hold; none if any number may stand anywhere."""
        return ()

    @property
    def has_full_bands(self) -> bool:
        """Whether each column has a band, and no blanks."""
        return bool(self.bands) and not self.has_blanks

    def card_fault(self) -> str | None:
        """Why the size, numbers or free cells do not suit this layout."""
        return None

    def dealing_fault(self) -> str | None:
        """Why no card can be dealt, though there are as many numbers as cells."""
        return None

    def set_fault(self, printed: tuple[str, ...]) -> str | None:
        """Why these cards, each sound in itself, cannot be handed out `parts` at a time."""
        return None

    @abstractmethod
    def card_count(self) -> int:
        """How many different cards can be dealt."""

    @abstractmethod
    def deal(self, rng: Generator, count: int) -> Ints:
        """Cards, each as likely as any other, `parts` for each player, as [cell, card]. A blank is `NO_NUMBER`."""

    def _empty_cards(self, count: int) -> Ints:
        return np.full((self.rows * self.columns, count), NO_NUMBER, np.int16)
