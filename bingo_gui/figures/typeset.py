"""Typeset a formula. This is slow, so it runs in the worker."""

import re

from ..model.game import Game
from ..model.progress import checkpoint
from ..solver.answers import formula
from .figure import Formulas

SIZE = 19
_LONGEST_TYPESET = 180  # a longer piece is nearly all digits, and reads as well in plain text
_MOST_TYPESET = 400


def typeset(game: Game, prize: int, terms: int) -> Formulas:
    """A prize's formula, with a picture of each piece that is short enough."""
    import ziamath

    ziamath.config.svg2 = False  # Qt cannot read the newer kind
    found = formula(game, prize, terms)
    pieces = dict.fromkeys(piece.latex for step in found.steps for line in step.equations for piece in line)
    pictures: dict[str, bytes] = {}
    for latex in [latex for latex in pieces if len(latex) <= _LONGEST_TYPESET][:_MOST_TYPESET]:
        checkpoint(len(pictures) / len(pieces))
        # The empty group makes a leading sign an operator, with the space that one has.
        pictures[latex] = _centred(ziamath.Latex("{}" + latex, size=SIZE).svg()).encode()
    return Formulas(found, pictures)


def _centred(svg: str) -> str:
    """Padded so that the line of a minus sign is halfway up, which makes neighbouring pieces line up."""
    head, rest = svg.split(">", 1)
    view = re.search(r'viewBox="([^"]+)"', head)
    assert view
    left, top, width, height = map(float, view[1].split())
    axis = -0.26 * SIZE
    half = max(axis - top, top + height - axis, 0.8 * SIZE)
    head = re.sub(
        r'\bheight="[^"]+"', f'height="{2 * half}"', head.replace(view[1], f"{left} {axis - half} {width} {2 * half}")
    )
    return f"{head}>{rest}"
