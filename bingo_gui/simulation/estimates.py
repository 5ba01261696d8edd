"""Quick estimates for particular cards, by real play, for games beyond the solver's reach.

Each plays until a fixed amount of work is done. Work is counted, never timed, so a seed gives the same answer anywhere.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.position import Position
from ..model.progress import checkpoint
from .batches import keep_freed_memory
from .bulk_callers import room_for
from .chance import generator
from .picked_draws import PickedDraws
from .prize_times import nth_earliest, prize_time
from .totals import LAST_DRAW, NEVER, Outcome, outcome

# Costs are in rough nanoseconds of one core.
_BUDGET = 100_000_000
_DRAW_COST = 5
_CELL_COST = 0.4  # to look at one cell of one card
_CALL_COST = 1_000  # of any one step of numpy, however small
_FIRST_CALLERS = 32  # in the first batch, which shows what a round costs
_GROWTH = 8
_MOST_CELLS = 1_000_000  # in a batch


def play_on(game: Bingo, prize: int, position: Position, seed: int, games: int | None = None) -> Iterator[Outcome]:
    """Batches of one prize that go on from a position where it is still open: `games`, or until the work is done."""
    trial = _Trial(game, prize, position)
    needed = min(game.winners_needed(prize), int(trial.can_win().sum()))
    for finishes in trial.batches(seed, lambda won: np.count_nonzero(won, axis=0) >= needed, games=games):
        ends = nth_earliest(finishes, needed)
        yield outcome(ends + position.draws, finishes <= ends, needed, named=True)


def duels(game: Bingo, prize: int, players: Sequence[int], seed: int) -> tuple[dict[tuple[int, int], float], int]:
    """How often one card beats another, for every pair with one of `players` in it; and the games played.

    Cards do not affect each other, so one round settles every duel.
    """
    trial, chosen = _Trial(game, prize, Position.of(game)), sorted(set(players))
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

    def __init__(self, game: Bingo, prize: int, position: Position) -> None:
        self._game = game
        self._players, self._callers = len(position.picks), len(position.drawn)
        self._goal = game.goals[prize]
        self._draws = PickedDraws(game.draws_with, position)
        self._looking = 0.0  # the cost so far of looking for winners

    def can_win(self) -> Flags:
        return np.asarray(prize_time(self._draws.dead * np.uint32(NEVER), self._goal) <= LAST_DRAW)

    def batches(
        self, seed: int, over: Callable[[Flags], Flags], cells_compared: int = 0, games: int | None = None
    ) -> Iterator[Ints]:
        """When each card wins, as [card, round]. `over` is told which cards have won so far."""
        keep_freed_memory()
        cells = self._players * max(self._goal.cells, len(self._goal.patterns))
        most = max(_MOST_CELLS // (cells + self._callers * room_for(self._game.draws_with)), 1)
        rounds = min(games or max(_FIRST_CALLERS // self._callers, 1), most)
        played = 0
        while rounds > 0:
            rng = generator(seed, "estimate", played)
            yield self._finishes(self._draws.play(rng, rounds, lambda times: over(self._finishes(times) <= LAST_DRAW)))
            played += rounds
            comparing = played * self._players * cells_compared * _CELL_COST
            spent = self._looking + self._draws.work * _DRAW_COST + comparing
            checkpoint(played / games if games else min(spent / _BUDGET, 1))
            rounds = min(games - played if games else min(int(played * (_BUDGET / spent - 1)), _GROWTH * played), most)

    def _finishes(self, times: Ints) -> Ints:
        goal = self._goal
        steps = sum(map(len, goal.patterns + goal.also)) * (16 if goal.spare else 1)
        steps = goal.parts * (steps + len(goal.patterns) * (1 if goal.need == 1 else 16))
        self._looking += (3 * goal.cells + steps) * (times[0].size * _CELL_COST + _CALL_COST)
        return prize_time(times, goal)
