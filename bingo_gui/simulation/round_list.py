"""The first rounds of one prize, one by one, packed so that they cost little to hold and to keep."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .totals import LAST_DRAW, Played

MOST_LISTED = 100_000
_ROUNDS_A_PAGE = 4_000
PAGES = MOST_LISTED // _ROUNDS_A_PAGE


def _row(named_players: int) -> np.dtype[Any]:
    """An unfinished round is all zeros. `who` has a bit for each named player. Slots hold rows in this form."""
    return np.dtype([("length", "<u4"), ("winners", "<u4"), ("who", "u1", (-(-named_players // 8),))])


@dataclass(frozen=True, eq=False)
class RoundList:
    pages: tuple[bytes, ...] = ()  # a full page never changes, so it is written to disk only once
    count: int = 0

    @classmethod
    def of_pages(cls, pages: tuple[bytes, ...], named_players: int) -> "RoundList":
        """Raises `ValueError` if they are not the pages of a list."""
        size = _row(named_players).itemsize
        data = b"".join(pages)
        listed = cls(_paged(data, size), len(data) // size)
        if len(data) % size or listed.pages != pages[: len(listed.pages)]:
            raise ValueError("a page is missing or cut short")
        return listed

    def __add__(self, played: Played) -> "RoundList":
        if self.count == MOST_LISTED:
            return self
        rows = _packed(played, MOST_LISTED - self.count)
        full = self.count // _ROUNDS_A_PAGE
        rest = b"".join([*self.pages[full:], rows.tobytes()])
        return RoundList(self.pages[:full] + _paged(rest, rows.itemsize), self.count + len(rows))

    def page(self, number: int) -> bytes:
        return self.pages[number] if number < len(self.pages) else b""

    def rounds(self, named_players: int) -> list[tuple[int, int, tuple[int, ...]]]:
        """Each one's length, how many won, and which of the named players they were."""
        rows = np.frombuffer(b"".join(self.pages), _row(named_players))
        _, players = np.nonzero(np.unpackbits(rows["who"], axis=1))
        in_order = iter(players.tolist())
        return [
            (length, winners, tuple(next(in_order) for _ in range(winners if named_players else 0)))
            for length, winners in zip(rows["length"].tolist(), rows["winners"].tolist(), strict=True)
        ]


def _packed(played: Played, most: int) -> NDArray[np.void]:
    lengths = played.lengths[:most]
    winners = np.ones((1, len(lengths)), bool) if played.winners is None else played.winners[:, :most]
    rows = np.zeros(len(lengths), _row(len(winners) if played.named else 0))
    rows["length"] = lengths
    rows["winners"] = winners.sum(axis=0)
    if played.named:
        rows["who"] = np.packbits(winners, axis=0).T
    rows[lengths > LAST_DRAW] = 0
    return rows


def _paged(data: bytes, row_size: int) -> tuple[bytes, ...]:
    size = _ROUNDS_A_PAGE * row_size
    return tuple(data[start : start + size] for start in range(0, len(data), size))
