"""Exact answers for cards that are dealt afresh in every round."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.goal import Goal
from ..model.language import tr
from ..model.limits import MAX_DRAWS, MAX_SHARING, TooBig
from ..model.progress import checkpoint
from ..model.results import Distribution, Exact
from .clocks import Clock, clock_of
from .crowd import Crowd, crowd_by_band, crowd_by_count, crowd_by_draw, crowd_for_a_full_house
from .memory import remembered
from .winning_sets import ticks_at_win, ways_to_have_won

_MAX_FRACTION_PLAYERS = 10


@dataclass(frozen=True)
class DealtPrize:
    """One prize with dealt cards, ready to be solved for any number of players."""

    crowd: Crowd
    clock: Clock

    def lengths(self, counts: Sequence[int], winners: int = 1) -> list[Distribution]:
        endings = []
        for done, players in enumerate(counts):
            checkpoint(done / len(counts))
            endings.append(self.crowd.ending(players, min(winners, players)))
        return self.clock.lengths(endings)


@remembered(64)
def one_card(goal: Goal, clock: Clock) -> Distribution:
    return clock.lengths([crowd_by_count(goal, clock.numbers).ending(1)])[0]


def independent_prize(game: Bingo, prize: int) -> DealtPrize:
    alone = one_card(game.goals[prize], clock_of(game.draws_with))
    return DealtPrize(crowd_by_draw(alone), Clock(len(alone.chances)))


def are_dependent(game: Bingo, prize: int) -> bool:
    """Whether no state of the draws that can be followed makes the cards independent."""
    layout, goal = game.card_layout, game.goals[prize]
    if game.callers == game.players or layout.independent_given:
        return False
    return goal.parts > 1 or any(goal.is_won(set(range(goal.cells)) - {cell}) for cell in range(goal.cells))


DEPENDENT = tr("tickets that share a caller depend on each other")


def dealt_prize(game: Bingo, prize: int, *, many: bool, folded: bool = True) -> DealtPrize:
    goal, clock, layout = game.goals[prize], clock_of(game.draws_with), game.card_layout
    if many and game.caller == "separate":
        return independent_prize(game, prize)
    if not many or len(layout.bands) <= 1:
        return DealtPrize(crowd_by_count(goal, clock.numbers), clock)
    if are_dependent(game, prize):
        raise TooBig(DEPENDENT)
    if layout.has_blanks:
        return DealtPrize(crowd_for_a_full_house(), clock)
    band_of = tuple(cell % layout.columns for cell in layout.numbered_cells)
    return DealtPrize(crowd_by_band(goal, band_of, tuple(map(len, layout.bands)), folded), clock)


def solve(game: Bingo, prize: int) -> Exact:
    dealt, needed = dealt_prize(game, prize, many=game.players > 1), game.winners_needed(prize)
    tie, winners = dealt.crowd.tie_and_winners(game.players, needed)
    return Exact.of(
        lengths(game, prize),
        tie=tie,
        expected_winners=winners,
        ticks_pmf=ticks_at_win(game.goals[prize]),
        fractions=_fractions(game, prize) if needed == 1 else None,
    )


def curve(game: Bingo, prize: int) -> Exact:
    """As `solve`, but without the ties where cards in bands share a caller, since those take as long again."""
    if game.callers < game.players and len(game.bands) > 1:
        return Exact.of(lengths(game, prize), ticks_pmf=ticks_at_win(game.goals[prize]))
    return solve(game, prize)


def lengths(game: Bingo, prize: int) -> Distribution:
    return dealt_prize(game, prize, many=game.players > 1).lengths([game.players], game.winners_needed(prize))[0]


def sharing(game: Bingo, prize: int) -> Floats:
    return dealt_prize(game, prize, many=game.players > 1).crowd.sharing(game.players, game.winners_needed(prize))


def my_outcomes(game: Bingo, prize: int, within: int | None) -> Floats:
    """The chance that a given card is paid as one of just enough winners, one more, and so on, as in `sharing`."""
    dealt, players, needed = dealt_prize(game, prize, many=game.players > 1), game.players, game.winners_needed(prize)
    counts = min(players - needed + 1, MAX_SHARING - 1)

    def paid(endings: Floats) -> Floats:
        return np.array([each.by(within or MAX_DRAWS) for each in dealt.clock.lengths(list(endings))])

    by_count = dealt.crowd.ending_with(players, needed, counts)
    chances = (paid(by_count) if within else by_count.sum(axis=1)) * np.arange(needed, needed + counts) / players
    if needed + counts > players:
        return np.asarray(chances)
    if needed == 1 and within:
        at_all = paid(dealt.crowd.ending_on_my_card(players)[None])[0]
    elif within:
        raise TooBig(tr("several winners and a limit are not followed together"))
    else:
        at_all = dealt.crowd.tie_and_winners(players, needed)[1] / players
    return np.append(chances, max(at_all - chances.sum(), 0.0))


def near_misses(game: Bingo, prize: int) -> tuple[Distribution, Distribution]:
    """The draw on which one card wins, and that on which it is first one tick from winning, or nearer."""
    goal, clock = game.goals[prize], clock_of(game.draws_with)
    if goal.one_short.is_won(()):
        return one_card(goal, clock), Distribution(np.ones(1))
    return one_card(goal, clock), one_card(goal.one_short, clock)


def chances_of_my_cards(game: Bingo, prize: int, held: int) -> tuple[float, float]:
    return dealt_prize(game, prize, many=True).crowd.chances_of_my_cards(game.players, held)


def ticks_after(game: Bingo, draws: int) -> Floats:
    """The chance that a card has k ticks after n draws, as [n, k], both from 0."""
    device = game.draws_with
    return np.asarray(clock_of(device).seen(draws) @ _ticks_by_count(game.goals[0].cells, len(device)))


def _ticks_by_count(cells: int, numbers: int) -> Floats:
    """The chance of k ticks after m different numbers, as [m, k]. Each new number is any of those left, equally."""
    unticked = cells - np.arange(cells + 1)
    chances = np.zeros((numbers + 1, cells + 1))
    chances[0, 0] = 1
    for seen in range(numbers):
        hit = np.minimum(unticked / (numbers - seen), 1)
        chances[seen + 1] = chances[seen] * (1 - hit)
        chances[seen + 1, 1:] += (chances[seen] * hit)[:-1]
    return chances


def _fractions(game: Bingo, prize: int) -> dict[str, object] | None:
    players, device = game.players, game.draws_with
    if game.caller == "shared":
        independent_given_count = game.card_layout.independent_given == "count"
    else:
        independent_given_count = not device.repeats
    if players > 1 and not (independent_given_count and players <= _MAX_FRACTION_PLAYERS):
        return None
    waits = clock_of(device).waits()
    if waits is None:
        return None
    won, cards = ways_to_have_won(game.goals[prize], len(device))
    waiting = [cards - ways for ways in won]
    mean = sum(wait * ways**players for wait, ways in zip(waits, waiting, strict=False))
    alone = sum(players * (before - after) * after ** (players - 1) for before, after in pairwise(waiting))
    return {"mean": str(Fraction(mean, cards**players)), "tie": str(1 - Fraction(alone, cards**players)), "win": {}}
