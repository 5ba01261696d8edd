"""Quick estimates for picked cards, by real play, for games beyond the solver's reach.

Each plays until a fixed amount of work is done. Work is counted, never timed, so a seed gives the same answer anywhere.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..model.arrays import Flags, Floats, Ints
from ..model.bingo import Bingo
from ..model.progress import checkpoint
from .batches import keep_freed_memory
from .bulk_callers import room_for
from .chance import generator
from .picked_draws import PickedDraws
from .prize_times import prize_time
from .totals import LAST_DRAW, NEVER, shares_of

# Costs are in rough nanoseconds of one core.
_BUDGET = 100_000_000
_DRAW_COST = 5
_CELL_COST = 0.4  # to look at one cell of one card
_CALL_COST = 1_000  # of any one step of numpy, however small
_FIRST_CALLERS = 32  # in the first batch, which shows what a round costs
_GROWTH = 8
_MOST_CELLS = 1_000_000  # in a batch


def live_shares(game: Bingo, prize: int, drawn: Sequence[Sequence[int]], seed: int) -> tuple[Floats, int]:
    """Each card's share when play goes on from the numbers that each caller has drawn; and the games played.

    A game that outlasts the limit on draws adds to nobody's share.
    """
    total, games = np.zeros(game.players), 0
    for finishes in _Trial(game, prize, drawn).batches(seed, over=lambda won: np.asarray(won.any(axis=0))):
        total += shares_of((finishes == finishes.min(axis=0)) & (finishes <= LAST_DRAW))
        games += finishes.shape[1]
    return total / games, games


def duels(game: Bingo, prize: int, players: Sequence[int], seed: int) -> tuple[dict[tuple[int, int], float], int]:
    """How often one card beats another, for every pair with one of `players` in it; and the games played.

    Cards do not affect each other, so one round settles every duel.
    """
    trial, chosen = _Trial(game, prize), sorted(set(players))
    others = np.setdiff1d(range(game.players), chosen)
    able = trial.can_win()

    def all_settled(won: Flags) -> Flags:
        waiting = ~won
        return np.asarray(~waiting[chosen].any(axis=0) | ~waiting[able].any(axis=0) | (waiting.sum(axis=0) < 2))

    beats, games = np.zeros((game.players, game.players), np.int64), 0
    for finishes in trial.batches(seed, all_settled, cells_compared=4 * len(chosen)):
        for player in chosen:
            checkpoint()
            beats[player] += np.count_nonzero(finishes[player] < finishes, axis=1)
            beats[others, player] += np.count_nonzero(finishes[others] < finishes[player], axis=1)
        games += finishes.shape[1]
    shares = (beats / games).tolist()
    pairs = ((player, other) for player in chosen for other in range(game.players) if other != player)
    return {(a, b): shares[a][b] for pair in pairs for a, b in (pair, pair[::-1])}, games


class _Trial:
    """Batches of one prize, until the budget is spent."""

    def __init__(self, game: Bingo, prize: int, drawn: Sequence[Sequence[int]] = ()) -> None:
        self._game = game
        self._goal = game.goals[prize]
        self._draws = PickedDraws(game, drawn)
        self._looking = 0.0  # the cost so far of looking for winners

    def can_win(self) -> Flags:
        return np.asarray(prize_time(self._draws.dead * np.uint32(NEVER), self._goal) <= LAST_DRAW)

    def batches(self, seed: int, over: Callable[[Flags], Flags], cells_compared: int = 0) -> Iterator[Ints]:
        """When each card wins, as [card, round]. `over` is told which cards have won so far."""
        game = self._game
        keep_freed_memory()
        cells = game.players * max(self._goal.cells, len(self._goal.patterns))
        most = max(_MOST_CELLS // (cells + game.callers * room_for(game.draws_with)), 1)
        rounds = min(max(_FIRST_CALLERS // game.callers, 1), most)
        played = 0
        while rounds > 0:
            rng = generator(seed, "estimate", played)
            yield self._finishes(self._draws.play(rng, rounds, lambda times: over(self._finishes(times) <= LAST_DRAW)))
            played += rounds
            comparing = played * game.players * cells_compared * _CELL_COST
            spent = self._looking + self._draws.work * _DRAW_COST + comparing
            checkpoint(min(spent / _BUDGET, 1))
            rounds = min(int(played * (_BUDGET / spent - 1)), _GROWTH * played, most)

    def _finishes(self, times: Ints) -> Ints:
        goal = self._goal
        steps = sum(map(len, goal.patterns)) + len(goal.patterns) * (1 if goal.need == 1 else 16)
        self._looking += (3 * goal.cells + steps) * (times[0].size * _CELL_COST + _CALL_COST)
        return prize_time(times, goal)
