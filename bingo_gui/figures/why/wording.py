"""Numbers as a pupil would write them. Whatever is rounded says so."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from ...model.draw_kind import DrawKind
from ...model.language import numeral, tr
from ...model.words import approximately, figure, percent, superscript

Item = TypeVar("Item")
MOST_COLUMNS = 7
GAP = "…"


def whole(number: int) -> str:
    if number < 10**8:
        return numeral(number)
    digits, _, exponent = f"{Decimal(number):.2e}".partition("e")
    power = int(exponent)
    lead = numeral(float(digits) * 10 ** (power % 3), ".3g")
    named = {
        6: tr("{number} million", number=lead),
        9: tr("{number} billion", number=lead),
        12: tr("{number} trillion", number=lead),
    }
    return approximately(named.get(power - power % 3, f"{numeral(float(digits), '.2f')}×10{superscript(power)}"))


def is_short(value: Fraction | float, digits: int = 4) -> bool:
    return isinstance(value, Fraction) and max(value.numerator, value.denominator) < 10**digits


def rounded_chance(chance: Fraction | float) -> str:
    """A chance as a percentage, which is 100% only if it is certain."""
    return percent(float(chance if chance == 1 else min(chance, 0.9999)))


def chance_text(chance: Fraction) -> str:
    return str(chance) if is_short(chance) else rounded_chance(chance)


def amount(value: Fraction | float) -> str:
    return str(value) if is_short(value) else figure(float(value))


def equals(value: Fraction | float) -> str:
    """The end of a sum: the fraction if it is short, and then the decimal."""
    if not is_short(value, 5):
        return f"≈ {figure(float(value))}"
    if value == int(value):
        return f"= {numeral(int(value))}"
    return f"= {value} {'≈' if 100 * value % 1 or value >= 1000 else '='} {figure(float(value))}"


def draws(mean: Fraction | float, kind: DrawKind) -> str:
    near = round(float(mean), 2)
    return kind.counted(int(near)) if near == int(near) and near < 1e9 else kind.amount(figure(float(mean)))


def product(factors: Sequence[int]) -> str:
    shown = map(str, factors) if len(factors) <= 5 else (str(factors[0]), str(factors[1]), GAP, str(factors[-1]))
    return " × ".join(shown)


def spread(items: Sequence[Item], most: int = MOST_COLUMNS) -> list[Item]:
    """The first, the last, and some evenly between."""
    if len(items) <= most:
        return list(items)
    return [items[round(place * (len(items) - 1) / (most - 1))] for place in range(most)]
