"""When a pupil's own card finishes, whatever the others do."""

from ..model.bingo import Bingo
from ..model.results import Distribution


def own_finish(game: Bingo, prize: int) -> Distribution:
    raise NotImplementedError
