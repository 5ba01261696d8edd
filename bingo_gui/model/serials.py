"""Serial numbers, as people write them: "1-80, 85". In files and in the log, a card is its place in the set, from 1."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from .checked import GameError
from .language import tr
from .limits import MAX_SERIAL

Serials = tuple[tuple[int, int], ...]  # runs of places, each from a first to a last

_DASH = re.compile(r"\s*(?:[-–—−]|\.\.+|\bto\b|\bbis\b|\bal?\b(?=\s+\d))\s*")


@dataclass(frozen=True)
class Numbering:
    """The serial numbers on a set of cards: 1, 2, 3 …, unless they were bought with their `own`."""

    count: int
    own: tuple[str, ...] = ()

    def serial(self, place: int) -> str:
        return self.own[place - 1] if self.own else str(place)

    def place_of(self, text: str) -> int | None:
        key = serial_key(text)
        if self.own:
            return self._places.get(key)
        return int(key) if key.isdecimal() and len(key) < 10 and 1 <= int(key) <= self.count else None

    @property
    def ends(self) -> dict[str, str]:
        """The lowest and the highest, for a message."""
        return {"first": self.serial(self._rising[0]), "last": self.serial(self._rising[-1])}

    def read(self, text: str) -> Serials:
        if re.search(r"(?<![\d,])[1-9]\d{0,2},0\d\d\b", text) and not self.own:
            raise GameError(tr("Write thousands with no comma, since a comma separates the numbers"))
        ranks = tuple(map(self._ranks, filter(None, re.split(r"[\s,;]+", _DASH.sub("-", text)))))
        return as_runs(self._rising[rank - 1] for rank in numbers_in(ranks))

    def text(self, serials: Serials) -> str:
        """What `read` reads back."""

        def written(rank: int) -> str:
            return self.own[self._rising[rank - 1] - 1].replace(" ", "") if self.own else str(rank)

        runs = as_runs(self._rank_of[place] for place in numbers_in(serials)) if self.own else serials
        return ", ".join(written(a) if a == b else f"{written(a)}-{written(b)}" for a, b in runs)

    def _ranks(self, part: str) -> tuple[int, int]:
        """Where one serial, or a run, starts and ends in rising order. A serial may itself have a dash in it."""
        ways = [(part, part), *((part[:at], part[at + 1 :]) for at, mark in enumerate(part[:60]) if mark == "-")]
        for start, end in ways:
            if (first := self.place_of(start)) and (last := self.place_of(end)):
                if self._rank_of[first] > self._rank_of[last]:
                    raise GameError(tr("{first} to {last} runs backwards", first=start, last=end))
                return self._rank_of[first], self._rank_of[last]
        if not (self.own or re.fullmatch(r"\d+(-\d+)?", part)):
            raise GameError(tr("“{text}” is no serial number. Type them like this: 1-80, 85", text=part[:20]))
        missing = next(each for each in ways[-1] if not self.place_of(each))
        raise GameError(
            tr("{serial} is not in the set. Its numbers run from {first} to {last}", serial=missing[:20], **self.ends)
        )

    @cached_property
    def _places(self) -> dict[str, int]:
        return {serial_key(serial): place for place, serial in enumerate(self.own, 1)}

    @cached_property
    def _rising(self) -> Sequence[int]:
        """The places, in the order of their serials."""
        if not self.own:
            return range(1, self.count + 1)
        return [self._places[key] for key in sorted(self._places, key=_in_number_order)]

    @cached_property
    def _rank_of(self) -> dict[int, int]:
        return {place: rank for rank, place in enumerate(self._rising, 1)}


numbering = lru_cache(maxsize=8)(Numbering)  # a large set's tables are worked out once


def serial_key(serial: str) -> str:
    """The form in which serials are compared: without letter case, spaces or leading zeros."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", "".join(serial.casefold().split()))


def _in_number_order(key: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(MAX_SERIAL), key)


@lru_cache(maxsize=8)
def serials_fault(own: tuple[str, ...], count: int) -> str:
    """Why these cannot be the serial numbers of so many cards. Empty if they can."""
    if own and len(own) != count:
        return tr("there are {count}, but {printed} were printed", count=len(own), printed=count)
    repeated = [key for key, times in Counter(map(serial_key, own)).items() if times > 1]
    return tr('they must differ, but "{repeated}" is there more than once', repeated=repeated[0]) if repeated else ""


def as_runs(numbers: Iterable[int]) -> Serials:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return tuple((run[0], run[-1]) for run in runs)


@lru_cache(maxsize=8)
def numbers_in(serials: Serials) -> frozenset[int]:
    """Every number in these runs, which may overlap."""
    numbers = [0]
    for first, last in sorted(serials):
        numbers.extend(range(max(first, numbers[-1] + 1), last + 1))
    return frozenset(numbers[1:])
