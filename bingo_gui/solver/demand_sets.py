"""Sets of a contest's demands, each held as a row of 64-bit words, with a bit for each pattern of each card."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..model.arrays import Flags, Ints
from .contest import Contest

Rows = NDArray[np.uint64]

_SETS_AT_ONCE = 1 << 10
_BITS = np.array([[128 >> bit] for bit in range(8)], np.uint8)  # of a byte, in the order of `np.packbits`
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class DemandSets:
    """A contest's demands as sets of bits. Step i of a sweep settles how often face `order[i]` has come."""

    def __init__(self, contest: Contest) -> None:
        self.order = _sweep_order(contest)
        self._need = contest.need
        self._shape = len(contest.cards), max(map(len, contest.cards))
        self._times = np.zeros((len(self.order), *self._shape), np.uint8)
        self._last_step = np.full(self._shape, len(self.order))
        step_of = {face: step for step, face in enumerate(self.order)}
        for card, demands in enumerate(contest.cards):
            ending = sorted((max((step_of[face] for face, _ in wants), default=-1), wants) for wants in demands)
            for pattern, (last_step, wants) in enumerate(ending):
                self._last_step[card, pattern] = last_step
                for face, times in wants:
                    self._times[step_of[face], card, pattern] = times
        self.every = _pack(self._last_step[None] < len(self.order))
        words = self.every.shape[1]
        self.work = 60 + 25 * words + (contest.need > 1) * self._last_step.size

    def thresholds(self, step: int) -> Ints:
        """The counts of this step's face at which something changes, from 0."""
        return np.array(sorted({0, *self._times[step].ravel().tolist()}))

    def allowed_by(self, step: int, counts: Ints) -> Rows:
        """For each count, the demands that it does not break."""
        return _pack(self._times[step] <= counts[:, None, None])

    def have_won(self, sets: Rows, step: int) -> Flags:
        """Whether some card has enough unbroken demands that want no later face."""
        met = sets & _pack(self._last_step[None] <= step)
        return np.asarray(met.any(axis=1) if self._need == 1 else self.winners(met).any(axis=1))

    def winners(self, met: Rows) -> Flags:
        """Which cards have won in each set, as [set, card]."""
        return np.concatenate([(_count(flags)[:, 0] >= self._need).T for flags in self._unpacked(met)])

    def tidied(self, sets: Rows, step: int) -> Rows:
        """Forget the cards that can no longer win, and which of a card's demands are met: only how many."""
        if self._need == 1:
            return sets
        settled = (self._last_step <= step)[:, :, None]  # these come first on each card
        places = np.arange(self._shape[1], dtype=np.uint16)[:, None]

        def tidy(flags: Flags) -> Rows:
            kept = (flags & ~settled) | (places < _count(flags & settled))
            return _repack(kept & (_count(flags) >= self._need))

        return np.concatenate([tidy(flags) for flags in self._unpacked(sets)])

    def helped(self, before: Rows, after: Rows) -> Rows:
        """What matters of `after` for who wins by the draw that makes the difference."""
        gained = after & ~before
        if self._need == 1:
            return gained
        cards = (np.broadcast_to(flags.any(axis=1, keepdims=True), flags.shape) for flags in self._unpacked(gained))
        return np.asarray(after & np.concatenate([_repack(flags) for flags in cards]))

    def _unpacked(self, sets: Rows) -> Iterator[Flags]:
        """As [card, pattern, set], in pieces that stay in the processor's cache."""
        for start in range(0, max(len(sets), 1), _SETS_AT_ONCE):
            some = np.ascontiguousarray(sets[start : start + _SETS_AT_ONCE])
            bytes_ = some.view(np.uint8).T.copy()
            bits = (bytes_[:, None] & _BITS != 0).reshape(8 * len(bytes_), len(some))
            yield bits[: self._last_step.size].reshape(*self._shape, len(some))


def _count(flags: Flags) -> NDArray[np.uint16]:
    return np.asarray(flags.view(np.uint8).sum(axis=1, dtype=np.uint16, keepdims=True))


def _repack(flags: Flags) -> Rows:
    """From [card, pattern, set]."""
    cards, patterns, sets = flags.shape
    words = -(-cards * patterns // 64)
    bits = np.zeros((64 * words, sets), np.uint8)
    bits[: cards * patterns] = flags.reshape(cards * patterns, sets)
    bytes_ = np.bitwise_or.reduce(bits.reshape(8 * words, 8, sets) * _BITS, axis=1)
    rows = np.empty((sets, words), np.uint64)
    rows.view(np.uint8)[:] = bytes_.T
    return rows


def _pack(flags: Flags) -> Rows:
    """From [set, card, pattern]."""
    sets, cards, patterns = flags.shape
    packed = np.packbits(flags.reshape(sets, cards * patterns), axis=1)
    rows = np.zeros((sets, -(-packed.shape[1] // 8)), np.uint64)
    rows.view(np.uint8)[:, : packed.shape[1]] = packed
    return rows


def _sweep_order(contest: Contest) -> list[int]:
    """The most wanted faces first, as they break the most demands. One or two cards are taken as read."""
    faces = list(range(len(contest.weights)))
    if len(contest.cards) <= 2:
        return faces
    wanted = [0] * len(faces)
    for card in contest.cards:
        for wants in card:
            for face, times in wants:
                wanted[face] += times
    return sorted(faces, key=lambda face: -wanted[face])


def distinct(rows: Rows) -> tuple[Rows, Ints]:
    """The different rows, and where each row is among them.

    Sorting by a hash is much quicker than by whole rows. A clash could leave a row in twice, which does no harm.
    """
    hashes = rows[:, 0]
    for column in rows.T[1:]:
        hashes = hashes * _MIXER
        hashes = (hashes ^ hashes >> np.uint64(29)) * _MIXER
        hashes = (hashes ^ hashes >> np.uint64(32)) + column
    order = np.argsort(hashes)
    rows = rows.take(order, axis=0)
    new = np.zeros(len(rows), bool)
    new[:1] = True
    for column in rows.T:
        new[1:] |= column[1:] != column[:-1]
    places = np.empty(len(rows), np.int32)
    places[order] = np.cumsum(new, dtype=np.int32) - 1
    return rows.compress(new, axis=0), places
