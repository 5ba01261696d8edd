"""What a picked card asks of the draws."""

from collections import Counter

from ..devices.device import Device
from ..goal import Goal

Demand = dict[int, int]  # one pattern of one card, as the draws that it needs of each number
Picks = tuple[int | None, ...]  # for each of a game's numbered cells; None is a free cell of the card's own


def demands(picks: Picks, goal: Goal, device: Device) -> list[Demand]:
    """One for each pattern that the device can complete. A pattern of free cells alone asks nothing.

    A draw ticks the first unticked cell that holds it, so a later copy needs more draws.
    """
    copies = Counter[int | None]()
    copy_in = []
    for number in picks:
        copies[number] += 1
        copy_in.append(copies[number])
    every = (
        {number: copy_in[cell] for cell in sorted(pattern) if (number := picks[cell]) is not None}
        for pattern in goal.patterns
    )
    return [demand for demand in every if all(device.can_give(number, times) for number, times in demand.items())]
