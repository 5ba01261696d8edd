"""Exact answers for picked cards: game length, each player's chance, head to head, and the odds in mid-round."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.cards.card import Card
from ..model.language import tr
from ..model.limits import TooBig
from ..model.position import Position
from ..model.progress import checkpoint
from ..model.results import Distribution, Exact
from . import own_callers
from .budget import Budget, all_within
from .contest import Chances, Contest
from .memory import remembered
from .one_caller import OneCaller

_NO_WINNERS = tr("the lengths are exact, but who wins is too much work to find")
_TOO_MUCH = tr("these cards are too much work to follow one by one")


def solve(game: Bingo, prize: int) -> Exact:
    _require_one_winner(game, prize)
    return _answer(game, prize, _lengths(game, prize), partial(_chances, game, prize))


def solve_from(game: Bingo, prize: int, position: Position) -> Exact:
    """As `solve`, for any cards in mid-game, where none has won yet. Lengths still count from the first draw."""
    _require_one_winner(game, prize)
    drawn = np.take(game.draws_with.numbers, position.drawn).tolist()
    if len(drawn) == 1:
        shared = OneCaller(Contest.of_picks(game, prize, position.cards, drawn[0]))
        return _answer(game, prize, shared.lengths.after(position.draws), lambda: shared.chances)
    contests = (Contest.of_picks(game, prize, [card], own) for card, own in zip(position.cards, drawn, strict=True))
    with all_within(Budget(_TOO_MUCH)):
        lengths, chances = own_callers.race([OneCaller(each) if each.can_be_won else None for each in contests])
    return _answer(game, prize, lengths.after(position.draws), lambda: chances)


def _require_one_winner(game: Bingo, prize: int) -> None:
    if game.winners_needed(prize) > 1:
        raise TooBig(tr("particular cards are followed exactly only as far as the first win"))


def _answer(game: Bingo, prize: int, lengths: Distribution, who_wins: Callable[[], Chances]) -> Exact:
    try:
        chances = who_wins()
    except TooBig:
        return Exact.of(lengths, reason=_NO_WINNERS)

    def by_name(values: Floats) -> dict[str, float]:
        return dict(zip(game.player_names, np.minimum(values, 1).tolist(), strict=False))

    return Exact.of(
        lengths,
        tie=min(float(chances.together[1:].sum()), 1.0),
        expected_winners=chances.expected_winners,
        win={} if game.prizes[prize].winners else by_name(chances.alone),
        share=by_name(chances.share),
    )


def curve(game: Bingo, prize: int) -> Exact:
    if game.callers > 1 or game.winners_needed(prize) > 1 or _shared(game, prize).chances_are_quick:
        return solve(game, prize)
    return Exact.of(_lengths(game, prize))


def sharing(game: Bingo, prize: int) -> Floats:
    _require_one_winner(game, prize)
    return _chances(game, prize).together


def head_to_head(game: Bingo, prize: int, players: Sequence[int]) -> dict[tuple[int, int], float]:
    """The chance that one card beats another when the two play alone, for every pair with one of `players` in it."""
    beats: dict[tuple[int, int], float] = {}
    alone = cache(partial(solver_alone, game, prize))

    def chances(*pair: Card) -> Chances:
        contest = Contest.of(game, prize, pair)
        if not contest.can_be_won:
            return Chances.none(2)
        if game.callers > 1:
            return own_callers.race([alone(card) for card in pair])[1]
        return OneCaller(contest).chances

    with all_within(Budget(_TOO_MUCH)):
        for one, other in product(players, range(len(game.cards))):
            if one != other and (one, other) not in beats:
                checkpoint(len(beats) / 2 / len(players) / len(game.cards))
                beats[one, other], beats[other, one] = chances(game.cards[one], game.cards[other]).alone.tolist()
    return beats


def _lengths(game: Bingo, prize: int) -> Distribution:
    return _shared(game, prize).lengths if game.callers == 1 else _apart(game, prize)[0]


def _chances(game: Bingo, prize: int) -> Chances:
    return _shared(game, prize).chances if game.callers == 1 else _apart(game, prize)[1]


@remembered(8)  # a game's prizes; each may hold a large sweep
def _shared(game: Bingo, prize: int) -> OneCaller:
    return OneCaller(Contest.of(game, prize, game.cards))


@remembered(16)
def _apart(game: Bingo, prize: int) -> tuple[Distribution, Chances]:
    return own_callers.race([solver_alone(game, prize, card) for card in game.cards])


def solver_alone(game: Bingo, prize: int, card: Card) -> OneCaller | None:
    """The solver for one card with a caller of its own; None if the card cannot win."""
    contest = Contest.of(game, prize, [card])
    return OneCaller(contest) if contest.can_be_won else None
