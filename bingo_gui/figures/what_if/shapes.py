"""One thing varied: whole distributions, one above another and all to one scale."""

from dataclasses import replace

from ...model.editing.variants import Knob
from ...model.language import tr
from ...model.words import sentences, shortened
from ..bins import Bins
from ..common import chance_axis, is_approximate, marked
from ..figure import Axis, Chart, Figure, Ink, Series
from ..scene import Scene, until_won
from .curves import Curve, facts, is_rough
from .survey import Measure, along, small_print

_STOREYS = 7
_NOTICEABLE = 0.005


def build(scene: Scene, knob: Knob) -> Figure:
    curve = along(scene, knob, knob.a_few(scene.game, _STOREYS), scene.prize)
    if not curve:
        return Figure(scene.unanswered(tr("What will happen to the shape?")))
    bins = Bins.reaching(max(6, *(answer.distribution.quantile(0.99) or len(answer.pmf) for answer in curve.values())))
    series = [
        Series(
            marked(knob.phrase(scene.game, value), is_rough=is_approximate(answer)),
            "bars",
            Ink("exact"),
            bins.x,
            bins.of(answer.distribution.chances),
            shape=int(is_approximate(answer)),
            exact=True,
            in_legend=False,
        )
        for value, answer in curve.items()
    ]
    measure, prize = Measure.of(scene), shortened(scene.game.prize_names[scene.prize], 24)
    x = bins.axis(until_won(scene, prize))
    if measure.in_minutes:
        x = Axis(
            tr("Minutes until {prize} is won", prize=prize),
            0,
            x.high * measure.scale,
            "number",
            step=x.step * measure.scale,
        )
        series = [replace(each, x=each.x * measure.scale) for each in series]
    storey = chance_axis(series).high
    scale = tr("All to one scale.") if is_rough(curve) else tr("Exact chances, all to one scale.")
    return Figure(
        _sentence(scene, knob, curve),
        Chart(
            x,
            Axis(knob.title, 0, storey * len(curve), "percent", names=tuple(map(knob.label, reversed(curve)))),
            tuple(replace(each, base=storey * level) for level, each in enumerate(series[::-1]))[::-1],
        ),
        facts=facts(scene, knob, curve, tuple(curve)),
        footnote=" ".join([scale, *small_print(scene, measure, curve.values())]),
    )


def _sentence(scene: Scene, knob: Knob, curve: Curve) -> str:
    first, last = curve[min(curve)].distribution, curve[max(curve)].distribution
    fewest, most = (knob.phrase(scene.game, value) for value in (min(curve), max(curve)))
    if len(curve) == 1:
        return tr("This is the shape for “{setting}”.", setting=fewest)
    spread = _compared(
        last.sd - first.sd, tr("They grow more alike."), tr("They grow less alike."), tr("They grow no more alike.")
    )
    length = _compared(
        last.mean - first.mean,
        tr("From “{first}” to “{last}”, games grow shorter.", first=fewest, last=most),
        tr("From “{first}” to “{last}”, games grow longer.", first=fewest, last=most),
        tr("From “{first}” to “{last}”, games stay as long.", first=fewest, last=most),
    )
    return sentences(length, spread)


def _compared(difference: float, less: str, more: str, same: str) -> str:
    if difference < -_NOTICEABLE:
        return less
    return more if difference > _NOTICEABLE else same
