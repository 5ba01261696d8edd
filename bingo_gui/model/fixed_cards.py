"""Cards that are the same in every round: picked by the players, or printed for them."""

from dataclasses import dataclass
from functools import lru_cache

from .bingo import Bingo
from .cards import BLANK, Card, Grid, text_grid
from .game import Game
from .words import counted


@dataclass(frozen=True)
class FixedCards:
    """The stage, the claim check, the paper and the record all read their cards here. Players count from 0."""

    count: int
    on_paper: bool  # people in the room hold them
    picked: tuple[Card, ...] = ()
    printed: tuple[str, ...] = ()  # the whole set, of which the first `count` play

    def grid(self, player: int) -> Grid:
        return self.picked[player].numbers if self.picked else text_grid(self.printed[player])

    def name(self, player: int) -> str:
        return self.picked[player].name if self.picked else f"Card {player + 1:,}"

    @property
    def grids(self) -> list[Grid]:
        return [self.grid(player) for player in range(self.count)]


def fixed_cards(game: Game) -> FixedCards | None:
    """None where each round deals its own cards, or has none."""
    if not isinstance(game, Bingo):
        return None
    room = game.classroom
    if game.cards:
        return FixedCards(game.players, bool(room.on_paper) and game.callers == 1, picked=game.cards)
    if room.printed and not why_printed_rest(game):
        return FixedCards(game.players, True, printed=room.printed)
    return None


def why_printed_rest(game: Bingo) -> str:
    """Why the printed set is not in play; empty if it is."""
    printed = game.classroom.printed
    if game.cards:
        return "the picked cards play instead"
    if game.classroom.on_paper is False:
        return "they are put away"
    if game.callers > 1:
        return "they need one caller"
    if game.players > len(printed):
        return f"there {'is' if len(printed) == 1 else 'are'} only {counted(len(printed), 'card')}"
    if game.layout == "columns" and not keep_to_bands(printed, game.bands):
        return "they do not keep to the columns' bands"
    return ""


@lru_cache(maxsize=8)  # a set is checked again at every edit, and may be large
def keep_to_bands(printed: tuple[str, ...], bands: tuple[range, ...]) -> bool:
    rows = (row for text in printed for row in text_grid(text))
    return all(cell == BLANK or cell in band for row in rows for cell, band in zip(row, bands, strict=True))
