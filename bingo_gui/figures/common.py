"""The series, axes, facts and margins that several tabs use."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..model.arrays import Floats
from ..model.language import numeral, tr
from ..model.results import SDS_IN_MARGIN, Exact
from ..model.words import MISSING
from .figure import Axis, Ink, Series
from .terms import Term

_FEWEST_SHOWN_WHOLE = 1 / 5  # as one result's share: five or more of the class's are never cut off
TALLEST_OVER_CURVE = 2.4  # anything taller is cut off, and labelled
NO_GAMES = tr("Press Play or +10,000, and simulated games will pile up here.")


def is_approximate(exact: Exact | None) -> bool:
    return exact is not None and exact.method == "approximate"


def marked(text: str, *, is_simulated: bool = False, is_rough: bool = False) -> str:
    """A figure, with a word after it unless it is exact."""
    if is_simulated:
        return tr("{figure} simulated", figure=text)
    return tr("{figure} approx.", figure=text) if is_rough else text


def simulated_only(sentence: str) -> str:
    # Translators: {sentence} is a whole sentence.
    return tr("In simulated games: {sentence}", sentence=sentence)


def facts_header(exact: Exact | None, corner: str = "") -> tuple[str, ...]:
    return corner, Term.APPROXIMATE if is_approximate(exact) else Term.EXACT, Term.SIMULATED


def bars_and_dots(
    x: Floats, simulated: Floats | None, exact: Floats | None, *, approximate: bool = False
) -> list[Series]:
    """The pairing that most charts show. An approximate answer is hollow, and of another shape."""
    series = [] if simulated is None else [Series(tr("Simulated"), "bars", Ink("bars"), x, simulated)]
    if exact is not None:
        dots = Series(tr("Exact"), "dots", Ink("exact"), x, exact, exact=True, name_in_counts=tr("Expected"))
        rough = replace(dots, name=tr("Approximate"), name_in_counts=tr("Expected, roughly"), shape=3, hollow=True)
        series.append(rough if approximate else dots)
    return series


def chance_axis(series: list[Series]) -> Axis:
    """A percentage axis for the series. It cuts off the tall bars of a few games, which would flatten the curve."""

    def peak(*, exact: bool) -> float:
        return max((float((s.y + s.base).max(initial=0)) for s in series if s.exact == exact), default=0)

    curve = peak(exact=True)
    bars = peak(exact=False) * 1.04
    top = max(curve * 1.12, min(bars, TALLEST_OVER_CURVE * curve)) if curve else bars or 0.2
    ours = [each for each in series if 0 < each.brick <= _FEWEST_SHOWN_WHOLE]
    top = max([top, *(float(each.y.max()) * 1.06 for each in ours)])
    return Axis("", 0, min(top, 1.06), "percent")


def fitted(values: Any, length: int) -> Floats:
    """The values as an array of this length, cut or padded with zeros."""
    some = np.asarray(values[:length], float)
    return np.pad(some, (0, length - len(some)))


def margin(sd: float, games: int) -> str:
    """How far chance alone may put the mean of this many games."""
    two_figures = float(f"{SDS_IN_MARGIN * sd / games**0.5:.2g}")
    return f"±{numeral(two_figures, ',g')}"


def chance_margin(games: int, chance: float = 0.5) -> str:
    """In words, how far luck may move chances simulated from this many games. `chance` is the greatest."""
    likeliest = min(max(chance, 1 / games), 0.5)
    within = margin(100 * (likeliest * (1 - likeliest)) ** 0.5, games)
    return tr("Each figure is good to {margin} in 100, 19 times in 20.", margin=within)


def names_axis(title: str, names: Sequence[str]) -> Axis:
    room = 0.6 + max(4 - len(names), 0) / 2
    return Axis(title, -room, len(names) - 1 + room, "names", tuple(names))


def fact(name: str, *values: str | None) -> tuple[str, ...]:
    return name, *(value or MISSING for value in values)


def expecting(expected: str) -> str:
    return tr("We would expect {expected}.", expected=expected)
