"""From what a pupil wrote to the cells of a card."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache

from ...model.bingo import Bingo
from ...model.cards.card import BLANK, Cell
from ...model.cards.form import CardForm
from ...model.cards.layouts.ticket_dealing import TICKET_BANDS, TICKET_ROW
from ...model.checked import GameError
from ...model.language import trn
from ...model.limits import MAX_NUMBER
from .cell_kinds import is_time, plain_number

_DIGIT = re.compile(r"\d")
LONGEST_CARD = 5_000  # characters, as text


def read_entry(game: Bingo, text: str) -> Cell:
    return _read_entry(game.form, text)


@lru_cache(maxsize=4096)  # a large set of cards has the same few numbers over and over
def _read_entry(form: CardForm, text: str) -> Cell:
    cell = form.read(text)
    return cell if is_entry(cell) or plain_number(text) == text else form.read(plain_number(text))


def is_entry(cell: Cell) -> bool:
    return isinstance(cell, int) or cell == BLANK


def count_numbers(game: Bingo, texts: Iterable[str]) -> int:
    """How many of the texts are numbers that could stand on a card, as a year could not."""
    if not game.draws_with.has_words:
        texts = filter(_DIGIT.search, texts)
    return sum(isinstance(cell := read_entry(game, text), int) and cell <= MAX_NUMBER for text in texts if text)


def unpacked(game: Bingo, text: str) -> list[str]:
    """The entries of a cell that holds several, such as "3, 8, 15"."""
    if len(text) > LONGEST_CARD or is_entry(read_entry(game, text)) or is_time(text):
        return [text]
    if game.draws_with.has_words and re.search("[,;|]", text):  # a word may have spaces in it
        return [part.strip() for part in re.split("[,;|]", text) if part.strip()]
    parts = re.split(r"[\s,;|/()\[\]]+|(?<=\d)[-–](?=\d)", text)
    return [part for part in parts if part not in ("", "-", "and", "&")]


def card_cells(game: Bingo, given: list[Cell]) -> list[Cell]:
    """The game's free cells and blanks may be written out, empty or left out. A card's own must be written."""
    size, numbered = game.rows * game.columns, game.numbered_cells
    if len(given) == size and 0 in given and not (game.draws_with.has(0) or game.draws_with.dice):
        may_be_empty = range(size) if game.card_layout.has_blanks else game.free_cells  # printers write 0 there
        given = [BLANK if cell == 0 and index in may_be_empty else cell for index, cell in enumerate(given)]
    in_place = [BLANK if cell == "" else cell for cell in given]
    picks = [cell for cell in given if cell != ""]
    if game.card_layout.has_blanks or len(picks) != len(numbered):
        if len(given) == size and all(cell != "" or index in game.free_cells for index, cell in enumerate(given)):
            return in_place
        picks = [cell for cell in picks if cell != BLANK]
    if len(picks) != len(numbered):
        raise GameError(
            trn(
                "a card needs {count} number after the name; this row has {found}",
                "a card needs {count} numbers after the name; this row has {found}",
                len(numbered),
                found=len(picks),
            )
        )
    if len(picks) < len(given) <= size and len(given) - in_place.count(BLANK) == len(picks):
        return in_place + [BLANK] * (size - len(given))
    places = _ticket_places(game, picks) if game.card_layout.has_blanks else numbered
    by_place = dict(zip(places, picks, strict=True))
    return [by_place.get(cell, BLANK) for cell in range(size)]


def _ticket_places(game: Bingo, picks: list[Cell]) -> tuple[int, ...]:
    """Each number in its own column, if that keeps their order."""
    starts = [band.start for band in TICKET_BANDS[1:]]
    columns = [bisect_right(starts, pick) if isinstance(pick, int) else 0 for pick in picks]
    places = [index // TICKET_ROW * game.columns + column for index, column in enumerate(columns)]
    return tuple(places) if places == sorted(set(places)) else game.numbered_cells
