"""Who wins a swept contest.

The game ends when some face reaches a threshold, nobody had won just before, and somebody has just after. So the sweep
is made again, and at each face it may branch off with "this is the last draw". A branch's state is the merged state
without that draw, which must never reach `WON`, and the demands that the draw helped. Branches from all faces merge.
"""

from dataclasses import dataclass

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from .arrivals import case_chances, gauss_nodes, reaching_rates, steady_nodes
from .budget import Budget
from .contest import Chances
from .demand_sets import Rows, distinct
from .face_sweep import START, WON, FaceSweep
from .face_sweep_lengths import ample_draws, require_reach

_CHANCES_AT_ONCE = 1 << 17
_ENDINGS_AT_ONCE = 1 << 12
_MAX_MOVES = 30_000_000


@dataclass(frozen=True, eq=False)
class _Moves:
    """From one layer to the next. The sweep's own states come first, then the branches."""

    origins: Ints
    kinds: Ints  # one of the face's cases; or, after those, a threshold that the last draw reaches
    targets: Ints
    states: int  # in the next layer

    def only(self, kept: Flags) -> "_Moves":
        return _Moves(self.origins[kept], self.kinds[kept], self.targets[kept], self.states)


def chances(sweep: FaceSweep, budget: Budget) -> Chances:
    times, spans = _times(sweep, budget)
    moves, helped = _branch_out(sweep, budget)
    moves = _without_dead_ends(moves, len(helped))
    endings = _integrate(sweep, moves, times, spans, budget)[-len(helped) :]
    found = Chances.none(len(sweep.contest.cards))
    for start in range(0, len(helped), _ENDINGS_AT_ONCE):
        some = slice(start, start + _ENDINGS_AT_ONCE)
        found += Chances.of(sweep.demands.winners(helped[some]).T, endings[some])
    return found


def _times(sweep: FaceSweep, budget: Budget) -> tuple[Floats, Floats]:
    """When to look, and the span that each time stands for. Faces that nobody wants play no part."""
    contest = sweep.contest
    wanted = sum(contest.weights)
    if not contest.put_back:
        return gauss_nodes((wanted + 1) // 2)
    return steady_nodes(wanted, require_reach(ample_draws(sweep, budget)) / contest.total)


def _branch_out(sweep: FaceSweep, budget: Budget) -> tuple[list[_Moves], Rows]:
    """The moves of every step, and the demands that are met in each branch at the end."""
    demands = sweep.demands
    without = np.zeros(0, np.int32)
    helped = demands.every[:0]
    moves: list[_Moves] = []
    for step, layer in enumerate(sweep.layers):
        cases, own_states = layer.leads_to.shape
        sweep.afford(budget, step, cases * (own_states + len(helped)))
        allowed = demands.allowed_by(step, layer.thresholds)
        unbroken = allowed[:, None] & sweep.sets[step]
        branches = own_states + np.arange(len(helped), dtype=np.int32)
        own = np.arange(1, own_states, dtype=np.int32)

        carried = [
            (branches, leads_to[without], helped & mask)
            for leads_to, mask in zip(sweep.merged_layers[step].leads_to, allowed, strict=True)
        ]
        begun = [
            (own, sweep.merged_state[step][leads_to[1:]], demands.helped(before, after))
            for leads_to, before, after in zip(layer.leads_to, unbroken, unbroken[1:], strict=False)
        ]
        origins, without, helped = map(np.concatenate, zip(*carried, *begun, strict=True))
        kinds = np.repeat(np.arange(2 * cases - 1, dtype=np.uint8), [len(part[0]) for part in carried + begun])
        unwon = np.flatnonzero(without != WON)
        helped = demands.tidied(helped.take(unwon, axis=0), step)
        helping = helped.any(axis=1)
        alive = unwon[helping]
        rows, places = distinct(np.column_stack([without[alive].astype(np.uint64), helped.compress(helping, axis=0)]))
        without, helped = rows[:, 0].astype(np.int32), rows[:, 1:]

        own_kinds, own_origins = np.nonzero(layer.leads_to != WON)
        own_after = len(sweep.merged_state[step])
        moves.append(
            _Moves(
                np.concatenate([own_origins, origins[alive]], dtype=np.int32),
                np.concatenate([own_kinds.astype(np.uint8), kinds[alive]]),
                np.concatenate([layer.leads_to[own_kinds, own_origins], own_after + places]),
                own_after + len(helped),
            )
        )
        budget.require(sum(len(each.kinds) for each in moves) <= _MAX_MOVES)
    return moves, helped


def _without_dead_ends(moves: list[_Moves], endings: int) -> list[_Moves]:
    """Only the moves that can lead to one of the last `endings` states."""
    useful = np.arange(moves[-1].states) >= moves[-1].states - endings
    kept = []
    for step in reversed(range(len(moves))):
        kept.append(moves[step].only(useful[moves[step].targets]))
        useful = np.zeros(moves[step - 1].states if step else START + 1, bool)
        useful[kept[-1].origins] = True
    return kept[::-1]


def _integrate(sweep: FaceSweep, moves: list[_Moves], times: Floats, spans: Floats, budget: Budget) -> Floats:
    """The chance of each last state: its density, summed over time."""
    budget.spend(7 * len(times) * sum(len(each.kinds) + 500 for each in moves))
    faces = [(layer.weight, sweep.contest.put_back, times, layer.thresholds) for layer in sweep.layers]
    by_kind = [np.hstack([case_chances(*face), reaching_rates(*face)]) for face in faces]
    at_once = max(_CHANCES_AT_ONCE // max(len(each.kinds) for each in moves), 1)
    total = np.zeros(moves[-1].states)
    for start in range(0, len(times), at_once):
        budget.spend(0, start / len(times))
        some = slice(start, start + at_once)
        density = np.outer(spans[some], np.eye(START + 1)[START])
        for step, chance in zip(moves, by_kind, strict=True):
            flows = density.take(step.origins, axis=1) * chance[some].take(step.kinds, axis=1)
            places = np.arange(len(flows))[:, None] * step.states + step.targets
            density = np.bincount(places.ravel(), flows.ravel(), len(flows) * step.states).reshape(len(flows), -1)
        total += density.sum(axis=0)
    return total
