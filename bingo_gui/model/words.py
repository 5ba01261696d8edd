"""Numbers and lists in plain words, the same in the window, on paper and on the command line."""

from collections.abc import Sequence
from fractions import Fraction

from .region import REGION

MISSING = "–"
_TINY = 0.001  # a smaller chance is written as "1 in" so many
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("s") else "s")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def shortened(text: str, most: int) -> str:
    line = " ".join(text[: 4 * most].translate(_CONTROLS).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def percent(chance: float | None) -> str:
    """About three figures, and never 0% or 100% for what is merely close to them. A tiny chance is "1 in" so many."""
    if chance is None:
        return MISSING
    if chance <= 0 or chance >= 1 - 1e-11:
        return "0%" if chance <= 0 else "100%"
    if chance < _TINY:
        return f"1 in {1 / chance:,.0f}" if chance >= 1e-9 else "under 1 in a billion"
    if chance > 0.9995:
        return ">99.9%"
    return f"{100 * chance:.{1 if chance >= 0.09995 else 2}f}%"


def odds_text(chance: Fraction | float, ways: int) -> str:
    """A fraction as so many of the ways, uncancelled so that they can be counted: "4 in 20". Otherwise a percentage."""
    is_countable = isinstance(chance, Fraction) and ways <= 1_000
    return f"{round(chance * ways):,} in {ways:,}" if is_countable else percent(float(chance))


def share_of(chance: float | None, things: str) -> str:
    """Such as "12.5% of games" or, for a tiny chance, "1 in 2,656 games"."""
    is_tiny = chance is not None and 0 < chance < _TINY
    return f"{percent(chance)} {things}" if is_tiny else f"{percent(chance)} of {things}"


def likeliest(modes: Sequence[int]) -> str:
    """One or two of them, or a run. Where more are level, none is the likeliest."""
    if len(modes) > 2:
        return f"{modes[0]:,}–{modes[-1]:,}" if modes[-1] - modes[0] < len(modes) else MISSING
    return ", ".join(map(figure, modes)) or MISSING


def figure(value: float | None) -> str:
    if value is None:
        return MISSING
    if isinstance(value, int):
        return f"{value:,}"
    if value >= 1e9:
        digits, power = f"{value:.2e}".split("e")
        return f"{digits}×10{superscript(int(power))}"
    return f"{value:,.{2 if value < 1000 else 0}f}"


def money(amount: float, most_decimals: int = 2) -> str:
    """With the region's currency sign, and two decimals or as many more as it has, up to the most."""
    whole, _, decimals = f"{abs(amount):,.{most_decimals}f}".partition(".")
    minus = "−" if round(amount, most_decimals) < 0 else ""
    return f"{minus}{REGION.before_amount}{whole}.{decimals.rstrip('0'):0<2}{REGION.after_amount}"


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.1f}".removesuffix(".0") + " min" if seconds < 6000 else f"{figure(seconds / 3600)} h"
