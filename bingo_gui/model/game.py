"""The kinds of game.

Each has `name`, `description`, `classroom`, `rules`, `prize_names`, `player_names`, `draws_with` and `draw_word`.
"""

from .bingo import Bingo
from .race import Race

Game = Bingo | Race
KINDS: dict[str, type[Game]] = {"bingo": Bingo, "race": Race}


def player_count(game: Game) -> int:
    return game.players if isinstance(game, Bingo) else len(game.players)
