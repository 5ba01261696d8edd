"""The ways in which several dice make one number. A new way is one more entry in `COMBINE`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..language import tr
from ..limits import MAX_NUMBER

KINDS_OF_ROLL = (MAX_NUMBER + 1) ** 2


@dataclass(frozen=True)
class Combination:
    reduce: Callable[..., Ints]  # takes rolls as [die, roll], and `axis`
    title: str  # in the designer
    done: Callable[[str], str]  # names the dice with what is done to them
    working: Callable[[Sequence[int]], str]  # the left side of a roll's sum, such as "3 × 4"
    sign: str = ""  # in the corner of two dice's table
    # All that further dice need to know of a roll, as a number under `KINDS_OF_ROLL`. If unset, its result so far.
    kind: Callable[[Ints], Ints] | None = None


def _joined(roll: Sequence[int], between: str) -> str:
    return between.join(map(str, roll))


def _capped_product(rolls: Ints) -> Ints:
    """Past the highest number, only a die of noughts can follow, so such products are all alike."""
    return np.asarray(np.minimum(rolls.prod(axis=0), MAX_NUMBER + 1))


def _lowest_and_highest(rolls: Ints) -> Ints:
    return np.asarray(rolls.min(axis=0) * (MAX_NUMBER + 1) + rolls.max(axis=0))


COMBINE = {
    "sum": Combination(
        np.sum, tr("Add them"), lambda dice: tr("{dice} added", dice=dice), lambda roll: _joined(roll, " + "), sign="+"
    ),
    "product": Combination(
        np.prod,
        tr("Multiply them"),
        lambda dice: tr("{dice} multiplied", dice=dice),
        lambda roll: _joined(roll, " × "),
        sign="×",
        kind=_capped_product,
    ),
    "difference": Combination(
        np.ptp,
        tr("Highest less lowest"),
        lambda dice: tr("{dice} subtracted", dice=dice),
        lambda roll: f"{max(roll)} − {min(roll)}",
        sign="−",
        kind=_lowest_and_highest,
    ),
    "highest": Combination(
        np.max,
        tr("Take the highest"),
        lambda dice: tr("highest of {dice}", dice=dice),
        lambda roll: tr("highest of {dice}", dice=_joined(roll, ", ")),
    ),
    "lowest": Combination(
        np.min,
        tr("Take the lowest"),
        lambda dice: tr("lowest of {dice}", dice=dice),
        lambda roll: tr("lowest of {dice}", dice=_joined(roll, ", ")),
    ),
}
