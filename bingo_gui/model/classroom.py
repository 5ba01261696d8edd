"""A sitting as a file holds it, in `classroom` tables. `files/` turns these into a log, and back."""

import datetime
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from .cards.card import Card
from .checked import Checked, Text, Wording
from .language import tr
from .limits import (
    MAX_CLASS_VALUES,
    MAX_DRAWS,
    MAX_NUMBER,
    MAX_PICKED,
    MAX_PLAYERS,
    MAX_PRINTED_IN_FILE,
    MAX_PRIZES,
    MAX_SERIAL,
)

DataKind = Literal["guesses", "lengths", "winners", "finishes"]
Finishes = tuple[int, ...]  # each pupil's in one game; -n had not finished after n draws
_Values = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_DRAWS)], ...], Meta(max_length=MAX_CLASS_VALUES)]
_ForEachPrize = Annotated[
    tuple[_Values, ...],
    Meta(
        max_length=MAX_PRIZES,
        description=tr(
            "a list for each prize, of up to {most} whole numbers from 1 to {highest}",
            most=MAX_CLASS_VALUES,
            highest=MAX_DRAWS,
        ),
    ),
]


_Winners = tuple[str, ...]
_Finishes = Annotated[tuple[Annotated[int, Meta(ge=-MAX_DRAWS, le=MAX_DRAWS)], ...], Meta(max_length=MAX_PICKED)]
_Count = Annotated[int, Meta(ge=0, description=tr("a whole number from 0"))]


@dataclass(frozen=True, kw_only=True)
class RoundTable(Checked):
    """A paper game in progress."""

    seed: _Count = 0
    number: _Count = 0  # which of the seed's rounds it is
    draws: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_NUMBER)], ...],
        Meta(max_length=MAX_DRAWS, description=tr("the numbers drawn so far, in order")),
    ] = ()
    typed: Annotated[bool, Meta(description=tr("true or false"))] = False  # some draws came from a real device
    aloud: Annotated[bool, Meta(description=tr("true or false"))] = False  # called to a hall that has cards of its own
    recorded: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_DRAWS)], ...],
        Meta(max_length=MAX_PRIZES, description=tr("for each prize, the length that this game put in lengths, or 0")),
    ] = ()
    winners: Annotated[
        tuple[_Winners, ...], Meta(description=tr("for each prize, the names that it put in winners"))
    ] = ()
    finishes: Annotated[
        tuple[_Finishes, ...], Meta(description=tr("for each prize, the list that it put in finishes"))
    ] = ()


@dataclass(frozen=True, kw_only=True)
class AwardTable(Checked):
    """A prize that was given on a claim."""

    prize: Annotated[int, Meta(ge=1, le=MAX_PRIZES, description=tr("a prize's place in its game, from 1"))]
    card: _Count = 0  # its place in the printed set, from 1; 0 for a card that the app did not print
    call: _Count  # how many calls had been made
    won_on: _Count = 0  # earlier than `call` for a late claim
    round: Annotated[tuple[_Count, _Count], Meta(description=tr("the round's [seed, number]"))]
    winner: Text = ""


@dataclass(frozen=True, kw_only=True)
class TallyTable(Checked):
    """How often each number came up for one pair."""

    name: Text = ""
    counts: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_DRAWS)], ...],
        Meta(description=tr("a whole number from 0 to {most} for each number that can come up", most=MAX_DRAWS)),
    ]


_Serial = Annotated[int, Meta(ge=1, le=MAX_PRINTED_IN_FILE)]


@dataclass(frozen=True, kw_only=True)
class Classroom(Checked):
    seconds_per_draw: Annotated[float, Meta(ge=0, le=600, description=tr("a number from 0 (not used) to 600"))] = 0.0
    guesses: _ForEachPrize = ()
    lengths: _ForEachPrize = ()
    winners: Annotated[
        tuple[Annotated[tuple[Annotated[_Winners, Meta(min_length=1)], ...], Meta(max_length=MAX_CLASS_VALUES)], ...],
        Meta(max_length=MAX_PRIZES, description=tr('for each prize, a list of games such as ["Ann"] or ["Ann", "Bo"]')),
    ] = ()
    finishes: Annotated[
        tuple[Annotated[tuple[Annotated[_Finishes, Meta(min_length=1)], ...], Meta(max_length=MAX_CLASS_VALUES)], ...],
        Meta(
            max_length=MAX_PRIZES,
            description=tr("for each prize, a list of games of up to {most} draws, such as [7, 9]", most=MAX_PICKED),
        ),
    ] = ()
    printed: Annotated[
        tuple[str, ...],
        Meta(
            max_length=MAX_PRINTED_IN_FILE,
            description=tr('up to {most} cards such as "4 5 / 7 *"', most=MAX_PRINTED_IN_FILE),
        ),
    ] = ()
    on_paper: Annotated[bool | None, Meta(description=tr("true or false"))] = None  # unset: only printed cards are
    sold: Annotated[
        tuple[tuple[_Serial, _Serial], ...],
        Meta(description=tr("[first, last] serial numbers, such as [[1, 80], [85, 85]]")),
    ] = ()
    awards: Annotated[
        tuple[AwardTable, ...], Meta(max_length=MAX_CLASS_VALUES, description=tr("[[classroom.awards]] tables"))
    ] = ()
    round: Annotated[RoundTable | None, Meta(description=tr("a [classroom.round] table"))] = None
    name: Text = ""
    date: Annotated[datetime.date | None, Meta(description=tr("a date such as 2026-03-14"))] = None
    cards: Annotated[
        tuple[Card, ...], Meta(max_length=MAX_PICKED, description=tr("at most {most} tables", most=MAX_PICKED))
    ] = ()
    players: Annotated[
        int, Meta(ge=0, le=MAX_PLAYERS, description=tr("a whole number up to {most}", most=MAX_PLAYERS))
    ] = 0
    code: Annotated[str, Meta(max_length=12, description=tr("text in quotes, of up to 12 characters"))] = ""
    serials: Annotated[
        tuple[Annotated[str, Meta(pattern=r"\S", max_length=MAX_SERIAL)], ...],
        Meta(
            description=tr(
                "a text in quotes for each printed card or strip, of up to {most} characters", most=MAX_SERIAL
            )
        ),
    ] = ()
    rolls: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MAX_NUMBER)], ...],
        Meta(max_length=MAX_DRAWS, description=tr("up to {most} numbers that came up", most=MAX_DRAWS)),
    ] = ()
    tallies: Annotated[
        tuple[TallyTable, ...], Meta(max_length=MAX_PICKED, description=tr("at most {most} tables", most=MAX_PICKED))
    ] = ()


ClassroomField = Annotated[Classroom, Wording, Meta(description=tr("a [classroom] table"))]
