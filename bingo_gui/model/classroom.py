"""What a class adds to a game. It is saved with the game, and is no part of the rules."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from msgspec import Meta

from .checked import Checked
from .limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_NUMBER, MAX_PRINTED_IN_FILE, MAX_PRIZES
from .tuples import spliced

DataKind = Literal["guesses", "lengths"]
_Values = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_DRAWS)], ...], Meta(max_length=MAX_CLASS_VALUES)]
_ForEachPrize = Annotated[
    tuple[_Values, ...],
    Meta(
        max_length=MAX_PRIZES,
        description=f"a list for each prize, of up to {MAX_CLASS_VALUES:,} whole numbers from 1 to {MAX_DRAWS:,}",
    ),
]


_Count = Annotated[int, Meta(ge=0, description="a whole number from 0")]


@dataclass(frozen=True, kw_only=True)
class Round(Checked):
    """One play-through so far. With its game, this is enough to deal the same cards and go on as before."""

    seed: _Count = 0
    number: _Count = 0  # which of the seed's rounds it is
    draws: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_NUMBER)], ...],
        Meta(max_length=MAX_DRAWS, description="the numbers drawn so far, in order"),
    ] = ()
    typed: Annotated[bool, Meta(description="true or false")] = False  # some draws came from a real device
    recorded: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_DRAWS)], ...],
        Meta(max_length=MAX_PRIZES, description="for each prize, the length that this game put in lengths, or 0"),
    ] = ()


@dataclass(frozen=True, kw_only=True)
class Classroom(Checked):
    seconds_per_draw: Annotated[float, Meta(ge=0, le=600, description="a number from 0 (not used) to 600")] = 0.0
    guesses: _ForEachPrize = ()
    lengths: _ForEachPrize = ()
    printed: Annotated[
        tuple[str, ...],
        Meta(max_length=MAX_PRINTED_IN_FILE, description=f'up to {MAX_PRINTED_IN_FILE:,} cards such as "4 5 / 7 *"'),
    ] = ()
    on_paper: Annotated[bool | None, Meta(description="true or false")] = None  # unset: only printed cards are
    round: Annotated[Round | None, Meta(description="a [classroom.round] table")] = None

    @property
    def has_data(self) -> bool:
        return any(self.guesses + self.lengths)

    def data(self, kind: DataKind, prize: int) -> tuple[int, ...]:
        lists = self.guesses if kind == "guesses" else self.lengths
        return lists[prize] if prize < len(lists) else ()

    def with_data(self, kind: DataKind, prize: int, values: tuple[int, ...]) -> "Classroom":
        lists = [values if index == prize else self.data(kind, index) for index in range(MAX_PRIZES)]
        while lists and not lists[-1]:
            lists.pop()
        return replace(self, guesses=tuple(lists)) if kind == "guesses" else replace(self, lengths=tuple(lists))

    def without_prize(self, prize: int) -> "Classroom":
        return replace(self, guesses=spliced(self.guesses, prize), lengths=spliced(self.lengths, prize))


ClassroomField = Annotated[Classroom, Meta(description="a [classroom] table")]
