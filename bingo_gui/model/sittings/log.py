"""A sitting: the log of what one room did. The settings folder stores these structs, so they change only by adding."""

import datetime
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from ..cards.card import Card
from ..classroom import DataKind
from ..serials import Serials

Mark = tuple[int, int]  # a round's seed and number


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    key: str = ""  # of the plan's game that it is about
    serial: int = 0  # its place in the log; 0 until it is logged


class Pupils(Entry, frozen=True, kw_only=True, tag="pupils"):
    """The class's own cards. With none, the plan's cards play again."""

    cards: tuple[Card, ...] = ()
    personal: bool = False  # they stand for real people, so no lesson takes them unasked


class Printing(Entry, frozen=True, kw_only=True, tag="printing"):
    """A whole set of printed cards."""

    cards: tuple[str, ...]
    code: str = ""
    labels: tuple[str, ...] = ()  # the words that were printed in place of numbers
    parts: int = 1  # cards to a player
    serials: tuple[str, ...] = ()  # bought cards have their own, one for each player

    @property
    def name(self) -> str:
        """What identifies the set. It stays the same as more cards are added."""
        return self.code + self.cards[0]


class Seating(Entry, frozen=True, kw_only=True, tag="seating"):
    """Who plays the printed set of that name or, with no name, the picked cards."""

    printing: str = ""
    players: int = 0
    sold: Serials = ()
    on_paper: bool | None = None  # unset: printed cards are, and picked ones are not


class Round(Entry, frozen=True, kw_only=True, tag="round"):
    """One play-through so far. The seed deals its cards, and says nothing of its draws to come."""

    seed: int = 0
    number: int = 0
    draws: tuple[int, ...] = ()
    dice: tuple[int, ...] | None = None  # what each die showed on the latest draw
    typed: bool = False  # some draws came from a real device
    aloud: bool = False  # called to a hall that has cards of its own
    deal: str = ""  # digests of the cards and prizes that it was played with
    prizes: tuple[str, ...] = ()
    logged: tuple[int, ...] = ()  # the ids of the prizes whose win has been made a result

    @property
    def mark(self) -> Mark:
        return self.seed, self.number


class Result(Entry, frozen=True, kw_only=True, tag="result"):
    """A guess, or one game's length, winners or own finishes."""

    kind: DataKind
    prize: int  # its id
    value: int | tuple[int | str, ...]
    round: Mark | None = None  # None if it was entered by hand


class Award(Entry, frozen=True, kw_only=True, tag="award"):
    """A prize that was given on a claim."""

    prize: int  # its id in the log; a `Record` hands it out with the prize's place instead
    card: int = 0  # its place in the printed set, from 1; 0 for a card that the app did not print
    call: int  # how many calls had been made
    won_on: int = 0  # earlier than `call` for a late claim
    round: Mark
    heard: tuple[int, ...] = ()  # those calls, where they are known
    winner: str = ""  # a name, if the caller has typed one


class Rolls(Entry, frozen=True, kw_only=True, tag="rolls"):
    """Draws of a real device. The key is the device's, so every game that uses it shares them."""

    numbers: tuple[int, ...]
    round: Mark | None = None


class PairTally(Entry, frozen=True, kw_only=True, tag="tally"):
    """A row of the class's table of tallies. The key is the device's."""

    name: str = ""
    counts: tuple[int, ...]  # by face


class PrizeRemoved(Entry, frozen=True, kw_only=True, tag="prize removed"):
    """A prize that was removed. Prize ids run 0, 1, 2 … and skip these, so a result never moves to another prize."""

    prize: int


AnyEntry = Pupils | Printing | Seating | Round | Result | Award | Rolls | PairTally | PrizeRemoved


@dataclass(frozen=True)
class Sitting:
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    name: str = ""
    date: datetime.date = field(default_factory=datetime.date.today)
    entries: tuple[Entry, ...] = ()
    last_serial: int = field(default=0, compare=False)  # never given twice, since Redo may bring an entry back

    @property
    def is_empty(self) -> bool:
        """A date that was set ahead, for a night to come, is something to keep."""
        return not (self.name or self.entries or self.date > datetime.date.today())

    @property
    def has_begun(self) -> bool:
        """Whether the room has heard a call or been given a prize."""
        return any(isinstance(entry, Award) or (isinstance(entry, Round) and entry.draws) for entry in self.entries)

    @property
    def pupils(self) -> tuple[Card, ...]:
        """Every card that stands for a real person."""
        lists = (entry.cards for entry in self.entries if isinstance(entry, Pupils) and entry.personal)
        return tuple(dict.fromkeys(chain.from_iterable(lists)))

    def changed(self, add: Iterable[Entry] = (), strike: Iterable[Entry] = ()) -> "Sitting":
        """The sitting with entries added and struck. An added entry that has a serial takes that place in the log."""
        add, struck = list(add), {entry.serial for entry in strike}
        if not (add or struck):
            return self
        entries, last = {entry.serial: entry for entry in self.entries if entry.serial not in struck}, self.last_serial
        for entry in add:
            serial = entry.serial or last + 1
            entries[serial] = entry if entry.serial else amended(entry, serial=serial)
            last = max(last, serial)
        return replace(self, entries=tuple(entries[serial] for serial in sorted(entries)), last_serial=last)

    def stale_awards(self) -> list[Award]:
        """The awards that were given on calls that have since been taken back."""
        draws = {(entry.key, entry.mark): entry.draws for entry in self.entries if isinstance(entry, Round)}
        awards = (entry for entry in self.entries if isinstance(entry, Award))
        return [
            each for each in awards if draws.get((each.key, each.round), each.heard)[: len(each.heard)] != each.heard
        ]

    def copies(self, key: str, new_key: str) -> list[Entry]:
        """One game's entries, as new entries of another."""
        return [amended(entry, key=new_key, serial=0) for entry in self.entries if entry.key == key]


AnEntry = TypeVar("AnEntry", bound=Entry)


def amended(entry: AnEntry, **changes: Any) -> AnEntry:
    return msgspec.structs.replace(entry, **changes)
