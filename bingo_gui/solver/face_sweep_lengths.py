"""How long a swept contest lasts."""

from math import ceil

import numpy as np

from ..model.limits import MAX_DRAWS, TooBig
from ..model.results import Distribution
from .arrivals import case_chances
from .budget import TOO_RARE, Budget
from .by_draws import Layer, by_draws
from .face_sweep import START, WON, FaceSweep

_NEGLIGIBLE = 1e-14
_MAX_STATES = 300_000
_MOVE_WORK = 12  # for each number of draws
_LONGEST = 2 * MAX_DRAWS
_LADDER = np.geomspace(4, _LONGEST, 64)


def ample_draws(sweep: FaceSweep, budget: Budget) -> int | None:
    """Draws enough to end the game, but for a negligible chance; None if there would be too many to follow.

    By the time that n draws are expected, no more than n have come at least half the time. So the chance of going on
    after n draws is at most twice the chance of going on at that time.
    """
    contest = sweep.contest
    if not contest.put_back:
        return contest.total
    going = np.outer([0.0, 1.0], np.ones(len(_LADDER)))
    for layer in reversed(sweep.merged_layers):
        budget.require(layer.leads_to.shape[1] <= _MAX_STATES)
        budget.spend(50_000 + 3 * layer.leads_to.size * len(_LADDER))
        cases = case_chances(layer.weight, True, _LADDER / contest.total, layer.thresholds)
        going = np.asarray(sum(going[states] * chance for states, chance in zip(layer.leads_to, cases.T, strict=True)))
    over = going[START] < _NEGLIGIBLE
    return ceil(_LADDER[over.argmax()]) if over.any() else None


def require_reach(draws: int | None) -> int:
    if draws is None:
        raise TooBig(TOO_RARE)
    return draws


def lengths(sweep: FaceSweep, most_draws: int, budget: Budget) -> Distribution:
    contest = sweep.contest
    moves = sum(layer.leads_to.size for layer in sweep.merged_layers)
    followed = (most_draws * sum(contest.weights)) // contest.total  # about as many draws fall on wanted faces
    budget.require(moves * followed * _MOVE_WORK <= budget.work)
    spare = [Layer(contest.spare, np.array([0]), np.array([[WON, 1]]))] if contest.spare else []
    won, going = by_draws([*sweep.merged_layers, *spare], START, contest.put_back, most_draws, budget).T
    ending = np.where(won[1:] < 0.5, won[1:] - won[:-1], going[:-1] - going[1:])  # 1 - x would lose the digits
    return Distribution(np.maximum(ending, 0.0), float(going[-1]))
