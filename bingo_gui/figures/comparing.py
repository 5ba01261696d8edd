"""Words and marks that set the class's own results beside the theory."""

from dataclasses import replace

from ..model.arrays import Floats
from ..workspace.sitting.classes import name_of
from .figure import Ink, Series
from .scene import Scene

_OFTEN = 0.2
_SELDOM = 0.05


def bricks(name: str, x: Floats, heights: Floats, one: float) -> Series:
    """Bars in which each of the class's results is a brick of height `one`."""
    return Series(name, "bars", Ink("ours"), x, heights, brick=one)


def side_by_side(scene: Scene, ours: list[Series], theirs: Series | None) -> list[Series]:
    """This class's bars and, if it has any, those of the class beside it, whose name says what they count."""
    if not (theirs and scene.beside):
        return ours
    name = f"{name_of(scene.beside.sitting)}: {theirs.name}"
    return [*(replace(each, side=-1) for each in ours), replace(theirs, name=name, ink=Ink(3), side=1)]


def about(count: float) -> str:
    """An expected count, as a child would say it."""
    if abs(count - round(count)) < 1e-9:
        return f"{round(count):,}"
    if count > 1 and abs(count % 1 - 0.5) < 0.05:
        return f"{int(count):,} or {int(count) + 1:,}"
    return f"about {round(count):,}" if count >= 0.95 else "less than 1"


def verdict(gap: float, chance: float, least: float = 1e-6) -> str:
    """A sentence on whether a gap is unusual. `chance` is that of one so big, and is not known below `least`."""
    if abs(gap) <= 0.5:
        return "That is as close as it could be."
    if chance >= _OFTEN:
        return "Chance alone often makes a gap this big."
    if chance < least:
        return f"Chance alone makes a gap this big less than 1 time in {round(1 / least):,}."
    times = float(f"{1 / chance:.2g}")
    how_often = "sometimes" if chance >= _SELDOM else "seldom"
    return f"Chance alone {how_often} makes a gap this big: about 1 time in {times:,.0f}."
