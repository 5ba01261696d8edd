"""Where an axis has its ticks, and what they say."""

from math import ceil, floor, log10

from ..model.language import numeral, with_percent_sign
from ..model.words import figure, superscript
from .figure import Axis

Ticks = list[tuple[float, str]]


def position(axis: Axis, value: float) -> float:
    return log10(value) if axis.kind == "log" else value


def ticks(axis: Axis, room: float) -> Ticks:
    """`room` is how many labels fit comfortably. Names along the foot are painted separately."""
    if axis.kind == "names":
        return []
    if axis.names:
        return [(level * axis.high / len(axis.names), name) for level, name in enumerate(axis.names)]
    if axis.kind == "log":
        powers = range(ceil(log10(axis.low)), floor(log10(axis.high)) + 1)
        return [
            (power, numeral(10**power) if powers[-1] < 6 or power < 4 else f"10{superscript(power)}")
            for power in powers
        ]
    rough = max((axis.high - axis.low) / max(room, 2), 1 if axis.kind in ("whole", "count") else 0)
    steps = [m * 10.0 ** floor(log10(rough)) for m in (0.5, 1, 2, 5, 10)]
    roomy = next(place for place, step in enumerate(steps) if step >= rough)
    values = _multiples(axis, steps[roomy])
    if len(values) < 2 and (steps[roomy - 1] >= 1 or axis.kind not in ("whole", "count")):  # one alone gives no scale
        values = _multiples(axis, steps[roomy - 1])
    if axis.kind == "percent":
        return [(value, with_percent_sign(_plain(100 * value))) for value in values]
    return [(value, figure(value) if value >= 1e9 else numeral(value, ",.10g")) for value in values]


def _multiples(axis: Axis, step: float) -> list[float]:
    return [n * step for n in range(ceil(axis.low / step), floor(axis.high / step) + 1)]


def _plain(value: float) -> str:
    digits, _, power = f"{value:.6g}".partition("e")
    digits = numeral(float(digits), ".6g")
    return f"{digits}×10{superscript(int(power))}" if power else digits
