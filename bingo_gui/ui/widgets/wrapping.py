"""Words made to fit a box, in any script."""

from functools import lru_cache
from itertools import pairwise
from math import inf

from PySide6.QtCore import QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter

from . import theme
from .painting import Colour, text_width, write

_LEADING = 1.14
_LONG_WORD = 14  # characters. A longer one is broken sooner than the whole text is made tiny.
_SHRINKS_TO = 0.6  # of the largest size, before that happens
_SIGNS = "-+−×÷=/"
_Finder = QTextBoundaryFinder


def write_wrapped(
    painter: QPainter, rect: QRectF, text: str, largest: float, colour: Colour, *, smallest: int = 7, bold: bool = True
) -> None:
    """Centred, and as large as fits."""
    size, lines = fitted(text, rect.width(), rect.height(), largest, smallest)
    font = theme.bold(size) if bold else theme.font(size)
    step = size * _LEADING
    top = rect.center().y() - step * len(lines) / 2
    for index, line in enumerate(lines):
        write(painter, QRectF(rect.left(), top + index * step, rect.width(), step), line, font, colour, least=size)


@lru_cache(maxsize=4096)
def fitted(text: str, width: float, height: float, largest: float, smallest: int = 7) -> tuple[int, tuple[str, ...]]:
    """The size of type, and the lines. Only at the smallest size is a short word broken, or the text cut short."""
    size = max(round(largest), 1)
    smallest = min(smallest, size)
    while size >= smallest:
        lines = _lines(text, width / size, _LONG_WORD if size <= _SHRINKS_TO * largest else inf)
        if len(lines) * size * _LEADING <= height + 1 and max(map(ems, lines)) * size <= width:
            return size, tuple(lines)
        size -= 1 + size // 24
    lines, most = _lines(text, width / smallest, 0), max(int((height + 1) / (smallest * _LEADING)), 1)
    return smallest, (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else tuple(lines)


def height_needed(text: str, width: float, size: float) -> float:
    """For the whole text at this size, broken wherever it has to be."""
    return len(_lines(text, width / size, 0)) * size * _LEADING


@lru_cache(maxsize=8192)
def ems(text: str) -> float:
    """The text's width in bold type of size 1."""
    return text_width(text, theme.bold(100)) / 100


@lru_cache(maxsize=16)
def cell_stretch(labels: tuple[str, ...]) -> float:
    """How much wider than high a cell should be, to hold nearly any of these. For numbers it is 1."""
    if max(map(len, labels)) <= 3:
        return 1.0
    sample = labels[:: 1 + len(labels) // 100]
    widths = sorted(max(*(ems(word.strip()) for word in _words(label)), ems(label) / 2.5) for label in sample)
    return min(max(0.3 + 0.4 * widths[len(widths) * 9 // 10], 1.1), 3.0)


def _lines(text: str, room: float, longest_whole: float) -> list[str]:
    """A word that is wider than the room is broken, if it has more characters than `longest_whole`."""
    lines = [""]
    for word in _words(text):
        is_broken = len(word.strip()) > longest_whole and ems(word.strip()) > room
        for piece in _split(word, _Finder.BoundaryType.Grapheme) if is_broken else [word]:
            if lines[-1] and ems((lines[-1] + piece).strip()) > room:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """The pieces between which Unicode allows a new line, except that a sum stays on one."""
    words = [""]
    for piece in _split(text.strip(), _Finder.BoundaryType.Line):
        last = words[-1].split()[-1] if words[-1] else ""
        if last and last not in _SIGNS and piece.strip() not in _SIGNS:
            words.append("")
        words[-1] += piece
    return tuple(words)


def _split(text: str, kind: _Finder.BoundaryType) -> list[str]:
    finder, units = _Finder(kind, text), text.encode("utf-16-le", "replace")  # Qt counts an emoji as two
    ends = [0, *iter(finder.toNextBoundary, -1)]
    return [units[2 * start : 2 * end].decode("utf-16-le") for start, end in pairwise(ends)]
