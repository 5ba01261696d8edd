"""From when cells are ticked to when prizes are won. Times have the cell as their first axis.

A pattern's time is the latest of its cells, and a prize's is the `need`-th earliest of its patterns.
"""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from ..model.arrays import Ints
from ..model.patterns import Goal
from ..model.progress import checkpoint


def pattern_times(times: Ints, goal: Goal) -> Iterator[Ints]:
    for cells in goal.patterns:
        stride = cells[1] - cells[0] if len(cells) > 1 else 1
        if not cells:
            yield np.zeros_like(times[0])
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
    if goal.need == 1:
        return reduce(lambda earliest, time: np.minimum(earliest, time, out=earliest), pattern_times(times, goal))
    # Bit by bit, the latest time before which too few patterns are complete. This is far faster than sorting.
    patterns = np.array(list(pattern_times(times, goal)))
    latest: Ints = np.zeros_like(patterns[0])
    for bit in reversed(range(int(patterns.max()).bit_length())):
        checkpoint()
        complete = (patterns < (latest | 1 << bit)).view(np.uint8).sum(axis=0, dtype=np.uint16)
        latest |= (complete < goal.need) * latest.dtype.type(1 << bit)
    return latest
