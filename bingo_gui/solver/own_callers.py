"""Picked cards with a caller each. They are independent, and draw in step."""

from collections.abc import Sequence

import numpy as np

from ..model.arrays import Floats
from ..model.limits import MAX_SHARING
from ..model.progress import checkpoint
from ..model.results import Distribution
from .arrivals import gauss_nodes
from .contest import Chances
from .face_sweep_lengths import require_reach
from .one_caller import OneCaller

_DRAWS_AT_ONCE = 1000  # bounds the memory of a long game
_LOST_IN_ROUNDING = 1e-20  # a chance this small changes no share


def race(cards: Sequence[OneCaller | None]) -> tuple[Distribution, Chances]:
    """The length, and who wins, where each card has its own caller. None is a card that cannot win; not all are."""
    draws = require_reach(min((card.ample_draws for card in cards if card and card.ample_draws), default=None))
    winning = np.zeros((len(cards), draws))
    waiting = np.ones((len(cards), draws))
    for place, card in enumerate(cards):
        if card:
            alone = card.lengths_within(draws)
            winning[place] = alone.chances[:draws]
            waiting[place] = alone.survival[1 : draws + 1]
    chances, lengths = Chances.none(len(cards)), np.zeros(draws)
    for start in range(0, draws, _DRAWS_AT_ONCE):
        part = np.s_[..., start : start + _DRAWS_AT_ONCE]
        together = _together(winning[part], waiting[part])
        lengths[part] = together.sum(axis=0)
        chances += _who_wins(winning[part], waiting[part], together.sum(axis=1))
    return Distribution(lengths), chances


def _who_wins(winning: Floats, waiting: Floats, together: Floats) -> Chances:
    """For games that end on these draws. `together` is the chance that 1, 2, ... cards end them."""

    def wins(tied: float) -> Floats:
        """Each card's mean of `tied` to the power of the others who win with it."""
        checkpoint()
        return np.asarray((winning * _product_of_others(waiting + tied * winning)).sum(axis=1))

    # A part of 1 / (k + 1) is the integral of zᵏ from 0 to 1. Gauss's rule needs a node for every two cards that tie.
    most_tied = len(winning) if together[-1] > _LOST_IN_ROUNDING else min(len(winning), MAX_SHARING)
    share = sum(span * wins(z) for z, span in zip(*gauss_nodes((most_tied + 1) // 2), strict=True))
    return Chances(wins(0), np.asarray(share), together, float(wins(1).sum()))


def _together(winning: Floats, waiting: Floats) -> Floats:
    """The chance that 1, 2, ... cards are the first to win on each draw, as [count, draw]."""
    together = np.eye(MAX_SHARING + 1, 1) * np.ones(winning.shape[1])
    for wins, waits in zip(winning, waiting, strict=True):
        joining = together * wins
        together *= waits
        together[1:] += joining[:-1]
        together[-1] += joining[-1]
    return together[1:]


def _product_of_others(rows: Floats) -> Floats:
    others = np.ones_like(rows)
    others[1:] *= np.cumprod(rows[:-1], axis=0)
    others[:-1] *= np.cumprod(rows[:0:-1], axis=0)[::-1]
    return others
