"""Picked cards that hear one caller, as what they still ask of the draws; and the chances of who wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..model.arrays import Flags, Floats
from ..model.bingo import Bingo
from ..model.cards.card import Card
from ..model.cards.demands import Demand, Picks, demands
from ..model.language import tr
from ..model.limits import MAX_SHARING

TOO_MANY = tr("these cards can be ticked in too many ways to follow them all")
_MOST_PLAIN_FACES = 1_000  # the spare weight stands for as many faces

Wants = tuple[tuple[int, int], ...]  # a demand, as pairs of a face and the draws that it still needs of it


@dataclass(frozen=True)
class Contest:
    """Its faces are the numbers that some card wants, counted in the order in which the cards are read."""

    cards: tuple[tuple[Wants, ...], ...]  # a card that cannot win has no demands
    need: int
    weights: tuple[int, ...]  # of the wanted faces; in a bag, the balls that are left
    spare: int  # the weight of all the other faces
    put_back: bool

    @classmethod
    def of(cls, game: Bingo, prize: int, cards: Sequence[Card], drawn: Sequence[int] = ()) -> "Contest":
        return cls.of_picks(game, prize, list(map(game.picks, cards)), drawn)

    @classmethod
    def of_picks(cls, game: Bingo, prize: int, cards: Sequence[Picks], drawn: Sequence[int]) -> "Contest":
        """After these numbers have been drawn."""
        device, goal = game.draws_with, game.goals[prize].plain
        need = goal.need
        come = Counter(drawn)

        def still_wanted(card: Picks) -> list[Demand]:
            whole = demands(card, goal, device)
            left = [{n: times - come[n] for n, times in demand.items() if times > come[n]} for demand in whole]
            return left if len(left) >= need else []

        asked = [still_wanted(card) for card in cards]
        wanted = {number for card in asked for demand in card for number in demand}
        as_read = dict.fromkeys(number for card in cards for number in card if number is not None and number in wanted)
        faces = {number: face for face, number in enumerate(as_read)}
        wants = tuple(tuple(tuple((faces[n], demand[n]) for n in demand) for demand in card) for card in asked)
        weight = Counter(dict(zip(device.numbers, device.weights, strict=True)))
        if not device.put_back:
            weight.subtract(come)
        elif device.even:
            weight = Counter(device.numbers)
        weights = tuple(weight[number] for number in faces)
        return cls(wants, need, weights, weight.total() - sum(weights), device.put_back)

    @property
    def total(self) -> int:
        return sum(self.weights) + self.spare

    @property
    def can_be_won(self) -> bool:
        return any(self.cards)

    @cached_property
    def plain(self) -> bool:
        """Whether all that counts is the order in which equally likely faces first come."""
        once_each = all(times == 1 for card in self.cards for wants in card for _, times in wants)
        return once_each and set(self.weights) == {1} and self.total <= _MOST_PLAIN_FACES

    @property
    def as_bag(self) -> "Contest":
        """A plain contest with its repeated draws left out."""
        return replace(self, put_back=False)


@dataclass(frozen=True, eq=False)
class Chances:
    """The chances of who wins a contest."""

    alone: Floats  # for each card
    share: Floats
    together: Floats  # that 1, 2, ... cards win together; the last is for that many or more
    expected_winners: float

    @classmethod
    def none(cls, cards: int) -> "Chances":
        return cls(np.zeros(cards), np.zeros(cards), np.zeros(MAX_SHARING), 0.0)

    @classmethod
    def of(cls, won: Flags, chances: Floats) -> "Chances":
        """From some endings: who has won in each, as [card, ending], and its chance."""
        winners = won.sum(axis=0, dtype=np.uint8)
        together = np.bincount(np.minimum(winners, MAX_SHARING), chances, MAX_SHARING + 1)[1:].astype(float)
        parts = np.array([chances * (winners == 1), chances / np.maximum(winners, 1)])
        alone, share = parts @ won.T.astype(float)
        return cls(alone, share, together, float(chances @ winners))

    def __add__(self, other: "Chances") -> "Chances":
        return Chances(
            self.alone + other.alone,
            self.share + other.share,
            self.together + other.together,
            self.expected_winners + other.expected_winners,
        )
