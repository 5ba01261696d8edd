"""Where numbers may stand on a card."""

from itertools import accumulate, pairwise

LAYOUTS = ("any", "columns", "ticket")
TICKET_SIZE = (3, 9)
TICKET_NUMBERS = (1, 90)
TICKET_ROW = 5
TICKET_PATTERNS = ("rows", "full")
TICKET_BANDS = tuple(range(start, stop) for start, stop in pairwise([1, *range(10, 90, 10), 91]))


def column_bands(lowest: int, highest: int, columns: int) -> tuple[range, ...]:
    """The range cut as equally as possible, larger bands last."""
    size, extra = divmod(highest - lowest + 1, columns)
    sizes = [size] * (columns - extra) + [size + 1] * extra
    return tuple(range(start, stop) for start, stop in pairwise(accumulate(sizes, initial=lowest)))
