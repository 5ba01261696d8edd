"""One thing varied: whole distributions, one above another and all to one scale."""

from dataclasses import replace

from ...model.editing.variants import Knob
from ...model.words import sentence_case
from ..bins import Bins
from ..common import chance_axis
from ..figure import Axis, Chart, Figure, Ink, Series
from ..scene import Scene
from .curves import Curve, facts, is_rough
from .survey import Measure, along, small_print

_STOREYS = 7
_NOTICEABLE = 0.005


def build(scene: Scene, knob: Knob) -> Figure:
    curve = along(scene, knob, knob.a_few(scene.game, _STOREYS), scene.prize)
    if not curve:
        return Figure(scene.unanswered("What will happen to the shape?"))
    bins = Bins.reaching(max(6, *(answer.distribution.quantile(0.99) or len(answer.pmf) for answer in curve.values())))
    series = [
        Series(
            sentence_case(knob.phrase(scene.game, value)) + ", approximate" * (answer.method == "approximate"),
            "bars",
            Ink("exact"),
            bins.x,
            bins.of(answer.distribution.chances),
            shape=int(answer.method == "approximate"),
            exact=True,
            in_legend=False,
        )
        for value, answer in curve.items()
    ]
    measure, won = Measure.of(scene), scene.prize_name or "the prize"
    x = bins.axis(f"{scene.word.capitalize()} on which {won} is won")
    if measure.in_minutes:
        x = Axis(f"Minutes until {won} is won", 0, x.high * measure.scale, "number", step=x.step * measure.scale)
        series = [replace(each, x=each.x * measure.scale) for each in series]
    storey = chance_axis(series).high
    scale = "All to one scale." if is_rough(curve) else "Exact chances, all to one scale."
    return Figure(
        _sentence(scene, knob, curve),
        Chart(
            x,
            Axis(knob.title, 0, storey * len(curve), "percent", names=tuple(map(knob.label, reversed(curve)))),
            tuple(replace(each, base=storey * level) for level, each in enumerate(series[::-1]))[::-1],
        ),
        facts=facts(scene, knob, curve, tuple(curve)),
        footnote=" ".join([scale, *small_print(scene, Measure.of(scene), curve.values())]),
    )


def _sentence(scene: Scene, knob: Knob, curve: Curve) -> str:
    first, last = curve[min(curve)].distribution, curve[max(curve)].distribution
    fewest, most = (knob.phrase(scene.game, value) for value in (min(curve), max(curve)))
    if len(curve) == 1:
        return f"This is the shape with {fewest}."
    spread = _compared(last.sd - first.sd, "more alike", "less alike", "no more alike")
    length = _compared(last.mean - first.mean, "shorter than", "longer than", "as long as")
    return f"With {most}, games are {length} with {fewest}, and {spread}."


def _compared(difference: float, less: str, more: str, same: str) -> str:
    return less if difference < -_NOTICEABLE else more if difference > _NOTICEABLE else same
