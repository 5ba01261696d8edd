"""Which prize ends a game, where the rules alone decide that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .bingo import Bingo
from .cards.demands import Demand
from .game import Game
from .limits import TooBig
from .progress import checkpoint

_MOST_WORK = 1_000_000  # patterns looked at, for one pair of prizes


@dataclass(frozen=True)
class _Rule:
    """Won by `need` of these sets of ticks, each written as bits."""

    patterns: tuple[int, ...]
    need: int

    def is_won(self, ticks: int) -> bool:
        return sum(pattern & ticks == pattern for pattern in self.patterns) >= self.need


def last_prize(game: Game) -> int | None:
    """A prize that is never won before any other. None if there is none, or if that is too much work to prove."""
    if not isinstance(game, Bingo) or len(game.prizes) == 1:
        return 0
    prizes = range(len(game.prizes))
    try:
        on_cells = [[_Rule(tuple(map(_bits, goal.plain.patterns)), goal.plain.need)] for goal in game.goals]
    except TooBig:
        return None
    needed = list(map(game.winners_needed, prizes))
    card_by_card = [[_of_cards(game, prize) for prize in prizes]] if game.cards and max(needed) == 1 else []
    for rules in [on_cells, *card_by_card]:
        for prize in (prize for prize in reversed(prizes) if needed[prize] == max(needed)):
            if all(_implies(rules[prize], rules[other], shared=game.callers == 1) for other in prizes):
                return prize
    return None


def _bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in places)


def _of_cards(game: Bingo, prize: int) -> list[_Rule]:
    """Here a tick is the first, second, ... coming of a number, so the picked cards can be held against each other."""
    numbers = sorted({number for card in game.cards for number in card.picks})
    copies = max(card.most_copies for card in game.cards)
    first_bit = {number: place * copies for place, number in enumerate(numbers)}

    def ticks(demand: Demand) -> int:
        return _bits(first_bit[number] + copy for number, times in demand.items() for copy in range(times))

    need = game.goals[prize].plain.need
    return [_Rule(tuple(map(ticks, game.demands(card, prize))), need) for card in game.cards]


def _implies(won: Sequence[_Rule], other: Sequence[_Rule], *, shared: bool) -> bool:
    """Whether some card has the other prize whenever any card has won. Each prize has a rule for each card.

    It searches for ticks that win the one and not the other.
    """
    work = 0
    for card, rule in enumerate(won):
        if rule.need >= other[card].need and Counter(rule.patterns) <= Counter(other[card].patterns):
            continue
        rivals = [other[card], *other[:card], *other[card + 1 :]] if shared else [other[card]]
        searching = [(0, 0, rule.need)]  # the ticks, the first pattern that may be added, and how many more are needed
        while searching:
            checkpoint()
            ticks, first, missing = searching.pop()
            for rival in rivals:
                work += len(rival.patterns) + 1
                if rival.is_won(ticks):
                    break
            else:
                if not missing:
                    return False
                choices = range(first, len(rule.patterns) - missing + 1)
                searching += [(ticks | rule.patterns[choice], choice + 1, missing - 1) for choice in choices]
            if work > _MOST_WORK:
                return False
    return True
