"""Numbers and lists in plain words, the same in the window, on paper and on the command line."""

import re
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from math import floor, log10

from .language import language, numeral, tr

MISSING = "–"
_TINY = 0.001  # a smaller chance is written as "1 in" so many
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def listed(items: Sequence[str]) -> str:
    return tr("{others} and {last}", others=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def either(items: Sequence[str]) -> str:
    return tr("{others} or {last}", others=", ".join(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def span(first: int | str, last: int | str) -> str:
    return tr("{first} to {last}", first=first, last=last)


def or_more(least: int) -> str:
    return tr("{least} or more", least=least)


def labelled(label: str, value: str) -> str:
    # Translators: joins a label to what it labels.
    return tr("{label}: {value}", label=label, value=value)


def sentences(*whole: str) -> str:
    """One after another, without the empty ones."""
    return " ".join(filter(None, whole))


def as_sentence(reason: str) -> str:
    """An error's message with a capital and a stop. Messages have neither, so that they can follow a colon."""
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "?", "!")) else ".")


def approximately(text: str, is_rough: bool = True) -> str:
    return f"≈{text}" if is_rough else text


def shortened(text: str, most: int) -> str:
    line = " ".join(text[: 4 * most].translate(_CONTROLS).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def ratio(part: int, whole: int) -> str:
    # Translators: a chance, such as "4 in 20".
    return tr("{part} in {whole}", part=part, whole=whole)


def percent(chance: float | None) -> str:
    """About three figures, and never 0% or 100% for what is merely close to them. A tiny chance is "1 in" so many."""
    if chance is None:
        return MISSING
    if chance <= 0 or chance >= 1 - 1e-11:
        return numeral(int(chance > 0), ".0%")
    if chance < _TINY:
        return ratio(1, round(1 / chance)) if chance >= 1e-9 else tr("under 1 in a billion")
    if chance > 0.9995:
        return f">{numeral(0.999, '.1%')}"
    return numeral(chance, ".1%" if chance >= 0.09995 else ".2%")


def share(chance: float) -> str:
    """As `percent`, but always a percentage, to stand before "of games"."""
    if not 0 < chance < _TINY:
        return percent(chance)
    return numeral(chance, f".{-floor(log10(chance)) - 1}%") if chance >= 1e-8 else f"<{numeral(1e-8, '.6%')}"


def odds_text(chance: Fraction | float, ways: int) -> str:
    """A fraction as so many of the ways, uncancelled so that they can be counted: "4 in 20". Otherwise a percentage."""
    is_countable = isinstance(chance, Fraction) and ways <= 1_000
    return ratio(round(chance * ways), ways) if is_countable else percent(float(chance))


def likeliest(modes: Sequence[int]) -> str:
    """The modes as text: one or two, or an unbroken run. Any more than that give a dash."""
    if len(modes) > 2:
        return f"{numeral(modes[0])}–{numeral(modes[-1])}" if modes[-1] - modes[0] < len(modes) else MISSING
    return ", ".join(map(figure, modes)) or MISSING


def figure(value: float | None) -> str:
    if value is None:
        return MISSING
    if isinstance(value, int):
        return numeral(value)
    if value >= 1e9:
        digits, power = f"{value:.2e}".split("e")
        return f"{numeral(float(digits), '.2f')}×10{superscript(int(power))}"
    return numeral(value, ",.2f" if value < 1000 else ",.0f")


def money(amount: float, most_decimals: int = 2) -> str:
    """With the region's currency sign, and two decimals or as many more as it has, up to the most."""
    decimals = max(len(f"{amount:.{most_decimals}f}".rstrip("0").partition(".")[2]), 2)
    minus = "−" if round(amount, most_decimals) < 0 else ""
    return f"{minus}{language().before_amount}{numeral(abs(amount), f',.{decimals}f')}{language().after_amount}"


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return tr("{seconds} s", seconds=round(seconds))
    if seconds < 6000:
        return tr("{minutes} min", minutes=round(seconds / 60, 1))
    return tr("{hours} h", hours=figure(seconds / 3600))


def date_text(day: date) -> str:
    # Translators: a date, such as "14 Mar 2026".
    return tr("{day} {month} {year}", day=day.day, month=language().months[day.month - 1], year=str(day.year))


def typed_readings(text: str) -> list[float]:
    """What a typed number can mean: one thing, or two if it may have the other region's marks, as 1.500 may."""
    digits, region = re.sub(r"[\s'’]", "", text), language()
    other_mark = "." if region.decimal_mark == "," else ","
    readings = []
    for decimal, group in (region.decimal_mark, other_mark), (other_mark, region.decimal_mark):
        if re.fullmatch(rf"(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{decimal}]\d*)?", digits) and digits.strip(".,"):
            readings.append(float(digits.replace(group, "").replace(decimal, ".")))
    is_grouped_as_here = region.decimal_mark not in digits
    return [*dict.fromkeys(readings[:1] if is_grouped_as_here else readings)]
