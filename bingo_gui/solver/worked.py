"""The parts of a bingo answer that a pupil can follow by hand."""

from fractions import Fraction
from itertools import pairwise
from math import comb, factorial, perm

import numpy as np

from ..model.bingo import Bingo
from ..model.cards.card import Card
from ..model.cards.demands import Demand
from ..model.devices.device import Device
from ..model.goal import Goal
from ..model.results import Distribution
from .clocks import clock_of
from .contest import Contest
from .one_caller import OneCaller
from .winning_sets import fewest_ticks, winning_sets


def quickest_chance(goal: Goal, device: Device) -> Fraction:
    """The chance that a dealt card wins in the fewest draws: all differ, and they are just a winning set's."""
    draws = fewest_ticks(goal)
    different = [1] + [0] * draws  # the weight of the sets of 0, 1, 2, ... different numbers
    for weight in device.weights:
        for size in range(draws, 0, -1):
            different[size] += weight * different[size - 1]
    runs = device.total**draws if device.put_back else perm(device.total, draws)
    all_differ = Fraction(different[draws] * factorial(draws), runs)
    return all_differ * Fraction(winning_sets(goal)[draws], comb(len(device), draws))


def ticks_needed(goal: Goal) -> list[Fraction]:
    """The chance that a card needs a first tick, a second, and so on, while that is above 0."""
    needed = (1 - Fraction(won, comb(goal.cells, ticks)) for ticks, won in enumerate(winning_sets(goal)))
    return [chance for chance in needed if chance]


def tick_waits(cells: int, device: Device, ticks: int) -> list[Fraction] | list[float]:
    """The mean number of draws from one tick of a dealt card to the next, for its first few."""
    numbers = len(device)
    if not device.repeats:
        return [Fraction(numbers + 1, cells + 1)] * ticks
    if device.even and device.put_back:
        return [Fraction(numbers, cells - done) for done in range(ticks)]

    def on_new_number(tick: int, seen: int) -> float:
        return comb(seen - 1, tick - 1) * comb(numbers - seen, cells - tick) / comb(numbers, cells)

    endings = [np.array([on_new_number(tick + 1, seen + 1) for seen in range(numbers)]) for tick in range(ticks)]
    means = [0.0, *(lengths.mean for lengths in clock_of(device).lengths(endings))]
    return [later - earlier for earlier, later in pairwise(means)]


def number_wait(device: Device, weight: int) -> Fraction:
    """The mean number of draws until a number of this weight first comes."""
    return Fraction(device.total, weight) if device.put_back else Fraction(device.total + 1, weight + 1)


def demand_wait(demand: Demand, device: Device) -> float:
    """The mean number of draws until one pattern of a picked card is complete."""
    if not demand:
        return 0.0
    weights = tuple(device.weights[device.face_of(number)] for number in demand)
    wants = tuple(enumerate(demand.values()))
    return OneCaller(Contest(((wants,),), 1, weights, device.total - sum(weights), device.put_back)).lengths.mean


def card_alone(game: Bingo, prize: int, card: Card) -> Distribution | None:
    """The distribution of a picked card's winning draw, playing alone. None if it can never win."""
    contest = Contest.of(game, prize, [card])
    return OneCaller(contest).lengths if contest.can_be_won else None
