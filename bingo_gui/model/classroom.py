"""What a class adds to a game. It is saved with the game, and is no part of the rules."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from .checked import Checked, Wording
from .limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_NUMBER, MAX_PICKED, MAX_PRINTED_IN_FILE, MAX_PRIZES
from .tuples import spliced

DataKind = Literal["guesses", "lengths", "winners", "finishes"]
Finishes = tuple[int, ...]  # each pupil's in one game; -n had not finished after n draws
_Values = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_DRAWS)], ...], Meta(max_length=MAX_CLASS_VALUES)]
_ForEachPrize = Annotated[
    tuple[_Values, ...],
    Meta(
        max_length=MAX_PRIZES,
        description=f"a list for each prize, of up to {MAX_CLASS_VALUES:,} whole numbers from 1 to {MAX_DRAWS:,}",
    ),
]


_Winners = tuple[str, ...]
_Finishes = Annotated[tuple[Annotated[int, Meta(ge=-MAX_DRAWS, le=MAX_DRAWS)], ...], Meta(max_length=MAX_PICKED)]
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
    aloud: Annotated[bool, Meta(description="true or false")] = False  # called to a hall that has cards of its own
    recorded: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_DRAWS)], ...],
        Meta(max_length=MAX_PRIZES, description="for each prize, the length that this game put in lengths, or 0"),
    ] = ()
    winners: Annotated[tuple[_Winners, ...], Meta(description="for each prize, the names that it put in winners")] = ()
    finishes: Annotated[
        tuple[_Finishes, ...], Meta(description="for each prize, the list that it put in finishes")
    ] = ()

    @property
    def mark(self) -> tuple[int, int]:
        """The same at every moment of one play-through, and at none of another."""
        return self.seed, self.number


@dataclass(frozen=True, kw_only=True)
class Award(Checked):
    """A prize that was given on a claim."""

    prize: Annotated[int, Meta(ge=1, le=MAX_PRIZES, description="a prize's place in its game, from 1")]
    card: _Count = 0  # its serial number; 0 for a card that the app did not print
    call: _Count  # how many calls had been made
    won_on: _Count = 0  # earlier than `call` for a late claim
    round: Annotated[tuple[_Count, _Count], Meta(description="the round's [seed, number]")]


_Serial = Annotated[int, Meta(ge=1, le=MAX_PRINTED_IN_FILE)]
Serials = tuple[tuple[int, int], ...]  # runs, each from a first number to a last


@dataclass(frozen=True, kw_only=True)
class Classroom(Checked):
    seconds_per_draw: Annotated[float, Meta(ge=0, le=600, description="a number from 0 (not used) to 600")] = 0.0
    guesses: _ForEachPrize = ()
    lengths: _ForEachPrize = ()
    winners: Annotated[
        tuple[Annotated[tuple[Annotated[_Winners, Meta(min_length=1)], ...], Meta(max_length=MAX_CLASS_VALUES)], ...],
        Meta(max_length=MAX_PRIZES, description='for each prize, a list of games such as ["Ann"] or ["Ann", "Bo"]'),
    ] = ()
    finishes: Annotated[
        tuple[Annotated[tuple[Annotated[_Finishes, Meta(min_length=1)], ...], Meta(max_length=MAX_CLASS_VALUES)], ...],
        Meta(
            max_length=MAX_PRIZES,
            description=f"for each prize, a list of games of up to {MAX_PICKED} draws, such as [7, 9]",
        ),
    ] = ()
    printed: Annotated[
        tuple[str, ...],
        Meta(max_length=MAX_PRINTED_IN_FILE, description=f'up to {MAX_PRINTED_IN_FILE:,} cards such as "4 5 / 7 *"'),
    ] = ()
    on_paper: Annotated[bool | None, Meta(description="true or false")] = None  # unset: only printed cards are
    sold: Annotated[
        tuple[tuple[_Serial, _Serial], ...],
        Meta(description="[first, last] serial numbers, such as [[1, 80], [85, 85]]"),
    ] = ()
    awards: Annotated[
        tuple[Award, ...], Meta(max_length=MAX_CLASS_VALUES, description="[[classroom.awards]] tables")
    ] = ()
    round: Annotated[Round | None, Meta(description="a [classroom.round] table")] = None

    @property
    def has_data(self) -> bool:
        return any(any(getattr(self, kind)) for kind in get_args(DataKind))

    def data(self, kind: DataKind, prize: int) -> tuple[Any, ...]:
        lists: tuple[tuple[Any, ...], ...] = getattr(self, kind)
        return lists[prize] if prize < len(lists) else ()

    def with_data(self, kind: DataKind, prize: int, values: tuple[Any, ...]) -> "Classroom":
        lists = [values if index == prize else self.data(kind, index) for index in range(MAX_PRIZES)]
        while lists and not lists[-1]:
            lists.pop()
        changes: dict[str, Any] = {kind: tuple(lists)}
        return replace(self, **changes)

    def without_prize(self, prize: int) -> "Classroom":
        changes: dict[str, Any] = {kind: spliced(getattr(self, kind), prize) for kind in get_args(DataKind)}
        others = (award for award in self.awards if award.prize != prize + 1)
        awards = tuple(replace(award, prize=award.prize - (award.prize > prize)) for award in others)
        return replace(self, **changes, awards=awards)

    def without_printed(self) -> "Classroom":
        return replace(self, printed=(), sold=(), on_paper=None)


ClassroomField = Annotated[Classroom, Wording, Meta(description="a [classroom] table")]
