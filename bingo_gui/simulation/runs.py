"""Runs of n draws, with no game, counting how many of each run's draws give a chosen outcome."""

from functools import lru_cache

import numpy as np

from ..model.arrays import Ints
from ..model.devices.chosen_faces import ChosenFaces
from ..model.progress import checkpoint
from .bulk_callers import bulk_callers
from .chance import generator

_RUNS_A_BATCH = 1_000


def runs_with_each_count(chosen: ChosenFaces, draws: int, runs: range, seed: int) -> Ints:
    """For counts from 0. Runs are numbered, so more of them pile up on the same earlier ones."""
    found = np.zeros(draws + 1, np.int64)
    for first in range(runs.start - runs.start % _RUNS_A_BATCH, runs.stop, _RUNS_A_BATCH):
        checkpoint(max(first - runs.start, 0) / len(runs))
        counts = _batch(chosen, draws, seed, first)[max(runs.start - first, 0) : runs.stop - first]
        found += np.bincount(counts, minlength=draws + 1)
    return found


@lru_cache(maxsize=1_024)
def _batch(chosen: ChosenFaces, draws: int, seed: int, first: int) -> Ints:
    callers = bulk_callers(chosen.device, generator(seed, "runs", first), _RUNS_A_BATCH)
    is_chosen = np.isin(np.arange(len(chosen.device)), chosen.faces)
    return np.asarray(is_chosen[callers.draw(np.arange(_RUNS_A_BATCH), 0, draws)].sum(axis=0, dtype=np.int16))
