"""When each face first comes, for the callers of a whole batch. It suits bags, many faces and long waits."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.device import Device
from ..model.progress import checkpoint
from .bulk_callers import block_after, bulk_callers
from .totals import NEVER

_LEAST_BLOCK = 4
_CACHED_FACES = 65_536  # so much of the table stays in the processor's cache


class FirstDraws:
    def __init__(self, device: Device, rng: Generator, callers: int, rounds: int) -> None:
        self._columns = np.arange(callers * rounds).reshape(callers, rounds)
        self._callers = bulk_callers(device, rng, callers * rounds)
        self._first = np.full((callers * rounds, len(device)), NEVER, np.uint32)  # [column, face]
        self._done = np.zeros(rounds, int)  # draws in each round

    def race_to(self, ranks: Ints) -> None:
        """Draw in each round until, for every prize, some caller has its rank. `ranks` are [prize, caller, round]."""
        active = np.arange(len(self._done))
        done = 0
        while len(active) and done < self._callers.last_draw:
            columns = self._columns.take(active, axis=1)
            done = self._draw_block(columns.ravel(), done, least=int(ranks.min(axis=1).mean()) if not done else 0)
            self._done[active] = done
            active = active[~(self._seen(columns) >= ranks.take(active, axis=2)).any(axis=1).all(axis=0)]

    def follow_first_caller(self, ranks: Ints, limit: int) -> None:
        """Draw on, up to the limit, until it has each round's rank. Rounds that lag catch up first, to draw in step."""
        limit = min(limit, self._callers.last_draw)
        active = np.flatnonzero((self._seen(self._columns[0]) < ranks) & (self._done < limit))
        while len(active):
            done = self._done[active]
            lagging = done == done.min()
            columns = active[lagging]
            self._done[columns] = self._draw_block(
                columns, int(done.min()), until=int(done[~lagging].min(initial=limit))
            )
            going = (self._seen(columns) < ranks[columns]) & (self._done[columns] < limit)
            active = np.concatenate([columns[going], active[~lagging]])

    def draws_of(self, ranks: Ints) -> Ints:
        """The draw of each of `ranks`, which are [row, caller, round], or `NEVER` where it has not come."""
        callers = ranks.shape[1]
        in_order = np.sort(self._first[: self._columns[:callers].size], axis=1)
        return np.where(ranks, in_order[self._columns[:callers], np.maximum(ranks, 1) - 1], 0)

    def _seen(self, columns: Ints) -> Ints:
        """How many different faces each has had."""
        return np.einsum("...i->...", self._first.take(columns, axis=0) != NEVER, dtype=np.uint16)

    def _draw_block(self, columns: Ints, done: int, least: int = 0, until: int = NEVER) -> int:
        """Returns the draws made by its end."""
        checkpoint()
        faces = self._first.shape[1]
        block = block_after(done, len(columns), max(least, _LEAST_BLOCK + faces // 16))
        end = min(done + block, until, self._callers.last_draw)
        drawn = self._callers.draw(columns, done, end - done)
        at_once = _CACHED_FACES // faces
        for start in range(0, len(columns), at_once):
            slots = columns[start : start + at_once] * faces + drawn[:, start : start + at_once]
            draws = np.arange(done + 1, end + 1, dtype=np.uint32).repeat(slots.shape[1])
            np.minimum.at(self._first.reshape(-1), slots.ravel(), draws)
        return end
