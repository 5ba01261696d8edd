"""When a pupil's own card finishes, whatever the others do."""

from collections import Counter

import numpy as np

from ..model.bingo import Bingo
from ..model.cards.card import Card
from ..model.language import tr
from ..model.results import Distribution
from .budget import Budget, all_within
from .clocks import clock_of
from .contest import Contest
from .dealt import one_card
from .one_caller import OneCaller

_TOO_MUCH = tr("these cards are too much work to follow one by one")


def own_finish(game: Bingo, prize: int) -> Distribution:
    """The winning draw of one dealt card, or of a picked card at random. Cards that cannot win are in the tail."""
    if not game.cards:
        return one_card(game.goals[prize], clock_of(game.draws_with))
    alike = Counter(Contest.of(game, prize, [card]) for card in game.cards)
    with all_within(Budget(_TOO_MUCH)):
        curves = [(_lengths(contest), cards / game.players) for contest, cards in alike.items()]
    chances = np.zeros(max(len(curve.chances) for curve, _ in curves))
    for curve, share in curves:
        chances[: len(curve.chances)] += share * curve.chances
    return Distribution(chances, sum(share * curve.tail for curve, share in curves))


def picked_finish(game: Bingo, prize: int, card: Card) -> Distribution:
    return _lengths(Contest.of(game, prize, [card]))


def _lengths(contest: Contest) -> Distribution:
    return OneCaller(contest).lengths if contest.can_be_won else Distribution(np.zeros(0), tail=1.0)
