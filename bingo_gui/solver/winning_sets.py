"""Count the sets of ticked cells that win. Everything about one card follows from these counts."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import accumulate, compress
from math import ceil, comb, perm, prod
from operator import or_

import numpy as np

from ..model.arrays import Floats, Ints
from ..model.goal import Goal
from ..model.language import tr
from .budget import Budget

_MAX_STATES = 400_000
_MAX_BYTES = 400e6
_STATE_WORK = 1_300
_WORK_AT_ONCE = 2e7
_TOO_TANGLED = tr("these patterns overlap in too many ways to count")


class _Sweep:
    """Takes the cells in turn. A polynomial of sets is packed in one integer, which a tick shifts by so many bits.

    A state is how many more patterns are needed, and some bits. Each pattern has a run of those, one for each
    unticked cell that it would take to break it. Above them, one says that `also` is met, and one for each of the
    `groups` that one of its patterns is complete.
    """

    def __init__(self, goal: Goal, groups: Sequence[int] = ()) -> None:
        """`groups` has a number for each of the goal's patterns."""
        every = goal.with_spares + [(cells, 0) for cells in goal.also]
        *starts, top = accumulate((spare + 1 for _, spare in every), initial=0)
        self._left = [set(cells) for cells, _ in every]
        self._lows = [1 << start for start in starts]
        self._runs = [(2 << spare) - 1 << start for (_, spare), start in zip(every, starts, strict=True)]
        self._also_met, count = 1 << top, len(goal.patterns)
        self._marks = ([2 << top + group for group in groups] or [0] * count) + [self._also_met] * len(goal.also)
        self._own, self._also = sum(self._lows[:count]), sum(self._lows[count:])
        self._groups = groups
        complete = [len(cells) <= spare for cells, spare in every]
        bits = sum(run for run, done in zip(self._runs, complete, strict=True) if not done)
        bits |= self._marks_for(sum(compress(self._lows, complete))) | self._also_met * (not goal.also)
        need = max(goal.need - sum(complete[:count]), 0)
        self.won = int(not need and bool(bits & self._also_met))
        self._states = {} if self.won else {(bits, need): 1}

    def through(self, order: Sequence[int], shifts: Sequence[int]) -> "_Sweep":
        budget, size = Budget(_TOO_TANGLED), 0
        for step, cell in enumerate(order):
            size += shifts[cell]
            count = len(self._states)
            budget.require(count <= _MAX_STATES and count * size / 8 <= _MAX_BYTES)
            work = _STATE_WORK + size / 8 + max(count - 50_000, 0) / 60  # big tables miss the cache
            self._take(cell, shifts[cell], partial(budget.spend, share_done=step / len(order)), work)
        return self

    def decided_by(self, cell: int) -> dict[int | None, int]:
        """The sets that win only if the last cell is ticked: under None, and under each group that they then hold."""
        kept, lower = self._on_a_miss(cell)
        holds: dict[int | None, int] = {None: -1, **dict.fromkeys(self._groups, 0)}
        for group, low, mark in zip(self._groups, self._lows, self._marks, strict=False):
            holds[group] |= low | mark
        found = dict.fromkeys(holds, 0)
        for (bits, need), ways in self._states.items():
            missed = bits & kept | bits >> 1 & lower
            if (missed & self._own).bit_count() < need or not missed & (self._also | self._also_met):
                for held, mask in holds.items():
                    found[held] += ways if bits & mask else 0
        return found

    def _on_a_miss(self, cell: int) -> tuple[int, int]:
        """Masks of the bits that stay, and of those that take the place of the bit above."""
        runs = [run for run, cells in zip(self._runs, self._left, strict=True) if cell in cells]
        return ~sum(runs), sum(run & run >> 1 for run in runs)

    def _marks_for(self, lows: int) -> int:
        return reduce(or_, (mark for low, mark in zip(self._lows, self._marks, strict=True) if low & lows), 0)

    def _take(self, cell: int, shift: int, spend: Callable[[float], None], work: float) -> None:
        kept, lower = self._on_a_miss(cell)
        ending = sum(low for low, cells in zip(self._lows, self._left, strict=True) if cells == {cell})
        self._left = [cells - {cell} for cells in self._left]
        runs = zip(self._lows, self._runs, self._left, strict=True)
        usable = ~sum(run & -(low << len(cells) + 1) for low, run, cells in runs)  # so that equal states are one
        own, also_met, hopeful = self._own, self._also_met, self._also | self._also_met
        marks_for = cache(self._marks_for)
        after: dict[tuple[int, int], int] = {}
        winning = {0: self.won, shift: self.won}  # by how far they are still to be shifted
        at_once = ceil(_WORK_AT_ONCE / work)
        for done, ((bits, need), ways) in enumerate(self._states.items()):
            if done % at_once == 0:
                spend(min(len(self._states) - done, at_once) * work)
            for now, by in ((bits & kept | bits >> 1 & lower) & usable, 0), (bits & usable, shift):
                if not by and ((now & own).bit_count() < need or not now & hopeful):
                    continue
                still = need
                if complete := now & ending:
                    now, still = now ^ complete | marks_for(complete), max(need - (complete & own).bit_count(), 0)
                    if now & also_met and not still:
                        winning[by] += ways
                        continue
                    now &= ~self._also if now & also_met else -1
                _add(after, (now, still), ways << by if by else ways)
        self.won, self._states = winning[0] + (winning[shift] << shift), after


