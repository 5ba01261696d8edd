"""Exact answers for picked cards: game length, each player's chance, head to head, and the odds in mid-round."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.limits import MAX_SHARING
from ..model.patterns import Goal
from ..model.progress import checkpoint
from ..model.results import Distribution, Exact
from .budget import Budget, all_within
from .clocks import Clock, clock_of
from .dealt import one_card
from .picked_walk import Chances, Walk

_TOO_MANY = "these cards can be ticked in too many ways to follow them all"


def solve(game: Bingo, prize: int) -> Exact:
    lengths, chances = _whole_game(game, prize)
    return Exact.of(
        lengths,
        tie=min(float(chances.sharing[1:].sum()), 1.0),
        expected_winners=chances.expected_winners,
        win=dict(zip(game.player_names, np.minimum(chances.alone, 1).tolist(), strict=True)),
    )


def sharing(game: Bingo, prize: int) -> Floats:
    return _whole_game(game, prize)[1].sharing


def live_odds(game: Bingo, prize: int, drawn: Sequence[Sequence[int]]) -> Floats:
    """Each card's chance of winning alone, after what each caller has drawn. Nobody has won yet."""
    if not drawn[0]:
        return _whole_game(game, prize)[1].alone
    if game.callers < len(game.cards):
        return Walk(game, prize, game.cards, Budget(_TOO_MANY), drawn[0], timed=False).chances.alone
    with all_within(Budget(_TOO_MANY)):
        waits = [_alone(game, prize, *pair, Budget(_TOO_MANY)) for pair in zip(game.cards, drawn, strict=True)]
    return _race_apart(waits)[1].alone


def head_to_head(game: Bingo, prize: int, players: Sequence[int]) -> dict[tuple[int, int], float]:
    """The chance that one card beats another when the two play alone, for every pair with one of `players` in it."""
    budget, beats = Budget(_TOO_MANY), dict[tuple[int, int], float]()
    apart = cache(lambda card: _alone(game, prize, card, (), budget))

    def chances(*pair: Card) -> Chances:
        if game.caller == "separate":
            return _race_apart([apart(card) for card in pair])[1]
        return Walk(game, prize, pair, budget, timed=False).chances

    for one, other in product(players, range(len(game.cards))):
        if one != other and (one, other) not in beats:
            checkpoint(len(beats) / 2 / len(players) / len(game.cards))
            beats[one, other], beats[other, one] = chances(game.cards[one], game.cards[other]).alone.tolist()
    return beats


@lru_cache(maxsize=16)
def _whole_game(game: Bingo, prize: int) -> tuple[Distribution, Chances]:
    budget = Budget(_TOO_MANY)
    if game.callers == len(game.cards):
        return _race_apart([_alone(game, prize, card, (), budget) for card in game.cards])
    walk = Walk(game, prize, game.cards, budget)
    return walk.lengths(), walk.chances


def _alone(game: Bingo, prize: int, card: Card, drawn: Sequence[int], budget: Budget) -> Distribution:
    """The draws that one card still needs."""
    device, picks, goal = game.draws_with, card.picks, game.goals[prize]
    even_now = device.even and not (drawn and device.several_balls)
    if not even_now or card.most_copies > 1:
        return Walk(game, prize, [card], budget, drawn).lengths()
    # Every number is as good as any other, so this is a dealt card whose ticked cells are free.
    place = {cell: index for index, cell in enumerate(c for c, number in enumerate(picks) if number not in drawn)}
    patterns = tuple(tuple(place[cell] for cell in pattern if cell in place) for pattern in goal.patterns)
    clock = clock_of(device) if device.repeats else Clock(len(device) - len(drawn))
    return one_card(Goal(len(place), patterns, goal.need), clock)


def _race_apart(cards: Sequence[Distribution]) -> tuple[Distribution, Chances]:
    """Independent cards, drawing in step."""
    draws = min(len(card.chances) for card in cards)
    winning = np.array([card.chances[:draws] for card in cards])
    waiting = np.array([card.survival[1 : draws + 1] for card in cards])
    sharing = np.eye(MAX_SHARING + 1, 1) * np.ones(draws)
    for wins, waits in zip(winning, waiting, strict=True):
        joining = sharing * wins
        sharing *= waits
        sharing[1:] += joining[:-1]
        sharing[-1] += joining[-1]
    alone = (winning * _product_of_others(waiting)).sum(axis=1)
    winners = float((winning * _product_of_others(waiting + winning)).sum())
    return Distribution(sharing[1:].sum(axis=0)), Chances(alone, sharing[1:].sum(axis=1), winners)


def _product_of_others(rows: Floats) -> Floats:
    others = np.ones_like(rows)
    others[1:] *= np.cumprod(rows[:-1], axis=0)
    others[:-1] *= np.cumprod(rows[:0:-1], axis=0)[::-1]
    return others
