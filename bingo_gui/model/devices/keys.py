"""From a bingo file's keys to its `Device`. Nothing past here knows a device by its name."""

from dataclasses import replace
from functools import lru_cache

from ..checked import GameError, one_of, require_different
from ..language import tr
from ..limits import MAX_BALLS, MAX_NUMBER
from .combinations import COMBINE
from .device import Device
from .dice import Dice

DEVICES = ("die", "balls", "two dice", "dice")
TWO_DICE = (6, 6)
Die = int | tuple[int, ...]  # a number of sides, or the faces


def are_dice(device: str) -> bool:
    return device in ("two dice", "dice")


@lru_cache(maxsize=64)
def device_of(
    device: str,
    numbers: tuple[int, int] | None,
    dice: tuple[Die, ...],
    combine: str,
    weights: tuple[int, ...],
    labels: tuple[str, ...],
    calls: tuple[str, ...],
) -> Device:
    if device != "dice" and (dice or combine):
        key = "dice" if dice else "combine"
        raise GameError(tr('{key} is a key of device = "dice", but device is "{device}"', key=key, device=device))
    if are_dice(device) and weights:
        raise GameError(tr('weights is for device "die" or "balls"; to load dice, repeat faces in dice'))
    made = _rolled(dice or TWO_DICE, combine or "sum") if are_dice(device) else _numbered(device, numbers, len(labels))
    for key, values in ("weights", weights), ("labels", labels), ("calls", calls):
        if values and len(values) != len(made):
            raise GameError(
                tr(
                    "{key} has {count} entries, but needs one for each of the {numbers} numbers",
                    key=key,
                    count=len(values),
                    numbers=len(made),
                )
            )
    require_different("labels", labels)
    if not made.put_back and sum(weights) > MAX_BALLS:
        raise GameError(
            tr("weights: a bag holds at most {most} balls, and these are {count}", most=MAX_BALLS, count=sum(weights))
        )
    return replace(made, weights=weights or made.weights, labels=labels or made.labels, calls=calls)


def _numbered(device: str, numbers: tuple[int, int] | None, labels: int) -> Device:
    if not (numbers or labels):
        raise GameError(tr("numbers is missing; it must be [lowest, highest], within 0 to {most}", most=MAX_NUMBER))
    lowest, highest = numbers or (1, labels)
    if highest > MAX_NUMBER:
        raise GameError(tr("labels: there can be {most}, or one more with numbers = [0, {most}]", most=MAX_NUMBER))
    if highest < lowest:
        raise GameError(
            tr("numbers must be [lowest, highest], the lowest first; found {value}", value=[lowest, highest])
        )
    return (Device.bag if device == "balls" else Device.spinner)(range(lowest, highest + 1))


def _rolled(dice: tuple[Die, ...], combine: str) -> Device:
    faces = tuple(tuple(range(1, die + 1)) if isinstance(die, int) else die for die in dice)
    rolled = Dice(faces, one_of("combine", combine, COMBINE))
    if (highest := rolled.top_roll_makes) > MAX_NUMBER:
        raise GameError(
            tr(
                "dice: their {combine} can reach {highest}, but every result must be within 0 to {most}",
                combine=rolled.combine,
                highest=highest,
                most=MAX_NUMBER,
            )
        )
    return Device.of_dice(rolled)
