"""Binomial chances for many values of p at once. Each takes log(1 − p), which keeps the digits at both ends."""

from functools import lru_cache
from math import comb, log

import numpy as np

from ..model.arrays import Floats
from ..model.progress import checkpoint

_NEGLIGIBLE = 1e-18
_TERMS_AT_ONCE = 8


@lru_cache(maxsize=64)
def _log_ways(tries: int, count: int) -> float:
    return log(comb(tries, count))


def _log_p(log_q: Floats) -> Floats:
    return np.asarray(np.log(np.maximum(-np.expm1(log_q), 1e-300)))


def exactly(count: int, tries: int, log_q: Floats) -> Floats:
    return np.asarray(np.exp(_log_ways(tries, count) + count * _log_p(log_q) + (tries - count) * log_q))


def tails(count: int, tries: int, log_q: Floats) -> tuple[Floats, Floats]:
    """The chances of fewer than `count`, and of at least that many. The smaller is summed, and the other follows."""
    if not 0 < count <= tries:
        return np.full_like(log_q, count > 0), np.full_like(log_q, count <= 0)
    log_p = _log_p(log_q)
    is_rare = tries * np.exp(log_p) < count
    small = np.empty_like(log_q)
    small[is_rare] = _from(count, tries, log_p[is_rare], log_q[is_rare])
    small[~is_rare] = _from(tries - count + 1, tries, log_q[~is_rare], log_p[~is_rare])
    return np.where(is_rare, 1 - small, small), np.where(is_rare, small, 1 - small)


def _from(count: int, tries: int, log_p: Floats, log_q: Floats) -> Floats:
    """The chance of at least `count`, which is above the mean, so that the terms soon dwindle."""
    term = np.exp(_log_ways(tries, count) + count * log_p + (tries - count) * log_q)
    total, odds, active = term.copy(), np.exp(np.minimum(log_p - log_q, 700)), np.arange(len(term))
    for first in range(count, tries, _TERMS_AT_ONCE):
        checkpoint()
        going = term > _NEGLIGIBLE * np.maximum(total[active], _NEGLIGIBLE)
        if not going.any():
            break
        term, odds, active = term[going], odds[going], active[going]
        more = np.zeros_like(term)
        for each in range(first, min(first + _TERMS_AT_ONCE, tries)):
            term *= odds
            term *= (tries - each) / (each + 1)
            more += term
        total[active] += more
    return np.asarray(total)
