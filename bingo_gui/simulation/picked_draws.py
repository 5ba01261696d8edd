"""Draw for particular cards, for a whole batch of rounds, and note the draw that ticks each cell."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.cards.layouts.layout import NO_NUMBER
from ..model.devices.device import Device
from ..model.position import Position
from ..model.progress import checkpoint
from .bulk_callers import block_after, bulk_callers
from .totals import NEVER

_UNWANTED, _TICKED, _DEAD = range(3)  # the rows that stand for no awaited draw
_LEAST_BLOCK = 8
_STEP_COST = 5
_SPARSE = 8  # draws that tick something are worth picking out when fewer than one in this many do


class PickedDraws:
    """Each caller's first, second, ... draw of a face has a row in a table of times, as far as some card needs."""

    def __init__(self, device: Device, position: Position) -> None:
        """Play goes on from the position, and draws are counted from there."""
        self._device = device
        self._callers = len(position.drawn)
        self._drawn = position.drawn.tolist() if position.draws else []
        self.work = 0  # in all rounds so far, counted in draws that are passed over in bulk
        picks = position.picks.T  # [numbered cell, card]
        faces = np.searchsorted(device.numbers, picks).clip(max=len(device) - 1)
        slots = np.arange(picks.shape[1]) % self._callers * len(device) + faces  # a caller's face
        heard = np.arange(self._callers)[:, None] * len(device) + position.drawn
        earlier = np.array([np.count_nonzero(picks[:cell] == pick, axis=0) for cell, pick in enumerate(picks)])
        earlier -= np.bincount(heard.ravel(), minlength=self._callers * len(device))[slots]
        can_come = np.take(device.numbers, faces) == picks
        is_awaited, copies = can_come & (earlier >= 0), len(picks) + 1
        wanted = (slots * copies + earlier)[is_awaited]
        awaited = np.unique(wanted)  # with `return_inverse`, it would hold Python's lock and stall the window
        places = np.searchsorted(awaited, wanted)
        rows = np.arange(len(awaited)) + _DEAD + 1
        self._rows = np.where(can_come | (picks == NO_NUMBER), _TICKED, _DEAD)
        self._rows[is_awaited] = rows[places]
        self._row_after = np.full(_DEAD + 1 + len(rows), _UNWANTED, np.min_scalar_type(len(rows) + 256))
        self._row_after[rows[:-1]] = np.where(np.diff(awaited) == 1, rows[1:], _UNWANTED)
        self._first_row = np.full(self._callers * len(device), _UNWANTED, self._row_after.dtype)
        self._first_row[awaited[awaited % copies == 0] // copies] = rows[awaited % copies == 0]

    @property
    def dead(self) -> Flags:
        """The cells that can never be ticked, as [numbered cell, card]."""
        return np.asarray(self._rows == _DEAD)

    def play(self, rng: Generator, rounds: int, over: Callable[[Ints], Flags]) -> Ints:
        """Draw until each round is `over`. Returns the draw that ticks each cell, as [numbered cell, card, round]."""
        times = np.full((len(self._row_after), rounds), NEVER, np.uint32)
        times[_TICKED] = 0
        next_row = np.tile(self._first_row, rounds)  # [round, caller, face]
        callers = bulk_callers(self._device, rng, rounds * self._callers, self._drawn)
        active = np.arange(rounds)
        draw = 0
        while len(active) and draw < callers.last_draw:
            checkpoint()
            columns = (active[:, None] * self._callers + np.arange(self._callers)).ravel()
            block = min(block_after(draw, len(columns), _LEAST_BLOCK), callers.last_draw - draw)
            slots = columns * len(self._device) + callers.draw(columns, draw, block)
            sparse = block > _LEAST_BLOCK and np.count_nonzero(next_row.take(slots[0])) * _SPARSE < len(columns)
            note = self._note_few if sparse else self._note_each
            note(times, next_row, slots, active.repeat(self._callers), draw + 1)
            draw += block
            self.work += slots.size * (1 if sparse else _STEP_COST)
            active = active[~over(times.take(active, axis=1)[self._rows])]
        return np.asarray(times[self._rows])

    def _note_each(self, times: Ints, next_row: Ints, slots: Ints, in_round: Ints, first_draw: int) -> None:
        """`slots` are places in `next_row`, as [draw, column]."""
        for draw, slot in enumerate(slots, first_draw):
            row = next_row.take(slot).astype(np.intp)
            times.reshape(-1)[row * times.shape[1] + in_round] = draw
            next_row[slot] = self._row_after.take(row)

    def _note_few(self, times: Ints, next_row: Ints, slots: Ints, in_round: Ints, first_draw: int) -> None:
        """The same without a step for each draw, for long waits. Each pass notes the earliest of each awaited face."""
        places = np.flatnonzero(next_row.take(slots) != _UNWANTED)
        while len(places):
            slot, earliest = np.unique(slots.take(places), return_index=True)
            draws, columns = np.divmod(places[earliest], slots.shape[1])
            times[next_row[slot], in_round[columns]] = first_draw + draws
            next_row[slot] = self._row_after[next_row[slot]]
            places = np.delete(places, earliest)
            places = places[next_row.take(slots.take(places)) != _UNWANTED]
