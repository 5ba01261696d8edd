"""Cards that are the same in every round: picked by the players, or printed for them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from .bingo import Bingo
from .cards.card import BLANK, Card, Grid, text_grid
from .classroom import Serials
from .game import Game
from .serials import as_runs, numbers_in
from .words import counted


@dataclass(frozen=True)
class FixedCards:
    """The stage, the claim check, the paper and the record all read their cards here. Players count from 0."""

    count: int
    on_paper: bool  # people in the room hold them
    picked: tuple[Card, ...] = ()
    printed: tuple[str, ...] = ()  # the whole set, of which the first `count` players' are in play
    parts: int = 1  # cards to a player
    sold: frozenset[int] = frozenset()  # serial numbers, which count from 1; if there are any, no others can win

    @property
    def grids(self) -> list[Grid]:
        """`parts` for each player."""
        if self.picked:
            return [card.numbers for card in self.picked]
        return list(map(text_grid, self.printed[: self.count * self.parts]))

    @property
    def unsold(self) -> list[int]:
        return [player for player in range(self.count if self.sold else 0) if player + 1 not in self.sold]


def fixed_cards(game: Game) -> FixedCards | None:
    """None where each round deals its own cards, or has none."""
    if not isinstance(game, Bingo):
        return None
    room = game.classroom
    if game.cards:
        return FixedCards(game.players, bool(room.on_paper) and game.callers == 1, picked=game.cards)
    if room.printed and not why_printed_rest(game):
        count = game.printed_count if room.sold else game.players
        return FixedCards(count, True, printed=room.printed, parts=game.card_layout.parts, sold=numbers_in(room.sold))
    return None


def with_printed(game: Bingo, printed: tuple[str, ...]) -> Bingo:
    """With this set in play. Unless it only adds to the set before, that set's sales, calls and winners go."""
    room = game.classroom
    if not room.printed or printed[: len(room.printed)] != room.printed:
        checked_by_eye = tuple(award for award in room.awards if not award.card)
        room = replace(room, sold=(), round=None, awards=checked_by_eye)
    players = len(numbers_in(room.sold)) or len(printed) // game.card_layout.parts
    room = replace(room, printed=printed, on_paper=None)
    return replace(game, players=players, caller="shared", classroom=room)


def with_sold(game: Bingo, sold: Serials) -> Bingo:
    """With a player for each of those that are in its set. With none, the whole set plays."""
    sold = as_runs(serial for serial in numbers_in(sold) if serial <= game.printed_count)
    return with_printed(replace(game, classroom=replace(game.classroom, sold=sold)), game.classroom.printed)


def why_printed_rest(game: Bingo) -> str:
    """Why the printed set is not in play; empty if it is."""
    printed = game.classroom.printed
    if game.cards:
        return "the picked cards play instead"
    if game.classroom.on_paper is False:
        return "they are put away"
    if game.callers > 1:
        return "they need one caller"
    if game.players > (count := game.printed_count):
        return f"there {'is' if count == 1 else 'are'} only {counted(count, game.card_noun)}"
    if game.card_layout.has_full_bands and not keep_to_bands(printed, game.bands):
        return "they do not keep to the columns' bands"
    return ""


@lru_cache(maxsize=8)  # a set is checked again at every edit, and may be large
def keep_to_bands(printed: tuple[str, ...], bands: tuple[range, ...]) -> bool:
    rows = (row for text in printed for row in text_grid(text))
    return all(cell == BLANK or cell in band for row in rows for cell, band in zip(row, bands, strict=True))
