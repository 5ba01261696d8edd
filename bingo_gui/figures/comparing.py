"""Words and marks that set the class's own results beside the theory."""

from dataclasses import replace

from ..model.arrays import Floats
from ..model.language import numeral, tr
from ..model.words import either
from ..workspace.sitting.classes import name_of
from .figure import Ink, Series
from .scene import Scene

_OFTEN = 0.2
_SELDOM = 0.05
_RAREST = 0.001  # that the chi-square test can be trusted for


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
        return numeral(round(count))
    if count > 1 and abs(count % 1 - 0.5) < 0.05:
        return either([numeral(int(count)), numeral(int(count) + 1)])
    # Translators: this and its neighbours stand after "We would expect".
    return tr("about {number}", number=round(count)) if count >= 0.95 else tr("less than 1")


def verdict(gap: float, chance: float, least: float = 1e-6) -> str:
    """A sentence on whether a gap is unusual. `chance` is that of one so big, and is not known below `least`."""
    if abs(gap) <= 0.5:
        return tr("That is as close as it could be.")
    if chance >= _OFTEN:
        return tr("Chance alone often makes a gap this big.")
    if chance < least:
        return tr("Chance alone makes a gap this big less than 1 time in {count}.", count=round(1 / least))
    if chance >= _SELDOM:
        return tr("Chance alone sometimes makes a gap this big: about 1 time in {count}.", count=_one_in(chance))
    return tr("Chance alone seldom makes a gap this big: about 1 time in {count}.", count=_one_in(chance))


def whole_verdict(chance: float, *, even: bool) -> str:
    """A sentence on whether a whole tally is unusual. `chance` is that of counts this far from the expected ones."""
    if chance >= _SELDOM and even:
        return tr(
            "Over all the numbers, this looks fair: {some} in 100 fair tallies are as uneven.", some=_in_100(chance)
        )
    if chance >= _SELDOM:
        return tr(
            "Over all the numbers, this fits: chance alone strays as far {some} times in 100.", some=_in_100(chance)
        )
    if chance < _RAREST:
        return tr("Over all the numbers, this is suspicious: chance alone strays as far less than 1 time in 1,000.")
    return tr(
        "Over all the numbers, this is unusual: chance alone strays as far about 1 time in {count}.",
        count=_one_in(chance),
    )


def fairness_verdict(chance: float | None) -> str:
    """For a device that is known to be loaded: whether its tally gives it away."""
    if chance is None or chance >= _SELDOM:
        return tr(
            "The tally does not give it away yet: equal chances could easily look like this. It takes more draws."
        )
    if chance < _RAREST:
        return tr("The tally gives it away: equal chances look this uneven less than 1 time in 1,000.")
    return tr("The tally is suspicious: equal chances look this uneven about 1 time in {count}.", count=_one_in(chance))


def _in_100(chance: float) -> str:
    return tr("nearly 100") if chance > 0.975 else tr("about {number}", number=5 * round(20 * chance))


def _one_in(chance: float) -> str:
    return numeral(float(f"{1 / chance:.2g}"), ",.0f")
