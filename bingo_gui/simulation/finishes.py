"""When each card finishes, if play goes on after the first win."""

from ..model.arrays import Ints
from ..model.bingo import Bingo


def own_finishes(game: Bingo, prize: int, rounds: int, seed: int) -> Ints:
    raise NotImplementedError
