"""Words made to fit a box."""

import re
import textwrap
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from . import theme
from .painting import Colour, text_width, write

_LEADING = 1.14
_BREAKS = re.compile(r"(?<![-+−×÷=/\s])\s+(?![-+−×÷=/\s])")  # so that a sum stays on one line


def write_wrapped(
    painter: QPainter, rect: QRectF, text: str, largest: float, colour: Colour, *, smallest: int = 7, bold: bool = True
) -> None:
    """Centred, and as large as fits."""
    size, lines = fitted(text, rect.width(), rect.height(), largest, smallest)
    font = theme.bold(size) if bold else theme.font(size)
    step = size * _LEADING
    top = rect.center().y() - step * len(lines) / 2
    for index, line in enumerate(lines):
        write(painter, QRectF(rect.left(), top + index * step, rect.width(), step), line, font, colour)


@lru_cache(maxsize=4096)
def fitted(text: str, width: float, height: float, largest: float, smallest: int = 7) -> tuple[int, tuple[str, ...]]:
    """The size of type, and the lines. Only at the smallest size is a word broken, or the text cut short."""
    words = _BREAKS.split(text.strip())
    size = max(round(largest), 1)
    smallest = min(smallest, size)
    while size >= smallest:
        lines = _lines(words, width / size)
        if len(lines) * size * _LEADING <= height + 1 and max(map(ems, lines)) * size <= width:
            return size, tuple(lines)
        size -= 1 + size // 24
    letters = max(int(len(text) * width / max(ems(text) * smallest, 1)), 2)
    most = max(int(height / (smallest * _LEADING)), 1)
    lines = textwrap.wrap(text, letters)
    return smallest, (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else tuple(lines)


@lru_cache(maxsize=8192)
def ems(text: str) -> float:
    """Its width in bold type of size 1."""
    return text_width(text, theme.bold(100)) / 100


@lru_cache(maxsize=16)
def cell_stretch(labels: tuple[str, ...]) -> float:
    """How much wider than high a cell should be, to hold nearly any of these. For numbers it is 1."""
    if max(map(len, labels)) <= 3:
        return 1.0
    sample = labels[:: 1 + len(labels) // 100]
    widths = sorted(max(*map(ems, _BREAKS.split(label)), ems(label) / 2.5) for label in sample)
    return min(max(0.3 + 0.4 * widths[len(widths) * 9 // 10], 1.1), 3.0)


def _lines(words: list[str], room: float) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if ems(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
