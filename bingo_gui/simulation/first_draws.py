"""When each face first comes, for the callers of a whole batch. It suits bags, many faces and long waits."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.devices.device import Device
from ..model.progress import checkpoint
from .bulk_callers import block_after, bulk_callers
from .totals import NEVER

_LEAST_BLOCK = 8
_CACHED_FACES = 65_536  # so much of the table stays in the processor's cache


class FirstDraws:
    """Each caller of each round has a column."""

    def __init__(self, device: Device, rng: Generator, callers: int, rounds: int) -> None:
        self._columns = np.arange(callers * rounds).reshape(callers, rounds)
        self._callers = bulk_callers(device, rng, callers * rounds)
        self._first = np.full((callers * rounds, len(device)), NEVER, np.uint32)  # [column, face]
        self._seen = np.zeros(callers * rounds, np.uint16)  # how many different faces
        self._done = np.zeros(rounds, int)  # draws in each round

    def race_to(self, ranks: Ints) -> None:
        """Draw in each round until, for every prize, some caller has its rank. `ranks` are [prize, caller, round]."""
        active = np.arange(len(self._done))
        done = 0
        while len(active) and done < self._callers.last_draw:
            columns = self._columns.take(active, axis=1)
            self._done[active] = done = self._draw_block(columns.ravel(), done)
            over = (self._seen.take(columns) >= ranks.take(active, axis=2)).any(axis=1).all(axis=0)
            active = active.compress(~over)

    def follow_first_caller(self, ranks: Ints, limit: int) -> None:
        """Draw on, up to the limit, until it has each round's rank. Rounds that lag catch up first, to draw in step."""
        limit = min(limit, self._callers.last_draw)
        active = self._columns[0]
        while len(active := active[(self._seen[active] < ranks[active]) & (self._done[active] < limit)]):
            done = self._done[active]
            lagging = done == done.min()
            next_stop = int(done[~lagging].min(initial=limit))
            self._done[active[lagging]] = self._draw_block(active[lagging], int(done.min()), next_stop)

    def draws_of(self, ranks: Ints) -> Ints:
        """The draw of each of `ranks`, which are [row, caller, round], or `NEVER` where it has not come."""
        columns = self._columns[: ranks.shape[1]]
        in_order = np.sort(self._first[: columns.size], axis=1)
        return np.where(ranks, in_order.take(columns * in_order.shape[1] + ranks - 1), 0)

    def _draw_block(self, columns: Ints, done: int, until: int = NEVER) -> int:
        """Returns the draws made by its end."""
        checkpoint()
        end = min(done + block_after(done, len(columns), _LEAST_BLOCK), until, self._callers.last_draw)
        faces = self._callers.draw(columns, done, end - done)
        at_once = _CACHED_FACES // self._first.shape[1]
        for start in range(0, len(columns), at_once):
            self._note(columns[start : start + at_once], faces[:, start : start + at_once], done + 1)
        return end

    def _note(self, columns: Ints, faces: Ints, first_draw: int) -> None:
        """`faces` are [draw, column]."""
        slots = faces.astype(np.intp)
        slots += columns * self._first.shape[1]
        draws = np.arange(first_draw, first_draw + len(faces), dtype=np.uint32)
        np.minimum.at(self._first.reshape(-1), slots.ravel(), draws.repeat(len(columns)))
        self._seen[columns] += (self._first.take(slots) == draws[:, None]).sum(axis=0, dtype=np.uint16)
