"""Serial numbers, as people write them: "1-80, 85"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from .checked import GameError
from .classroom import Serials

_DASH = re.compile(r"\s*(?:[-–—−]|\.\.+|\bto\b)\s*", re.IGNORECASE)
_RUN = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")


def read_serials(text: str, highest: int) -> Serials:
    runs = []
    for part in filter(None, re.split(r"[\s,;]+", _DASH.sub("-", text))):
        if not (run := _RUN.fullmatch(part)):
            raise GameError(f'"{part[:20]}" is no serial number. Type them like this: 1-80, 85')
        if run[1].startswith("0") and len(run[1]) == 3 and re.search(rf"\d,{run[1]}\b", text):
            raise GameError("Write thousands with no comma, since a comma separates the numbers")
        first, last = int(run[1]), int(run[2] or run[1])
        if first > last:
            raise GameError(f"{first} to {last} runs backwards")
        if first < 1 or last > highest:
            raise GameError(f"{last if first else 0} was not printed. The numbers run from 1 to {highest}")
        runs.append((first, last))
    return as_runs(numbers_in(tuple(runs)))


def as_runs(numbers: Iterable[int]) -> Serials:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0]))
    return tuple((run[0], run[-1]) for run in runs)


def serials_text(serials: Serials) -> str:
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in serials)


@lru_cache(maxsize=8)
def numbers_in(serials: Serials) -> frozenset[int]:
    """Runs may overlap, and no number is visited twice."""
    numbers = [0]
    for first, last in sorted(serials):
        numbers.extend(range(max(first, numbers[-1] + 1), last + 1))
    return frozenset(numbers[1:])
