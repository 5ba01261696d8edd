"""What every kind of game offers, so that the other layers need seldom ask which kind they have."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from .cards.card import Card
from .checked import Checked, without_wording
from .classroom import Classroom
from .devices.device import Device
from .draw_kind import DrawKind


class BaseGame(Checked, ABC):
    if TYPE_CHECKING:  # each kind declares these as keys of its file
        name: str
        description: str
        classroom: Classroom

    @property
    def family(self) -> type[Any]:
        """`Bingo` or `Race`, even for a program's own subclass of one."""
        return next(kind for kind in type(self).__mro__ if BaseGame in kind.__bases__)

    @property
    def rules(self) -> Self:
        """The game without its wording. Answers and simulated games are filed under this."""
        return self._other_rules or self

    @cached_property
    def _other_rules(self) -> Self | None:
        """The game without its wording, or None if it has none, so that the cache never holds the game itself."""
        return None if (rules := without_wording(self)) is self else rules

    @property
    def seconds_per_draw(self) -> float:
        """The pace is part of the plan, though a file has it in its `classroom`."""
        return self.classroom.seconds_per_draw

    def paced(self, seconds_per_draw: float) -> Self:
        return replace(self, classroom=replace(self.classroom, seconds_per_draw=seconds_per_draw))  # type: ignore[type-var]

    @property
    @abstractmethod
    def prize_names(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def player_names(self) -> tuple[str, ...]:
        """The names of the racers or the picked cards; empty where cards are dealt."""

    @property
    @abstractmethod
    def player_count(self) -> int: ...

    @property
    @abstractmethod
    def draws_with(self) -> Device: ...

    @property
    @abstractmethod
    def draw_kind(self) -> DrawKind: ...

    @abstractmethod
    def fewest_draws(self, prize: int) -> int:
        """A lower bound on the draws that the prize takes: the ticks that its smallest pattern needs."""

    def has_later_winners(self, prize: int) -> bool:
        """Whether the prize asks for more than the first winner, even if there are no more players."""
        return False

    def winners_needed(self, prize: int) -> int:
        """How many players must have won for the prize to end."""
        return 1

    @property
    def player_labels(self) -> tuple[str, ...]:
        """Each named player, with whatever else tells them apart on a chart."""
        return self.player_names

    def lettered(self, face: int) -> str:
        """A face's label, after its column's letter if it has one: "B-7"."""
        return self.draws_with.labels[face]

    def nickname(self, face: int) -> str:
        return ""

    def jackpots(self, prize: int) -> list[int]:
        """The prizes that are paid on top of this one, if it is won within their limits."""
        return []

    @cached_property
    def called_prizes(self) -> tuple[int, ...]:
        """The prizes that a hall plays for in turn: all but the jackpots."""
        prizes = range(len(self.prize_names))
        jackpots = {jackpot for prize in prizes for jackpot in self.jackpots(prize)}
        return tuple(prize for prize in prizes if prize not in jackpots)

    @property
    def has_cards(self) -> bool:
        """Whether players tick cards, dealt or picked."""
        return self.deals or bool(self.picked)

    @property
    def callers(self) -> int:
        """How many runs of draws there are."""
        return 1

    @property
    def picked(self) -> tuple[Card, ...]:
        """The cards that are the same in every round."""
        return ()

    @property
    def deals(self) -> bool:
        """Whether each round deals new cards."""
        return False

    @property
    def stakes(self) -> tuple[float | None, ...]:
        return ()

    @property
    def holds_strips(self) -> bool:
        return False
