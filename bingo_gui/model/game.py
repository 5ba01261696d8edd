"""The kinds of game. `BaseGame` says what they all offer."""

from .bingo import Bingo
from .race import Race
from .words import shortened

Game = Bingo | Race
KINDS: dict[str, type[Game]] = {"bingo": Bingo, "race": Race}


def card_name(game: Game, player: int) -> str:
    if player < len(game.player_names):
        return shortened(game.player_names[player], 24)
    return f"{game.card_noun.capitalize()} {player + 1:,}"


def prize_name(game: Game, prize: int) -> str:
    """An award can outlast its prize, as when the game takes up a pinned design."""
    return game.prize_names[prize] if prize < len(game.prize_names) else f"Prize {prize + 1}"
