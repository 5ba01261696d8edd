"""Which columns of a table name the pupils."""

from collections.abc import Sequence

from .cell_kinds import heads_names, heads_others, heads_surnames, is_address, is_words, mostly
from .sheets import Row

_HALVES_OF_A_NAME = "first", "given", "last", "family"


def headed_names(header: Row, rows: Sequence[Row], among: Sequence[int]) -> list[int]:
    """The columns that are headed as names: one, or a first name and a surname."""
    headed = [column for column in _worded(rows, among) if _heads_a_name(header[column])]
    headed = [column for column in headed if not heads_others(header[column])]
    surnames = [column for column in headed if _is_surname(header[column])]
    return sorted([column for column in headed if column not in surnames][:1] + surnames[:1])


def likely_names(header: Row, rows: Sequence[Row], among: Sequence[int]) -> list[int]:
    """The first column of short words that mostly differ, with its neighbour if that looks like a surname."""

    def is_varied(column: int) -> bool:
        return 2 * len({row[column] for row in rows}) > len(rows)

    def is_name(text: str) -> bool:
        return 1 < len(text) < 40 and text.count(" ") < 3 and not any(map(str.isdecimal, text))

    worded = _worded(rows, among)
    plain = [column for column in worded if mostly(is_name, [row[column] for row in rows])]
    ranked = sorted(
        worded, key=lambda column: (heads_others(header[column]), not is_varied(column), column not in plain)
    )
    if not ranked:
        return []
    first = ranked[0]
    beside = first + 1
    capitals = all(row[beside][:1].isupper() for row in rows if row[beside])
    joined = beside in plain and capitals and is_varied(beside) and not heads_others(header[beside])
    return [first, beside] if joined else [first]


def name_in(row: Row, header: Row, columns: Sequence[int]) -> str:
    """The row's name from these columns, with the first name before the surname."""
    in_order = sorted(columns, key=lambda column: _is_surname(header[column]))
    return " ".join(row[column] for column in in_order if row[column])


def _heads_a_name(heading: str) -> bool:
    return heads_names(heading) or heading.lower() in _HALVES_OF_A_NAME


def _is_surname(heading: str) -> bool:
    return heads_surnames(heading) and "first" not in heading.lower()


def _worded(rows: Sequence[Row], among: Sequence[int]) -> list[int]:
    return [c for c in among if mostly(lambda cell: is_words(cell) and not is_address(cell), [row[c] for row in rows])]
