"""From when cells are ticked to when prizes are won. Times have the cell as their first axis.

A whole pattern's time is the latest of its cells, and a prize's is the `need`-th earliest of its patterns.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

import numpy as np

from ..model.arrays import Ints
from ..model.goal import Goal
from ..model.progress import checkpoint


def pattern_times(times: Ints, goal: Goal) -> Iterator[Ints]:
    for cells, spare in goal.with_spares:
        stride = cells[1] - cells[0] if len(cells) > 1 else 1
        if len(cells) <= spare:
            yield np.zeros_like(times[0])
        elif spare:
            yield nth_earliest(times[list(cells)], len(cells) - spare)
        elif cells == tuple(range(cells[0], cells[-1] + 1, stride)):
            yield times[cells[0] : cells[-1] + 1 : stride].max(axis=0)  # evenly spaced cells take one call
        else:
            checkpoint()
            latest = times[cells[0]].copy()
            for cell in cells[1:]:
                np.maximum(latest, times[cell], out=latest)
            yield latest


def prize_time(times: Ints, goal: Goal) -> Ints:
    checkpoint()
    if goal.parts > 1:
        return reduce(np.minimum, (prize_time(part, goal.one_part) for part in np.split(times, goal.parts)))
    if goal.also:
        own, also = replace(goal, also=()), Goal(goal.cells, goal.also, 1)
        return np.asarray(np.maximum(prize_time(times, own), prize_time(times, also)))
    if goal.need == 1:
        return reduce(lambda earliest, time: np.minimum(earliest, time, out=earliest), pattern_times(times, goal))
    return nth_earliest(np.array(list(pattern_times(times, goal))), goal.need)


def nth_earliest(times: Ints, nth: int) -> Ints:
    """Along the first axis. Bit by bit, it finds the latest time before which too few have come: faster than a sort."""
    if nth == 1:
        return np.asarray(times.min(axis=0))
    latest: Ints = np.zeros_like(times[0])
    for bit in reversed(range(int(times.max()).bit_length())):
        checkpoint()
        earlier = (times < (latest | 1 << bit)).view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(times)))
        latest |= (earlier < nth) * latest.dtype.type(1 << bit)
    return latest
