"""A set of cards that was printed elsewhere. It is read as a class list is, with serial numbers for names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ...model.bingo import Bingo
from ...model.cards.card import Card, grid_text, keep_to_bands
from ...model.cards.layouts.strip_dealing import STRIP_TICKETS
from ...model.checked import GameError
from ...model.classroom import Classroom
from ...model.language import tr
from ...model.limits import MAX_PRINTED
from .class_list import Wanted, list_reader
from .reading import Choices, Reading
from .sheets import Source


@dataclass(frozen=True)
class BoughtSet:
    game: Bingo  # with the layout that its cards keep to
    cards: tuple[str, ...]
    serials: tuple[str, ...]  # one for each player


def bought_reader(game: Bingo, source: Source) -> Callable[[Choices], Reading[Card]]:
    loose = replace(game, layout="ticket") if game.holds_strips else game
    return list_reader(loose, source, Wanted(MAX_PRINTED, bought=True))


def bought_set(game: Bingo, cards: Sequence[Card]) -> BoughtSet:
    """Six tickets in a row with one serial number are a strip. It is slow for a large set."""
    texts = tuple(grid_text(card.numbers) for card in cards)
    runs = [(serial, len(list(run))) for serial, run in groupby(card.name for card in cards)]
    serials, parts = tuple(serial for serial, _ in runs), max(size for _, size in runs)
    if odd := next((serial for serial, size in runs if parts > 1 and size != STRIP_TICKETS), None):
        raise GameError(tr("The cards were not used: strip {serial} does not have six tickets", serial=odd))
    if game.card_layout.has_blanks:
        layout = "strip" if parts > 1 else "ticket"
    else:
        layout = game.layout if game.bands and keep_to_bands(texts, game.bands) else "any"
    fitted = replace(game, layout=layout, cards=(), caller="shared")
    replace(fitted, classroom=Classroom(printed=texts, serials=serials))  # refuses a set that no file could hold
    return BoughtSet(fitted, texts, serials)
