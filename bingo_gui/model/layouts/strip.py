"""A strip: six UK tickets that have every number from 1 to 90 once between them."""

from numpy.random import Generator

from ..arrays import Ints
from .strip_dealing import STRIP_TICKETS, deal_strips
from .ticket import Ticket


class Strip(Ticket):
    key = "strip"
    title = "strips of six"
    noun = "strip"
    parts = STRIP_TICKETS

    def deal(self, rng: Generator, count: int) -> Ints:
        return deal_strips(rng, count)
