"""A strip: six UK tickets that have every number from 1 to 90 once between them."""

from functools import lru_cache

from numpy.random import Generator

from ...arrays import Ints
from ...language import tr
from ..card import BLANK, read_cell
from .strip_dealing import STRIP_TICKETS, deal_strips
from .ticket import Ticket


class Strip(Ticket):
    key = "strip"
    title = tr("strips of six")
    button = ""
    parts = STRIP_TICKETS

    def deal(self, rng: Generator, count: int) -> Ints:
        return deal_strips(rng, count)

    def set_fault(self, printed: tuple[str, ...]) -> str | None:
        return _set_fault(printed, len(self.numbers))


@lru_cache(maxsize=8)  # a set is checked again at every edit, and may be large
def _set_fault(printed: tuple[str, ...], numbers: int) -> str | None:
    for strip, first in enumerate(range(0, len(printed), STRIP_TICKETS), 1):
        cells = " ".join(printed[first : first + STRIP_TICKETS]).replace("/", " ").split()
        if len(set(map(read_cell, set(cells))) - {BLANK}) != numbers:
            return tr(
                "strip {strip}: its six tickets must hold every number from 1 to {numbers} once",
                strip=strip,
                numbers=numbers,
            )
    return None
