"""Count the sets of ticked cells that win. Everything about one card follows from these counts."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import ceil, comb, perm, prod

import numpy as np

from ..model.arrays import Ints
from ..model.patterns import Goal
from .budget import Budget

_MAX_STATES = 400_000
_MAX_BYTES = 400e6
_STATE_WORK = 1_300
_WORK_AT_ONCE = 2e7
_TOO_TANGLED = "these patterns overlap in too many ways to count"


def _sweep(goal: Goal, order: Sequence[int], shifts: Sequence[int]) -> int:
    """The polynomial of the winning sets, packed in one integer: a tick on a cell shifts it by `shifts[cell]` bits.

    A state is the patterns that can still be completed, and how many more are needed.
    """
    budget = Budget(_TOO_TANGLED)
    patterns = [set(pattern) for pattern in goal.patterns if pattern]
    states = {((1 << len(patterns)) - 1, goal.need - (len(goal.patterns) - len(patterns))): 1}
    won = bits = 0
    for step, cell in enumerate(order):
        shift = shifts[cell]
        bits += shift
        budget.require(len(states) <= _MAX_STATES and len(states) * bits / 8 <= _MAX_BYTES)
        through = sum(1 << index for index, pattern in enumerate(patterns) if cell in pattern)
        ending = sum(1 << index for index, pattern in enumerate(patterns) if pattern == {cell})
        patterns = [pattern - {cell} for pattern in patterns]
        after: dict[tuple[int, int], int] = {}
        winning, work = won, _STATE_WORK + bits / 8 + max(len(states) - 50_000, 0) / 60  # big tables miss the cache
        at_once = ceil(_WORK_AT_ONCE / work)
        for done, ((open_, need), ways) in enumerate(states.items()):
            if done % at_once == 0:
                budget.spend(min(len(states) - done, at_once) * work, step / len(order))
            if (unbroken := open_ & ~through).bit_count() >= need:
                _add(after, (unbroken, need), ways)
            if (still := need - (open_ & ending).bit_count()) > 0:
                _add(after, (open_ & ~ending, still), ways << shift)
            else:
                winning += ways
        won += winning << shift
        states = after
    return won


def _add(states: dict[tuple[int, int], int], state: tuple[int, int], ways: int) -> None:
    earlier = states.get(state)
    states[state] = ways if earlier is None else earlier + ways  # adding to 0 would copy a long integer


def _narrowest_order(goal: Goal) -> list[int]:
    """Reading order, or down the columns of some width: whichever keeps the fewest patterns open at once."""

    def cost(order: list[int]) -> int:
        place = {cell: step for step, cell in enumerate(order)}
        opened = np.zeros(goal.cells + 1, int)
        for pattern in filter(None, goal.patterns):
            steps = [place[cell] for cell in pattern]
            opened[min(steps)] += 1
            opened[max(steps)] -= 1
        return sum(1 << int(count) for count in np.cumsum(opened))

    widths = [width for width in range(1, 11) if width == 1 or goal.cells > 30]
    return min((sorted(range(goal.cells), key=lambda cell: cell % width) for width in widths), key=cost)


@lru_cache(maxsize=256)
def winning_sets(goal: Goal) -> tuple[int, ...]:
    """How many sets of k cells win, for k from 0."""
    if goal.parts > 1:
        return _on_any_part(goal)
    width = goal.cells + 1
    packed = _sweep(goal, _narrowest_order(goal), [width] * goal.cells)
    return tuple(packed >> (width * ticks) & ((1 << width) - 1) for ticks in range(goal.cells + 1))


def _on_any_part(goal: Goal) -> tuple[int, ...]:
    """The parts share no cell, so the polynomial of the losing sets is one part's, to a power."""
    part = goal.one_part
    losing = np.array([comb(part.cells, ticks) - won for ticks, won in enumerate(winning_sets(part))], object)
    all_lose = reduce(np.convolve, [losing] * goal.parts)
    return tuple(comb(goal.cells, ticks) - ways for ticks, ways in enumerate(all_lose))


def winning_sets_by_band(goal: Goal, band_of: Sequence[int], bands: int) -> Ints:
    """How many sets win, with an axis for the ticks in each band. The card has fewer than 64 cells."""
    shape = [band_of.count(band) + 1 for band in range(bands)]
    shifts = [64 * prod(shape[:band]) for band in band_of]
    packed = _sweep(goal, sorted(range(goal.cells), key=band_of.__getitem__), shifts)
    return np.frombuffer(packed.to_bytes(8 * prod(shape), "little"), "<u8").reshape(shape, order="F")


@lru_cache(maxsize=64)
def ways_to_have_won(goal: Goal, numbers: int) -> tuple[tuple[int, ...], int]:
    """For each count of different numbers drawn, from 0: how many cards have won; and how many cards there are."""
    sets, cells = winning_sets(goal), goal.cells

    def won(drawn: int) -> int:
        return sum(count * perm(drawn, k) * perm(numbers - drawn, cells - k) for k, count in enumerate(sets) if count)

    return tuple(map(won, range(numbers + 1))), perm(numbers, cells)


def ticks_at_win(goal: Goal) -> tuple[float, ...]:
    """The chance that a card wins with its first tick, its second, and so on."""
    sets, cells = winning_sets(goal), goal.cells
    return tuple((sets[k] * k - sets[k - 1] * (cells - k + 1)) / (k * comb(cells, k)) for k in range(1, cells + 1))


def fewest_ticks(goal: Goal) -> int:
    return next(ticks for ticks, count in enumerate(winning_sets(goal)) if count)
