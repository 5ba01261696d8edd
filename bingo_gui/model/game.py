"""The kinds of game.

Each has `name`, `description`, `classroom`, `rules`, `prize_names`, `player_names`, `draws_with` and `draw_word`.
"""

from .bingo import Bingo
from .race import Race
from .words import shortened

Game = Bingo | Race
KINDS: dict[str, type[Game]] = {"bingo": Bingo, "race": Race}


def player_count(game: Game) -> int:
    return game.players if isinstance(game, Bingo) else len(game.players)


def card_name(game: Game, player: int) -> str:
    if player < len(game.player_names):
        return shortened(game.player_names[player], 24)
    return f"{card_noun(game).capitalize()} {player + 1:,}"


def prize_name(game: Game, prize: int) -> str:
    """An award can outlast its prize, as when the game takes up a pinned design."""
    return game.prize_names[prize] if prize < len(game.prize_names) else f"Prize {prize + 1}"


def card_noun(game: Game) -> str:
    """What a player holds."""
    return "strip" if holds_strips(game) else "card"


def holds_strips(game: Game) -> bool:
    return isinstance(game, Bingo) and game.card_layout.parts > 1
