"""Settle the faces one at a time, keeping only the set of demands that are not yet broken.

The result is a diagram in layers. It says, for any counts of the faces, whether somebody has won.
"""

import numpy as np

from ..model.arrays import Ints
from .budget import Budget
from .by_draws import Layer
from .contest import Contest
from .demand_sets import DemandSets, Rows, distinct

WON = 0  # in every layer, the state in which somebody has won
START = 1  # in the first
_MOST_WORK_IN_A_STEP = 1.5e9  # which bounds its memory too
_STEP_WORK = 150_000


class FaceSweep:
    def __init__(self, contest: Contest, budget: Budget) -> None:
        self.contest = contest
        self.demands = DemandSets(contest)
        self.sets: list[Rows] = []  # before each step, the unbroken demands of each state but `WON`
        self.layers: list[Layer] = []
        sets = self.demands.every
        for step, face in enumerate(self.demands.order):
            self.sets.append(sets)
            thresholds = self.demands.thresholds(step)
            self.afford(budget, step, len(sets) * len(thresholds))
            sets, leads_to = self._after(sets, step, thresholds)
            self.layers.append(Layer(contest.weights[face], thresholds, leads_to))
        self.merged_layers, self.merged_state = _merge_alike(self.layers, len(sets))

    @property
    def size(self) -> int:
        return sum(layer.leads_to.size for layer in self.layers)

    def afford(self, budget: Budget, step: int, moves: int) -> None:
        """Pay for a step, and give up at once if a third of those to come could not be paid for at this price."""
        steps = len(self.demands.order)
        work = _STEP_WORK + moves * self.demands.work
        budget.require(work <= _MOST_WORK_IN_A_STEP and work * (steps - step) / 3 <= budget.work)
        budget.spend(work, step / steps)

    def _after(self, sets: Rows, step: int, thresholds: Ints) -> tuple[Rows, Ints]:
        allowed = self.demands.allowed_by(step, thresholds)
        unbroken = (allowed[:, None] & sets).reshape(-1, sets.shape[1])
        going = ~self.demands.have_won(unbroken, step)
        after, places = distinct(self.demands.tidied(unbroken.compress(going, axis=0), step))
        leads_to = np.full((len(thresholds), len(sets) + 1), WON, np.int32)
        leads_to[:, 1:][going.reshape(len(thresholds), -1)] = places + 1
        return after, leads_to


def _merge_alike(layers: list[Layer], last_states: int) -> tuple[list[Layer], list[Ints]]:
    """From the end back, merge states that lead to the same ones. Also, after each step, what each state became."""
    became = np.minimum(np.arange(last_states + 1, dtype=np.int32), 1)
    merged, states = [], []
    for layer in reversed(layers):
        states.append(became)
        futures, places = distinct(became[layer.leads_to[:, 1:]].T.astype(np.uint64, order="C"))
        leads_to = np.full((len(layer.thresholds), len(futures) + 1), WON, np.int32)
        leads_to[:, 1:] = futures.T
        merged.append(Layer(layer.weight, layer.thresholds, leads_to))
        became = np.append(np.int32(WON), places + 1)
    return merged[::-1], states[::-1]
