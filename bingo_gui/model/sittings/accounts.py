"""A night's money, in whole pennies: what it is planned to make, and what it has paid."""

from collections import defaultdict
from dataclasses import dataclass

from ..bingo import Bingo
from ..limits import MAX_DRAWS
from ..money import pennies
from ..programme import Programme
from .log import Award
from .record import Record


@dataclass(frozen=True)
class Limited:
    """A prize that is paid only if it is won in time."""

    place: int  # of its game
    prize: int
    value: int
    within: int


@dataclass(frozen=True)
class NightBudget:
    price: int
    books: int
    sure: int  # the prizes that are always paid
    limited: tuple[Limited, ...]

    @classmethod
    def of(cls, night: Programme) -> "NightBudget":
        """The night's games are for as many players as hold their cards."""
        games = {place: game for place, game in enumerate(night.games) if isinstance(game, Bingo)}
        prizes = [(place, *each) for place, game in games.items() for each in enumerate(game.prizes)]
        return cls(
            pennies(night.price),
            max((game.players for game in games.values()), default=0),
            sum(pennies(prize.value) for _, _, prize in prizes if not prize.within),
            tuple(Limited(at, index, pennies(each.value), each.within) for at, index, each in prizes if each.within),
        )

    @property
    def takings(self) -> int:
        return self.price * self.books

    @property
    def most(self) -> int:
        """The payout if every jackpot is won."""
        return self.sure + sum(each.value for each in self.limited)

    def break_even(self, payout: int) -> int | None:
        """The fewest books that cover it; None if they are free."""
        return -(-payout // self.price) if self.price else None


def amounts(record: Record) -> list[int]:
    """What each of the record's awards is paid. Winners share equally, and the odd pennies go to the first."""
    paid = [0] * len(record.awards)
    sharing = defaultdict(list)
    for place, award in enumerate(record.awards):
        sharing[award.round, award.prize].append(place)
    for (_, index), places in sharing.items():
        if not isinstance(game := record.game, Bingo) or index >= len(game.prizes):
            continue
        prize, needed = game.prizes[index], game.winners_needed(index)
        in_time = [at for at in places if won_on(record.awards[at]) <= (prize.within or MAX_DRAWS)]
        if prize.within and len(in_time) < needed:
            continue
        each, odd = divmod(pennies(prize.value), max(len(in_time), needed))
        for rank, place in enumerate(in_time):
            paid[place] = each + (rank < odd)
    return paid


def won_on(award: Award) -> int:
    return award.won_on or award.call
