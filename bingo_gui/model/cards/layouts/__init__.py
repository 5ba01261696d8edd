"""Where numbers may stand on a dealt card. A new layout is a subclass of `Layout`, listed here."""

from .anywhere import Anywhere
from .columns import Columns, column_bands
from .layout import NO_NUMBER, Layout
from .strip import Strip
from .ticket import TICKET_NUMBERS, TICKET_PATTERNS, Ticket
from .ticket_dealing import TICKET_BANDS, TICKET_ROW, TICKET_SIZE

LAYOUTS: dict[str, type[Layout]] = {"any": Anywhere, "columns": Columns, "ticket": Ticket, "strip": Strip}

__all__ = [
    "LAYOUTS",
    "NO_NUMBER",
    "TICKET_BANDS",
    "TICKET_NUMBERS",
    "TICKET_PATTERNS",
    "TICKET_ROW",
    "TICKET_SIZE",
    "Layout",
    "column_bands",
]
