"""Pupils' guesses and game lengths, typed or pasted."""

import re

from ..model.cards import read_cell
from ..model.checked import GameError
from ..model.limits import MAX_CLASS_VALUES, MAX_DRAWS, MAX_FILE_BYTES

_SEPARATOR = re.compile(r"[\t;,:]")


def read_values(text: str) -> tuple[int, ...]:
    """Whole numbers, however they are separated. Names and headings are passed over."""
    if len(text) > MAX_FILE_BYTES:
        raise GameError("That is more than the limit of 1 MB.")
    in_columns = bool(_SEPARATOR.search(text))
    values = []
    for number, line in enumerate(text.splitlines(), 1):
        cells = _SEPARATOR.split(line)
        words = [word for cell in cells if not any(map(str.isalpha, cell)) for word in cell.split()]
        if not words and len(cells) == 1 and (with_digits := re.findall(r"\S*\d\S*", line)):
            # "Ada 12" is a guess, but "Pupil 1 12", or "Class 7" above a table, could be read in two ways.
            if len(with_digits) > 1 or in_columns:
                raise GameError(f"Line {number} mixes words and numbers. Remove it, or put a comma after the name.")
            words = with_digits
        for word in words:
            value = read_cell(word)
            if isinstance(value, str) or not 1 <= value <= MAX_DRAWS:
                raise GameError(f'Line {number}: "{word[:20]}" is not a whole number from 1 to {MAX_DRAWS:,}.')
            values.append(value)
    if len(values) > MAX_CLASS_VALUES:
        raise GameError(f"That is {len(values):,} numbers, and the limit is {MAX_CLASS_VALUES:,}.")
    return tuple(values)