def _add(states: dict[tuple[int, int], int], state: tuple[int, int], ways: int) -> None:
    earlier = states.get(state)
    states[state] = ways if earlier is None else earlier + ways  # adding to 0 would copy a long integer


def _narrowest_order(goal: Goal) -> list[int]:
    """Reading order, or down the columns of some width: whichever keeps the fewest patterns open at once."""

    def cost(order: list[int]) -> int:
        place = {cell: step for step, cell in enumerate(order)}
        opened = np.zeros(goal.cells + 1, int)
        for pattern in filter(None, goal.patterns + goal.also):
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
    return _by_count(_Sweep(goal).through(_narrowest_order(goal), [goal.cells + 1] * goal.cells).won, goal.cells)


def _by_count(packed: int, cells: int) -> tuple[int, ...]:
    width = cells + 1
    return tuple(packed >> (width * ticks) & ((1 << width) - 1) for ticks in range(cells + 1))


def _on_any_part(goal: Goal) -> tuple[int, ...]:
    """The parts share no cell, so the polynomial of the losing sets is one part's, to a power."""
    part = goal.one_part
    losing = np.array([comb(part.cells, ticks) - won for ticks, won in enumerate(winning_sets(part))], object)
    all_lose = reduce(np.convolve, [losing] * goal.parts)
    return tuple(comb(goal.cells, ticks) - ways for ticks, ways in enumerate(all_lose))


def winning_sets_by_band(goal: Goal, band_of: Sequence[int], bands: int) -> Ints:
    """How many sets win, with an axis for the ticks in each band. The card has fewer than 64 cells."""
    order, shifts = _band_by_band(band_of)
    return _by_band(_Sweep(goal).through(order, shifts).won, band_of, bands)


def _band_by_band(band_of: Sequence[int]) -> tuple[list[int], list[int]]:
    """An order for the cells, and each one's shift."""
    shifts = [
        8 * _bytes_a_count(band_of) * prod(band_of.count(earlier) + 1 for earlier in range(band)) for band in band_of
    ]
    return sorted(range(len(band_of)), key=band_of.__getitem__), shifts


def _by_band(packed: int, band_of: Sequence[int], bands: int) -> Ints:
    shape = [band_of.count(band) + 1 for band in range(bands)]
    size = _bytes_a_count(band_of)
    counts = np.zeros((prod(shape), 8), np.uint8)
    counts[:, :size] = np.frombuffer(packed.to_bytes(size * len(counts), "little"), np.uint8).reshape(-1, size)
    return counts.view("<u8").reshape(shape, order="F")


def _bytes_a_count(band_of: Sequence[int]) -> int:
    """The fewest bytes that hold any count of sets. The sweep's time goes on adding and shifting them."""
    most = prod(comb(cells, cells // 2) for cells in map(band_of.count, set(band_of)))
    return ceil(most.bit_length() / 8)


def sets_one_short(
    goal: Goal, cell: int, groups: Sequence[int], band_of: Sequence[int], bands: int
) -> dict[int | None, Floats]:
    """How many losing sets would win by ticking this cell, by the ticks in each band.

    Those under None are all of them. Those under a group then hold one of its patterns, whenever it was completed.
    """
    order, shifts = _band_by_band(band_of) if bands > 1 else (_narrowest_order(goal), [goal.cells + 1] * goal.cells)
    found = _Sweep(goal, groups).through([other for other in order if other != cell], shifts).decided_by(cell)
    return {
        group: np.array(_by_band(packed, band_of, bands) if bands > 1 else _by_count(packed, goal.cells), float)
        for group, packed in found.items()
    }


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
