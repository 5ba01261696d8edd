"""One pupil's card on one line: "Amira 7 7 6 8 …"."""

import re

from ...model.bingo import Bingo
from ...model.cards.card import Grid, as_grid
from ...model.checked import GameError
from ...model.language import trn
from .card_cells import card_cells, is_entry

_NUMBERED = re.compile(
    r"(card|pupil|student|player|table|team|group|horse|cartón|alumn[oa]|jugadora?|mesa|equipo|grupo|caballo"
    r"|karte|schüler(in)?|spieler(in)?|tisch|gruppe|pferd) \d+",
    re.IGNORECASE,
)


def read_typed_card(game: Bingo, text: str) -> tuple[str, Grid]:
    """The name, which may be empty, and the card."""
    name, entries = split_typed_card(game, text)
    wanted = len(game.numbered_cells)
    cells = [game.form.read(entry) for entry in entries]
    if unknown := next((game.form.cell_fault(-1, cell) for cell in cells if not is_entry(cell)), None):
        raise GameError(unknown)
    if len(cells) not in (wanted, game.rows * game.columns):
        if game.draws_with.has_words:
            raise GameError(
                trn(
                    "Type a name and then {count} word. That is {found}",
                    "Type a name and then {count} words. That is {found}",
                    wanted,
                    found=len(cells),
                )
            )
        raise GameError(
            trn(
                "Type a name and then {count} number. That is {found}",
                "Type a name and then {count} numbers. That is {found}",
                wanted,
                found=len(cells),
            )
        )
    grid = as_grid(card_cells(game, cells), game.columns)
    if fault := game.form.fault(grid):
        raise GameError(fault)
    return name, grid


def split_typed_card(game: Bingo, text: str) -> tuple[str, list[str]]:
    """A comma or colon ends the name for certain. Without one, it ends where the card's numbers begin."""
    if game.draws_with.has_words and "," in text:  # a word may have spaces in it
        parts = [part.strip() for part in re.split("[,:]" if ":" in text.partition(",")[0] else ",", text)]
        return ("", parts) if is_entry(game.form.read(parts[0])) else (parts[0], parts[1:])
    head, *rest = re.split("[,:\t]", text, maxsplit=1)
    tokens = re.sub("[,;/]", " ", text).split()
    if rest and not head.strip().isdecimal() and len(re.sub("[,;/]", " ", rest[0]).split()) == len(game.numbered_cells):
        return head.strip(), re.sub("[,;/]", " ", rest[0]).split()
    first = next((place for place, token in enumerate(tokens) if is_entry(game.form.read(token))), len(tokens))
    if _NUMBERED.fullmatch(" ".join(tokens[: first + 1])):
        first += 1
    return " ".join(tokens[:first]).rstrip(":"), tokens[first:]
