"""Nicknames for the numbers, as they are pasted: "22 Two little ducks", with any numbers left out."""

import re
from collections.abc import Container

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.devices.device import Device
from ...model.language import tr
from ...model.limits import MAX_LABEL
from .reading import BadLine
from .sheets import text_or_sheets

_BETWEEN = r"[\s.,;:=)(|–—-]"
_FORMS = (
    re.compile(rf"(?:[BINGO]\W?|No\.? ?|#)?(?P<number>\d+)(?:{_BETWEEN}+(?P<name>.*))?"),
    re.compile(rf"(?P<name>.*?){_BETWEEN}+(?P<number>\d+)\)?"),
)


def read_nicknames(device: Device, text: str) -> tuple[dict[str, str], list[BadLine]]:
    """The nicknames by label, and the lines that cannot be used. A list with no numbers needs a line for each."""
    text_or_sheets(text)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    filled = [line for line in lines if line]
    form = next((form for form in _FORMS if 2 * sum(bool(form.fullmatch(line)) for line in filled) > len(filled)), None)
    if filled and not form:
        if len(lines) < len(device) or any(lines[len(device) :]):
            said = tr("Begin each line with its number, or give one line for each of the {count}", count=len(device))
            raise GameError(said)
        lines = [f"{number} {line}" for number, line in zip(device.numbers, lines, strict=False)]
    nicknames, bad = dict[str, str](), []
    for place, line in enumerate(lines, 1):
        try:
            if line:
                fits = (each.fullmatch(line) for each in (form or _FORMS[0], *_FORMS))
                nicknames |= _one(device, next(filter(None, fits), None), nicknames)
        except GameError as error:
            bad.append(BadLine(place, str(error)))
    return nicknames, bad


def nicknames_text(game: Bingo) -> str:
    return "\n".join(
        f"{number} {name}" for number, name in zip(game.draws_with.numbers, game.nicknames, strict=False) if name
    )


def _one(device: Device, found: re.Match[str] | None, so_far: Container[str]) -> dict[str, str]:
    if not found:
        raise GameError(tr("it has no number"))
    number, name = int(found["number"][:9]), (found["name"] or "").strip('" ')
    if not device.has(number):
        raise GameError(tr("{number} cannot come up", number=number))
    if device.label_of(number) in so_far:
        raise GameError(tr("{number} has a nickname already", number=number))
    if len(name) > MAX_LABEL:
        raise GameError(tr("a nickname has up to {most} characters", most=MAX_LABEL))
    return {device.label_of(number): name} if name else {}
