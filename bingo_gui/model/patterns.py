"""From the words and pictures of a prize to sets of cells. Cells are numbered in reading order, from 0."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from .checked import GameError, suggestion
from .language import tr
from .words import sentences

NAMED = ("rows", "columns", "diagonals", "corners", "full")
LINES = NAMED[:3]
Spot = tuple[int, int]


@dataclass(frozen=True)
class Pattern:
    source: str  # the word or picture that it comes from
    cells: frozenset[int]

    @property
    def kind(self) -> str:
        return self.source if self.source in NAMED else "drawn"


def tidy_pattern(text: str) -> str:
    """The usual spelling of a word or picture."""
    if (word := text.strip().lower()) in NAMED:
        return word
    lines = ["".join(line.split()) for line in text.upper().split("/")]
    if set("".join(lines)) - {"X", "."}:
        raise GameError(
            sentences(
                tr(
                    'patterns: {text} is not one of {names}, nor a picture such as "X.X/.X./X.X".',
                    text=reprlib.repr(text),
                    names=", ".join(NAMED),
                ),
                suggestion(word, NAMED),
            )
        )
    if len({len(line) for line in lines}) > 1:
        raise GameError(tr("patterns: the rows of the picture {found} must be equally long", found=reprlib.repr(text)))
    if "X" not in "".join(lines):
        raise GameError(tr("patterns: the picture {found} needs at least one X", found=reprlib.repr(text)))
    return "/".join(lines)


def picture_size(picture: str) -> Spot:
    lines = picture.split("/")
    return len(lines), len(lines[0])


def picture_spots(picture: str) -> frozenset[Spot]:
    lines = picture.split("/")
    return frozenset((r, c) for r, line in enumerate(lines) for c, mark in enumerate(line) if mark == "X")


def picture_of(spots: Iterable[Spot], rows: int, columns: int) -> str:
    marked = set(spots)
    return "/".join("".join("X" if (r, c) in marked else "." for c in range(columns)) for r in range(rows))


def fits(source: str, rows: int, columns: int) -> bool:
    if source in NAMED:
        return source != "diagonals" or rows == columns
    height, width = picture_size(source)
    return height <= rows and width <= columns


def _positions(source: str, rows: int, columns: int) -> list[list[Spot]]:
    match source:
        case "rows":
            return [[(r, c) for c in range(columns)] for r in range(rows)]
        case "columns":
            return [[(r, c) for r in range(rows)] for c in range(columns)]
        case "diagonals":
            return [[(i, i) for i in range(rows)], [(i, rows - 1 - i) for i in range(rows)]]
        case "corners":
            return [[(r, c) for r in (0, rows - 1) for c in (0, columns - 1)]]
        case "full":
            return [[(r, c) for r in range(rows) for c in range(columns)]]
    (height, width), spots = picture_size(source), picture_spots(source)
    shifts = [(down, right) for down in range(rows - height + 1) for right in range(columns - width + 1)]
    return [[(r + down, c + right) for r, c in spots] for down, right in shifts]


@lru_cache(maxsize=256)
def expand(sources: tuple[str, ...], rows: int, columns: int, most: int) -> tuple[Pattern, ...]:
    """Every different set of cells that the sources name."""
    found: dict[frozenset[int], str] = {}
    for source in dict.fromkeys(sources):
        if not fits(source, rows, columns):
            fault = (
                tr("diagonals need a square card")
                if source in NAMED
                else tr("{found} does not fit", found=reprlib.repr(source))
            )
            raise GameError(
                tr("patterns: {fault}; the card is {rows}×{columns}", fault=fault, rows=rows, columns=columns)
            )
        for spots in _positions(source, rows, columns):
            found.setdefault(frozenset(r * columns + c for r, c in spots), source)
        if len(found) > most:
            raise GameError(
                tr("patterns: a prize can have at most {most} patterns, counting each place a picture fits", most=most)
            )
    return tuple(Pattern(source, cells) for cells, source in found.items())
