"""Draw for picked cards, for a whole batch of rounds, and note the draw that ticks each cell."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.progress import checkpoint
from .bulk_callers import block_after, bulk_callers
from .totals import NEVER

_UNWANTED, _TICKED, _DEAD = range(3)  # the rows that stand for no awaited draw
_LEAST_BLOCK = 8
_STEP_COST = 5
_SPARSE = 8  # draws that tick something are worth picking out when fewer than one in this many do


class PickedDraws:
    """Each caller's first, second, ... draw of a face has a row in a table of times, as far as some card needs."""

    def __init__(self, game: Bingo, drawn: Sequence[Sequence[int]] = ()) -> None:
        """Play goes on from the numbers that each caller has `drawn`, and draws are counted from there."""
        self._device = device = game.draws_with
        self._callers = game.callers
        self._drawn = [[device.face_of(number) for number in numbers] for numbers in drawn if numbers]
        self.work = 0  # in all rounds so far, counted in draws that are passed over in bulk
        awaited: dict[tuple[int, int, int], int] = {}  # the row, by caller, face and earlier draws of it
        rows = []
        for player, card in enumerate(game.cards):
            caller = player % game.callers
            earlier = Counter[int]()
            earlier.subtract(self._drawn[caller] if self._drawn else ())
            for pick in game.picks(card):
                if pick is None or not device.has(pick):
                    rows.append(_TICKED if pick is None else _DEAD)
                    continue
                face = device.face_of(pick)
                key = caller, face, earlier[face]
                rows.append(_TICKED if earlier[face] < 0 else awaited.setdefault(key, _DEAD + 1 + len(awaited)))
                earlier[face] += 1
        self._rows = np.reshape(rows, (game.players, -1)).T  # [numbered cell, card]
        self._first_row = np.full((game.callers, len(device)), _UNWANTED, np.uint16)
        self._row_after = np.full(_DEAD + 1 + len(awaited), _UNWANTED, np.uint16)
        for (caller, face, before), row in awaited.items():
            self._row_after[row] = awaited.get((caller, face, before + 1), _UNWANTED)
            if not before:
                self._first_row[caller, face] = row

    @property
    def dead(self) -> Flags:
        """The cells that can never be ticked, as [numbered cell, card]."""
        return np.asarray(self._rows == _DEAD)

    def play(self, rng: Generator, rounds: int, over: Callable[[Ints], Flags]) -> Ints:
        """Draw until each round is `over`. Returns the draw that ticks each cell, as [numbered cell, card, round]."""
        times = np.full((len(self._row_after), rounds), NEVER, np.uint32)
        times[_TICKED] = 0
        next_row = np.tile(self._first_row.ravel(), rounds)  # [round, caller, face]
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
