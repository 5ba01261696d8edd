"""Words in place of numbers, as they are typed or pasted: one column, or a call and then its answer."""

import re
from collections.abc import Sequence

from ...model.checked import GameError
from ...model.limits import MAX_CALL, MAX_LABEL, MAX_NUMBER

_HEADER = re.compile(r"(question|call|clue|sum)s?\t(answer|word|label)s?", re.IGNORECASE)
_TYPED_PAIR = " = "


def read_words(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The labels, and the calls if there are any."""
    rows = _rows(text)
    if len(rows) > MAX_NUMBER:
        raise GameError(f"That is {len(rows):,} words, and the limit is {MAX_NUMBER}.")
    columns = max((len(cells) for _, cells in rows), default=1)
    line_of: dict[str, int] = {}
    for line, cells in rows:
        label = cells[-1]
        if len(cells) > 2:
            raise GameError(f"Line {line} has {len(cells)} columns. Use one, or two for a call and its answer.")
        if len(cells) < columns:
            raise GameError(f"Line {line} has no answer beside “{label[:MAX_LABEL]}”.")
        if len(label) > MAX_LABEL or len(cells[0]) > MAX_CALL:
            raise GameError(f"Line {line} is too long: a card holds {MAX_LABEL} characters, and a call {MAX_CALL}.")
        if label.casefold() in line_of:
            raise GameError(f"“{label}” is there twice, and every word must differ. See line {line}.")
        line_of[label.casefold()] = line
    return tuple(cells[-1] for _, cells in rows), tuple(cells[0] for _, cells in rows if columns == 2)


def words_text(labels: Sequence[str], calls: Sequence[str]) -> str:
    """What `read_words` reads back."""
    if not calls:
        return "\n".join(labels)
    between = "\t" if any(_TYPED_PAIR in label for label in labels) else _TYPED_PAIR
    return "\n".join(f"{call}{between}{label}" for call, label in zip(calls, labels, strict=True))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) == 1 and _TYPED_PAIR not in lines[0][1]:  # a whole list on one line
        lines = [(lines[0][0], word) for word in re.split("[,;\t]", lines[0][1]) if word.strip()]
    paired = all("\t" in line.strip() or _TYPED_PAIR in line for _, line in lines)
    rows = []
    for number, line in lines:
        cells = line.rsplit(_TYPED_PAIR, 1) if paired and "\t" not in line.strip() else line.split("\t")
        rows.append((number, [" ".join(cell.split()) for cell in cells if cell.strip()]))
    rows = [(number, cells) for number, cells in rows if cells]
    has_header = len(rows) > 1 and _HEADER.fullmatch("\t".join(rows[0][1]))
    return rows[1:] if has_header else rows
