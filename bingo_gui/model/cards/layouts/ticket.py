"""A UK ticket: three rows of five numbers, spread over nine columns."""

import numpy as np
from numpy.random import Generator

from ...arrays import Ints
from ...language import tr
from .layout import Layout
from .ticket_dealing import TICKET_BANDS, TICKET_ROW, TICKET_SIZE, deal_tickets, ticket_count

TICKET_NUMBERS = (1, 90)
TICKET_PATTERNS = ("rows", "full")  # those that do not depend on where the blanks are


class Ticket(Layout):
    key = "ticket"
    title = button = tr("UK ticket")
    tip = tr("15 numbers in three rows")
    lines = ("rows",)
    has_blanks = True
    independent_given = None

    @property
    def numbered_cells(self) -> tuple[int, ...]:
        """The blanks vary, but a ticket plays as if they were all at the right."""
        return tuple(cell for cell in range(self.rows * self.columns) if cell % self.columns < TICKET_ROW)

    @property
    def pattern_size(self) -> tuple[int, int]:
        return self.rows, TICKET_ROW

    @property
    def bands(self) -> tuple[range, ...]:
        return TICKET_BANDS

    def card_fault(self) -> str | None:
        if (self.rows, self.columns) != TICKET_SIZE or (self.numbers[0], self.numbers[-1]) != TICKET_NUMBERS:
            return tr('layout "{key}" needs rows = 3, columns = 9 and numbers = [1, 90]', key=self.key)
        if self.free:
            return tr('layout "{key}" has blanks of its own, and takes no free cells', key=self.key)
        return None

    def card_count(self) -> int:
        return ticket_count()

    def deal(self, rng: Generator, count: int) -> Ints:
        tickets = deal_tickets(rng, count).view(np.int8)
        tickets -= (tickets == 0).view(np.int8)  # a blank becomes NO_NUMBER
        return tickets.astype(np.int16)
