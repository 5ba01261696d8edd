"""Numbers as a pupil would write them. Whatever is rounded says so."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from ...model.bingo import Bingo
from ...model.patterns import LINES
from ...model.words import figure, percent, plural, superscript

Item = TypeVar("Item")
MOST_COLUMNS = 7
GAP = "…"
_BIG = {6: "million", 9: "billion", 12: "trillion"}


def whole(number: int) -> str:
    if number < 10**8:
        return f"{number:,}"
    digits, _, exponent = f"{Decimal(number):.2e}".partition("e")
    power = int(exponent)
    if name := _BIG.get(power - power % 3):
        return f"about {float(digits) * 10 ** (power % 3):.3g} {name}"
    return f"about {digits}×10{superscript(power)}"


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
        return f"= {int(value):,}"
    return f"= {value} {'≈' if 100 * value % 1 or value >= 1000 else '='} {figure(float(value))}"


def draws(mean: Fraction | float, word: str) -> str:
    return f"{figure(float(mean)).removesuffix('.00')} {word if figure(float(mean)) == '1.00' else plural(word)}"


def product(factors: Sequence[int]) -> str:
    shown = map(str, factors) if len(factors) <= 5 else (str(factors[0]), str(factors[1]), GAP, str(factors[-1]))
    return " × ".join(shown)


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def spread(items: Sequence[Item], most: int = MOST_COLUMNS) -> list[Item]:
    """The first, the last, and some evenly between."""
    if len(items) <= most:
        return list(items)
    return [items[round(place * (len(items) - 1) / (most - 1))] for place in range(most)]


def pattern_noun(game: Bingo, prize: int) -> str:
    chosen = game.prizes[prize]
    return "line" if set(chosen.patterns) <= set(LINES) and not (chosen.also or chosen.ticks) else "pattern"
