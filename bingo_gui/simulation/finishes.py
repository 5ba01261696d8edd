"""When each card finishes, if play goes on after the first win."""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.position import Position
from ..model.progress import checkpoint
from .bingo_batch import batch_size, dealt_ticks
from .bulk_callers import room_for
from .chance import generator
from .picked_draws import PickedDraws
from .prize_times import prize_time
from .rank_draws import draws_to_reach
from .totals import LAST_DRAW, NEVER

_WORK = 40_000_000  # cells and draws, in all the rounds together
_FEWEST_ROUNDS = 20
_TRIAL_ROUNDS = 4


def own_finishes(game: Bingo, prize: int, rounds: int, seed: int) -> Ints:
    """The draw on which each card finishes, or `NEVER`, as [round, player]. A huge game plays fewer rounds."""
    at_once = batch_size(game)
    rounds = min(rounds, _affordable_rounds(game, prize, min(at_once, _TRIAL_ROUNDS)))
    batches = []
    for played in range(0, rounds, at_once):
        checkpoint(played / rounds)
        batches.append(_play(game, prize, generator(seed, "estimate", played), min(at_once, rounds - played)))
    return np.concatenate(batches, axis=1).T


def _affordable_rounds(game: Bingo, prize: int, trials: int) -> int:
    """A trial shows how long rounds last. Its seed is fixed, so the answer depends only on the game."""
    finishes = _play(game, prize, generator(0, "estimate", 0), trials)[_can_win(game, prize)]
    draws = game.callers * int(finishes.max(axis=0).mean())
    cells = game.players * game.card_layout.parts * max(game.rows * game.columns, len(game.goals[prize].patterns))
    return max(_WORK // (cells + draws + game.callers * room_for(game.draws_with)), _FEWEST_ROUNDS)


def _can_win(game: Bingo, prize: int) -> Flags:
    if not game.cards:
        return np.ones(game.players, bool)
    return np.array([game.can_win(card, prize) for card in game.cards])


def _play(game: Bingo, prize: int, rng: Generator, rounds: int) -> Ints:
    """Each player's own winning draw, as [player, round]."""
    finishes = (_picked if game.cards else _dealt)(game, prize, rng, rounds)
    return np.minimum(finishes.astype(np.int32), NEVER)


def _picked(game: Bingo, prize: int, rng: Generator, rounds: int) -> Ints:
    goal = game.goals[prize]
    able = _can_win(game, prize)

    def all_finished(times: Ints) -> Flags:
        return np.asarray((prize_time(times, goal)[able] <= LAST_DRAW).all(axis=0))

    return prize_time(PickedDraws(game.draws_with, Position.of(game)).play(rng, rounds, all_finished), goal)


def _dealt(game: Bingo, prize: int, rng: Generator, rounds: int) -> Ints:
    ticks = dealt_ticks(game, rng, rounds, tally=False)
    ranks = prize_time(ticks.times, ticks.goals[prize])
    if not game.draws_with.repeats:
        return ranks
    # Every caller plays as a round of its own, so that none stops for being beaten.
    draws, _ = draws_to_reach(game.draws_with, rng, ranks.reshape(-1, 1, game.callers * rounds), None)
    return draws.reshape(ranks.shape)
