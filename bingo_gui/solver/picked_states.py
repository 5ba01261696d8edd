"""The states of a game of picked cards: what has been drawn of the numbers that matter.

Numbers that stand in just the same patterns are interchangeable, and are counted together as a group. A number that a
card holds more than once is a group by itself. A state has a field of bits for each group, filled from its low end, so
that a pattern is complete when the state covers the pattern's mask.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.bingo import Bingo
from ..model.cards import Card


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

    def rates(self, states: Ints) -> Floats:
        """The weight of the draws that would add to this group, in each state."""
        left = self.size - np.bitwise_count(states & self.mask(self.size)).astype(float)
        return np.asarray(self.weight * (np.minimum(left, 1) if self.repeated else left))

    def advanced(self, states: Ints) -> Ints:
        return np.asarray(states | ((states << 1 | self.mask(1)) & self.mask(self.size)))


def draws_to_complete(card: Card, pattern: Sequence[int]) -> dict[int, int]:
    """How often each number must be drawn. A draw ticks the first unticked cell that holds it."""
    picks = card.picks
    return {picks[cell]: picks[: cell + 1].count(picks[cell]) for cell in pattern}


class States:
    def __init__(self, game: Bingo, prize: int, cards: Sequence[Card]) -> None:
        goal = game.goals[prize]
        wants = [[draws_to_complete(card, pattern) for pattern in goal.patterns] for card in cards]
        self.need = goal.need
        self.groups = _groups(game, [want for card in wants for want in card])
        group_of = {number: group for group in self.groups for number in group.numbers}

        def mask(want: dict[int, int]) -> int:
            counts = {group_of[number]: times for number, times in want.items()}
            return sum(group.mask(times if group.repeated else group.size) for group, times in counts.items())

        self.masks = [[mask(want) for want in card] for card in wants]
        self.wide = sum(group.size for group in self.groups) > 64

    def after(self, drawn: Sequence[int]) -> Ints:
        """The state that these draws lead to, as an array of one."""
        times = Counter(drawn)

        def count(group: Group) -> int:
            return sum(times[number] if group.repeated else number in times for number in group.numbers)

        return np.array([sum(group.mask(count(group)) for group in self.groups)], object if self.wide else np.uint64)

    def has_won(self, card: int, states: Ints) -> Flags:
        complete = np.zeros(len(states), np.uint16)
        for mask in self.masks[card]:
            complete += (states & mask) == mask
        return complete >= self.need

    def least_count(self, start: int, enough: int) -> int:
        """A quick floor under the number of states in which nobody has won: all those below one such state."""
        state, count = start, 1
        for group in self.groups:
            filled = state | group.mask(group.size)
            if count <= enough and all(sum(filled & mask == mask for mask in card) < self.need for card in self.masks):
                state, count = filled, count * ((filled ^ state).bit_count() + 1)
        return count


def _groups(game: Bingo, wants: list[dict[int, int]]) -> list[Group]:
    places: dict[int, list[int]] = defaultdict(list)
    most: Counter[int] = Counter()
    for index, want in enumerate(wants):
        for number, times in want.items():
            places[number].append(index)
            most[number] = max(most[number], times)
    alike: dict[object, list[int]] = defaultdict(list)
    weight = dict(zip(game.pool, game.weights, strict=True))
    for number, where in places.items():
        alike[number if most[number] > 1 else (weight[number], *where)].append(number)
    groups, low_bit = [], 0
    for numbers in sorted(alike.values(), key=lambda numbers: len(places[numbers[0]])):
        size = sum(most[number] for number in numbers)
        groups.append(Group(tuple(numbers), size, weight[numbers[0]], low_bit))
        low_bit += size
    return groups
