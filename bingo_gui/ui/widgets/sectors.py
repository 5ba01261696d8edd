"""The colours of a spinner's sectors."""

from collections.abc import Sequence
from functools import cache
from math import dist

from PySide6.QtGui import QColor

from ...model.language import tr
from . import theme

_NAMED = {  # where two start with one letter, the first has it
    "red": "#d93a3f",
    "orange": "#f58a2e",
    "yellow": "#ffd24d",
    "green": "#2fb673",
    "blue": "#2f6fdc",
    "purple": "#8d4fd1",
    "pink": "#f58cbe",
    "white": "#f6f7fb",
    "black": "#0b0d12",
    "brown": "#8b5a33",
    "grey": "#9aa3b5",
    "gray": "#9aa3b5",
    "gold": "#e0b028",
    "silver": "#c9ceda",
    "violet": "#8d4fd1",
    "indigo": "#4b3fb0",
    "cyan": "#3cc5dc",
    "turquoise": "#35c9bb",
    "teal": "#0f7f85",
    "lime": "#a5d63f",
    "magenta": "#c92fa0",
    "navy": "#24408e",
}
_INITIALS = {name[0]: _NAMED[name] for name in reversed(list(_NAMED)[:8])}
# Translators: the same colours in this order, by which a spinner's words colour its sectors.
_IN_OUR_LANGUAGE = tr("red, orange, yellow, green, blue, purple, pink, white, black, brown, grey")
_NAMED |= dict(zip(_IN_OUR_LANGUAGE.casefold().split(", "), list(_NAMED.values()), strict=False))
_PALETTE = tuple(
    _NAMED[name] for name in ("blue", "orange", "green", "purple", "yellow", "red", "cyan", "pink", "lime")
)
_CLEARLY_APART = 95  # as a distance between red, green and blue values


def sector_colours(labels: Sequence[str]) -> list[str]:
    """A label that names a colour has it. The rest differ from their neighbours, the last from the first too."""
    words = [label.strip().casefold() for label in labels]
    known = _INITIALS if all(word in _INITIALS for word in words) else _NAMED
    colours = [known.get(word, "") for word in words]
    unclaimed = [colour for colour in _PALETTE if colour not in colours]
    queue = unclaimed if len(unclaimed) >= 3 else list(_PALETTE)
    for index, colour in enumerate(colours):
        if not colour:
            neighbours = colours[index - 1], colours[(index + 1) % len(colours)]
            colours[index] = next((each for each in queue if all(_apart(each, n) for n in neighbours)), queue[0])
            queue.remove(colours[index])
            queue.append(colours[index])
    return colours


def named_colour(label: str) -> str | None:
    return _NAMED.get(label.strip().casefold())


@cache
def ink_on(colour: str) -> str:
    """White or dark, whichever has more contrast."""
    ground = _luminance(colour) + 0.05
    return theme.WHITE if 1.05 / ground > ground / (_luminance(theme.LIGHT.text) + 0.05) else theme.LIGHT.text


@cache
def _apart(one: str, other: str) -> bool:
    return not other or dist(_channels(one), _channels(other)) >= _CLEARLY_APART


def _channels(colour: str) -> tuple[int, int, int]:
    parts = QColor(colour)
    return parts.red(), parts.green(), parts.blue()


def _luminance(colour: str) -> float:
    red, green, blue = (float((channel / 255) ** 2.2) for channel in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
