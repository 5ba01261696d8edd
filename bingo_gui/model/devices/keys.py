"""From a bingo file's keys to its `Device`. Nothing past here knows a device by its name."""

from dataclasses import replace
from functools import lru_cache

from ..checked import GameError, one_of, require_different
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
        raise GameError(f'{"dice" if dice else "combine"} is a key of device = "dice", but device is "{device}"')
    if are_dice(device) and weights:
        raise GameError('weights is for device "die" or "balls"; to load dice, repeat faces in dice')
    made = _rolled(dice or TWO_DICE, combine or "sum") if are_dice(device) else _numbered(device, numbers, len(labels))
    for key, values in ("weights", weights), ("labels", labels), ("calls", calls):
        if values and len(values) != len(made):
            raise GameError(f"{key} has {len(values):,} entries, but needs one for each of the {len(made):,} numbers")
    require_different("labels", labels)
    if not made.put_back and sum(weights) > MAX_BALLS:
        raise GameError(f"weights: a bag holds at most {MAX_BALLS:,} balls, and these are {sum(weights):,}")
    return replace(made, weights=weights or made.weights, labels=labels or made.labels, calls=calls)


def _numbered(device: str, numbers: tuple[int, int] | None, labels: int) -> Device:
    if not (numbers or labels):
        raise GameError(f"numbers is missing; it must be [lowest, highest], within 0 to {MAX_NUMBER}")
    lowest, highest = numbers or (1, labels)
    if highest > MAX_NUMBER:
        raise GameError(f"labels: there can be {MAX_NUMBER}, or one more with numbers = [0, {MAX_NUMBER}]")
    if highest < lowest:
        raise GameError(f"numbers must be [lowest, highest], the lowest first; found {[lowest, highest]}")
    return (Device.bag if device == "balls" else Device.spinner)(range(lowest, highest + 1))


def _rolled(dice: tuple[Die, ...], combine: str) -> Device:
    faces = tuple(tuple(range(1, die + 1)) if isinstance(die, int) else die for die in dice)
    rolled = Dice(faces, one_of("combine", combine, COMBINE))
    if (highest := rolled.top_roll_makes) > MAX_NUMBER:
        raise GameError(
            f"dice: their {rolled.combine} can reach {highest:,}, but every result must be within 0 to {MAX_NUMBER}"
        )
    return Device.of_dice(rolled)
