"""Turn places among the different numbers into rolls, for a whole batch of rounds."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.progress import checkpoint
from .chance import narrowest, roll

_BLOCK = 16  # rolls between looks at which dice can stop
_WORTH_DROPPING = 0.7  # dice that could stop roll on while more than this share cannot


class Dice:
    """A die, or a pair of them, for each column. They remember what they have shown, so they can be rolled on."""

    def __init__(self, game: Bingo, rng: Generator, count: int) -> None:
        self._game, self._rng = game, rng
        self._seen: Ints = np.zeros(count, narrowest(len(game.pool)))  # different numbers
        self._sums = np.zeros(count, np.uint16)  # for two dice, a bit for each sum seen

    def roll_until(self, places: Ints, watched: Ints | None = None) -> Ints:
        """Roll until each column has reached its `places`, and count the rolls made short of each.

        The rows of `watched` are counted too, after those of `places`, but have no effect on what is rolled.
        """
        last = places.max(axis=0)
        places = places if watched is None else np.concatenate([places, watched])
        rolls, waited = np.empty(places.shape, np.uint32), np.zeros(places.shape, np.uint32)
        active, seen, sums = np.arange(len(last)), self._seen.copy(), self._sums.copy()
        while len(active):
            checkpoint()
            waited += self._roll_block(places, seen, sums)
            going = seen < last
            if np.count_nonzero(going) <= _WORTH_DROPPING * len(active):
                rolls[:, active], self._seen[active], self._sums[active] = waited, seen, sums
                kept = np.flatnonzero(going)
                active, seen, sums, last = active[kept], seen[kept], sums[kept], last[kept]
                places, waited = places.take(kept, axis=1), waited.take(kept, axis=1)
        return rolls

    def _roll_block(self, places: Ints, seen: Ints, sums: Ints) -> Ints:
        short, uneven = np.zeros(places.shape, np.uint8), self._game.device == "two dice"
        for faces in roll(self._rng, self._game.weights, _BLOCK, len(seen)):
            short += (seen < places).view(np.uint8)
            if uneven:
                sums |= np.uint16(1) << faces
                np.bitwise_count(sums, out=seen)
            else:
                seen += (faces >= seen).view(np.uint8)  # the faces seen so far are renamed to be the lowest
        return short
