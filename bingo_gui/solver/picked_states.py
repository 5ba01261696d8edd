"""The states of a game of picked cards: what has been drawn of the numbers that matter.

Numbers that stand in just the same patterns are interchangeable, and are counted together as a group. A number that a
card holds more than once is a group by itself. A state has a field of bits for each group, filled from its low end, so
that a pattern is complete when the state covers the pattern's mask.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.device import Device

# By the most bits that a state has: its type, and the relative cost of working with it.
_STATE_TYPES = {32: (np.uint32, 0.7), 64: (np.uint64, 1.0), inf: (object, 20.0)}
_MOVES_AT_ONCE = 1 << 21


@dataclass(frozen=True)
class Group:
    numbers: tuple[int, ...]
    size: int  # how many draws fill it
    weight: int  # of one of its numbers
    low_bit: int

    @property
    def repeated(self) -> bool:
        return self.size > len(self.numbers)

    def mask(self, count: int) -> int:
        return ((1 << min(count, self.size)) - 1) << self.low_bit


def plain_weights(device: Device) -> tuple[int, ...]:
    """Even weights are all 1, so that a sum of them counts numbers."""
    return (1,) * len(device) if device.even else device.weights


def draws_to_complete(card: Card, pattern: Sequence[int]) -> dict[int, int]:
    """How often each number must be drawn. A draw ticks the first unticked cell that holds it."""
    picks = card.picks
    return {picks[cell]: picks[: cell + 1].count(picks[cell]) for cell in pattern}


class States:
    def __init__(self, game: Bingo, prize: int, cards: Sequence[Card]) -> None:
        goal = game.goals[prize]
        wants = [[draws_to_complete(card, pattern) for pattern in goal.patterns] for card in cards]
        self.need = goal.need
        self.groups = _groups(game.draws_with, [want for card in wants for want in card])
        group_of = {number: group for group in self.groups for number in group.numbers}

        def mask(want: dict[int, int]) -> int:
            counts = {group_of[number]: times for number, times in want.items()}
            return sum(group.mask(times if group.repeated else group.size) for group, times in counts.items())

        self.masks = [[mask(want) for want in card] for card in wants]
        bits = sum(group.size for group in self.groups)
        self._type, self.cost = next(kind for most, kind in _STATE_TYPES.items() if bits <= most)
        self._bits = np.array([[0], *([1 << bit] for bit in range(bits))], self._type)  # the first is always covered
        self._bits_of = _bit_indices(self.masks)
        cards_work = len(cards) * (1 + len(goal.patterns) * (self.need > 1) / 2) + self._bits_of.size / 20
        self.test_work = 2 * self.cost * bits + cards_work  # for one state
        self._fields = np.array([[group.mask(group.size)] for group in self.groups], self._type)
        self._low_bits = np.array([[group.mask(1)] for group in self.groups], self._type)
        self.rate_type = np.uint16 if game.draws_with.total < 1 << 16 else np.int64
        self._weights = np.array([[group.weight] for group in self.groups], self.rate_type)
        self._most_open = np.array([[len(group.numbers)] for group in self.groups], np.uint16)

    def after(self, drawn: Sequence[int]) -> Ints:
        """The state that these draws lead to, as an array of one."""
        times = Counter(drawn)

        def count(group: Group) -> int:
            return sum(times[number] if group.repeated else number in times for number in group.numbers)

        return np.array([sum(group.mask(count(group)) for group in self.groups)], self._type)

    def batches(self, states: Ints) -> Iterator[slice]:
        """Runs of groups whose moves from these states fit in memory together."""
        size = max(int(_MOVES_AT_ONCE / self.cost / len(states)), 1)
        return (slice(start, start + size) for start in range(0, len(self.groups), size))

    def advanced(self, states: Ints, groups: slice) -> Ints:
        """Where a draw from each group leads, as [group, state]. A full group leads nowhere new."""
        return np.asarray(states | ((states << 1 | self._low_bits[groups]) & self._fields[groups]))

    def rates(self, states: Ints, groups: slice) -> Ints:
        """The weight of the draws that would add to each group, as [group, state]."""
        left = np.bitwise_count(~states & self._fields[groups]).astype(np.uint16)
        return np.asarray(self._weights[groups] * np.minimum(left, self._most_open[groups]))

    def have_won(self, states: Ints) -> Flags:
        """As [card, state]. Eight states share each byte while the patterns are tested."""
        covered = np.packbits((states & self._bits) == self._bits, axis=1)
        complete = np.bitwise_and.reduce(covered[self._bits_of], axis=2)
        if self.need == 1:
            return np.unpackbits(np.bitwise_or.reduce(complete, axis=1), 1, len(states)).view(bool)
        return np.asarray(np.unpackbits(complete, 2, len(states)).sum(1, np.uint16) >= self.need)

    def least_count(self, start: int, enough: int) -> int:
        """A quick floor under the number of states in which nobody has won: all those below one such state."""
        state, count = start, 1
        for group in self.groups:
            filled = state | group.mask(group.size)
            if count <= enough and all(sum(filled & mask == mask for mask in card) < self.need for card in self.masks):
                state, count = filled, count * ((filled ^ state).bit_count() + 1)
        return count


def _bit_indices(masks: list[list[int]]) -> Ints:
    """The bits of each card's each mask, counted from 1, and padded with 0."""
    longest = max(mask.bit_count() for card in masks for mask in card)

    def indices(mask: int) -> Iterator[int]:
        for _ in range(longest):
            yield (mask & -mask).bit_length()
            mask &= mask - 1

    return np.array([[list(indices(mask)) for mask in card] for card in masks])


def _groups(device: Device, wants: list[dict[int, int]]) -> list[Group]:
    wanted_by: dict[int, list[int]] = defaultdict(list)
    most: Counter[int] = Counter()
    for index, want in enumerate(wants):
        for number, times in want.items():
            wanted_by[number].append(index)
            most[number] = max(most[number], times)
    alike: dict[object, list[int]] = defaultdict(list)
    weight = dict(zip(device.numbers, plain_weights(device), strict=True))
    for number, where in wanted_by.items():
        alike[number if most[number] > 1 else (weight[number], *where)].append(number)
    groups, low_bit = [], 0
    for numbers in sorted(alike.values(), key=lambda numbers: len(wanted_by[numbers[0]])):
        size = sum(most[number] for number in numbers)
        groups.append(Group(tuple(numbers), size, weight[numbers[0]], low_bit))
        low_bit += size
    return groups
