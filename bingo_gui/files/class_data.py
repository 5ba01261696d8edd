"""Pupils' guesses and game lengths, typed or pasted."""

import re

from ..model.cards import read_cell
from ..model.checked import GameError
from ..model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_LIST_BYTES

_SEPARATOR = re.compile(r"[\t;,:]")


def read_values(text: str) -> tuple[int, ...]:
    """Whole numbers, however they are separated. Names and headings are passed over."""
    if len(text) > MAX_LIST_BYTES:
        raise GameError("That is more than the limit of 5 MB.")
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if re.search(r"\d", line)]
    all_named = not _SEPARATOR.search(text) and all(_is_words(line) for _, line in lines)
    values = []
    for number, line in lines:
        for entry in _entries(number, line, all_named=all_named):
            value = read_cell(entry)
            if isinstance(value, str) or not 1 <= value <= MAX_DRAWS:
                raise GameError(f'Line {number}: "{entry[:20]}" is not a whole number from 1 to {MAX_DRAWS:,}.')
            values.append(value)
    if len(values) > MAX_CLASS_VALUES:
        raise GameError(f"That is {len(values):,} numbers, and the limit is {MAX_CLASS_VALUES:,}.")
    return tuple(values)


def _is_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _entries(number: int, line: str, *, all_named: bool) -> list[str]:
    first, *others = _SEPARATOR.split(line)
    if others or not _is_words(first):
        cells = [cell for cell in others if re.search(r"\d", cell)]
        return " ".join(cells if _is_words(first) else [first, *cells]).split()
    # "Ada 12" among its like is a guess. "Pupil 1 12", or "Class 7" above other numbers, could be read in two ways.
    entries = re.findall(r"\S*\d\S*", line)
    if len(entries) > 1 or not all_named:
        raise GameError(f"Line {number} mixes words and numbers. Remove it, or put a comma after the name.")
    return entries
