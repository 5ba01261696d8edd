"""Pupils' guesses and game lengths, as they are typed."""

import re

from ...model.checked import GameError
from ...model.language import tr
from ...model.limits import MAX_CLASS_VALUES
from .cell_kinds import counts_up, extremes_among, heads_frequencies, is_heading, is_time, is_total, is_words
from .data_table import data_reader, read_value
from .reading import BadLine, Choices

_MAX_TYPED = 200_000  # characters, since it is read again at every key
_SEPARATOR = re.compile(r"[;,:]")
_THOUSANDS = re.compile(r"(?<!\d)(?<!\d,)(\d{1,3})[,\xa0\u202f](\d{3})(?!,?\d)")
_NUMBERED_LINE = re.compile(r"\s*\d+[.):]\s+\S")


def has_columns(text: str) -> bool:
    """Whether a paste is a table, which deserves a preview."""
    lines = [line.strip() for line in text[:10_000].splitlines()]
    return any("\t" in line for line in lines) or sum(bool(re.search("[;,|].", line)) for line in lines) > 1


def read_values(text: str) -> tuple[int, ...]:
    """Whole numbers, however they are separated. Names, headings, register numbers and totals are passed over."""
    if len(text) > _MAX_TYPED:
        raise GameError(tr("That is too much text for this box. Paste only the numbers, or open the file."))
    headings = (re.split(r"[\s,;]+", line.strip()) for line in text.splitlines() if not re.search(r"\d", line))
    if "\t" not in text and any(len(words) == 2 and heads_frequencies(words[1]) for words in headings):
        text = re.sub(r"[ ,;]+", "\t", text)
    if "\t" in text and any("\t" in line.strip() for line in text.splitlines()):
        return tuple(value for column in data_reader(text)(Choices()).certain() for value in column)
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line and re.search(r"\d", line)]
    starts = [re.split(r"[\s,;]+", line.strip(), maxsplit=1) for _, line in lines if not is_words(line)]
    if all(len(parts) == 2 for parts in starts) and counts_up(["0", *(parts[0] for parts in starts)], 4):
        raise GameError(tr("The lines seem to be numbered 1, 2, 3. Remove those numbers."))
    all_named = not _SEPARATOR.search(text) and all(is_words(line) for _, line in lines)
    rows, count = list[tuple[str, list[int]]](), 0
    for number, line in lines:
        entries = _entries(number, line, all_named=all_named)
        if (count := count + len(entries)) > MAX_CLASS_VALUES:
            raise GameError(tr("That is too many numbers: the limit is {most}.", most=MAX_CLASS_VALUES))
        try:
            rows += [(re.split(r"[\d;,]", line)[0], list(map(read_value, entries)))] if entries else []
        except GameError as error:
            raise BadLine(number, f"{error}.") from None
    return tuple(value for _, values in rows[: len(rows) - extremes_among(rows)] for value in values)


def _entries(number: int, line: str, *, all_named: bool) -> list[str]:
    if is_total(re.split(r"[\d;,]", line, maxsplit=1)[0].strip()):
        return []
    if doubt := _doubt(line):
        raise BadLine(number, f"{doubt}.")
    cells = [cell.strip() for cell in _SEPARATOR.split(line)]
    if len(cells) > 2 and cells[0].isdecimal() and cells[1].replace(" ", "").isalpha():  # a register number
        del cells[0]
    first, *others = cells
    if others and (is_heading(first) or first.lower().endswith(" name")):
        return []
    if others or not is_words(first):
        cells = [cell for cell in others if re.search(r"\d", cell)]
        return " ".join(cells if is_words(first) else [first, *cells]).split()
    # "Ada 12" among its like is a guess. "Pupil 1 12", or "Class 7" above other numbers, could be read in two ways.
    entries = [word for word in line.split() if re.search(r"\d", word)]
    if len(entries) > 1 or not all_named:
        raise BadLine(number, tr("it mixes words and numbers. Remove it, or put a comma after the name."))
    return entries


def _doubt(line: str) -> str:
    if time := next((word for word in re.split(r"[\s,;]+", line) if is_time(word)), None):
        return tr('"{time}" is a time or a date. Remove it', time=time)
    if found := _THOUSANDS.search(line):
        left, right = found.groups()
        return tr(
            '"{found}" could be {left}{right}, or "{left}" and "{right}". Drop the comma, or add a space',
            found=found[0],
            left=left,
            right=right,
        )
    return tr("it seems to be numbered. Remove the line's own number") if _NUMBERED_LINE.match(line) else ""
