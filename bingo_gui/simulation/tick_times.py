"""When each cell is ticked, for a whole batch of rounds."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.limits import MAX_DRAWS
from ..model.patterns import Goal
from ..model.progress import checkpoint
from .chance import different, highest_of_different, narrowest, roll
from .dealing import deal

NEVER = MAX_DRAWS + 1
_DRAWS_A_BLOCK = 500_000


def places_renamed(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The place of each cell's number among the different numbers drawn, from 1, as [numbered cell, player, round].

    Renaming the numbers in order of first appearance saves the shuffle and the look-up. That is the same game when
    cards are dealt in layout "any", or when no two cards hear the same caller.
    """
    places = different(rng, len(game.pool), len(game.numbered_cells), game.players * rounds)
    places += 1
    return places.reshape(-1, game.players, rounds)


def patterns_renamed(game: Bingo, rng: Generator, rounds: int) -> tuple[Ints, list[Goal]]:
    """The rounds of `places_renamed` with each pattern shrunk to one cell, its latest; and the goals in those terms."""
    groups = sorted({cells for goal in game.goals for cells in goal.patterns}, key=lambda c: c[::-1], reverse=True)
    places = highest_of_different(rng, len(game.pool), len(game.numbered_cells), game.players * rounds, groups)
    goals = [Goal(len(groups), tuple((groups.index(p),) for p in goal.patterns), goal.need) for goal in game.goals]
    return places.reshape(-1, game.players, rounds), goals


def places_looked_up(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The places for every cell of cards that are really dealt, with 0 where a cell has no number."""
    size = len(game.pool)
    order = np.zeros((rounds, game.pool.stop + 1), narrowest(size))  # shifted, for NO_NUMBER
    order[:, -size:] = rng.permuted(np.broadcast_to(np.arange(1, size + 1), (rounds, size)), axis=1)
    numbers = deal(game, rng, game.players * rounds).reshape(-1, game.players, rounds)
    starts = np.arange(rounds) * order.shape[1] + 1
    places, index = np.empty(numbers.shape, order.dtype), np.empty(numbers.shape[1:], np.intp)
    for cell, place in zip(numbers, places, strict=True):
        index[:] = cell  # widening first is quicker than adding mixed types
        index += starts
        order.take(index, out=place, mode="wrap")
    return places


def places_picked(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The same for picked cards without repeats that hear one caller, when every number is as likely as any other."""
    numbers, where = np.unique([card.picks for card in game.cards], return_inverse=True)
    places = different(rng, len(game.pool), len(numbers), rounds) + 1
    return places[where.reshape(game.players, -1).T]


def draws_picked(game: Bingo, rng: Generator, rounds: int, over: Callable[[Ints], Flags]) -> Ints:
    """Roll until each round is `over`, and return the draw that ticks each cell, as [numbered cell, card, round]."""
    rows, first_row, row_after = _appearances(game)
    times = np.full((len(row_after), rounds), NEVER, np.uint32)
    next_row = np.tile(first_row.ravel(), rounds)  # [round, caller, face]
    active, draw = np.arange(rounds), 0
    while len(active) and draw < MAX_DRAWS:
        checkpoint()
        in_round = active.repeat(game.callers)
        own = (active[:, None] * game.callers + np.arange(game.callers)).ravel() * len(game.pool)
        block = min(max(8, min(draw // 2, _DRAWS_A_BLOCK // len(own))), MAX_DRAWS - draw)
        for slots in own + roll(rng, game.weights, block, len(own)):
            draw += 1
            row = next_row.take(slots).astype(np.intp)
            times.reshape(-1)[row * rounds + in_round] = draw
            next_row[slots] = row_after.take(row)
        active = active[~over(times.take(active, axis=1)[rows])]
    return np.asarray(times[rows])


def _appearances(game: Bingo) -> tuple[Ints, Ints, Ints]:
    """Give a row to each caller's first, second, ... draw of a face, as far as a card needs; row 0 takes the rest.

    Returns each cell's row as [numbered cell, card], the first rows as [caller, face], and what follows each row.
    """
    known: dict[tuple[int, int, int], int] = {}
    rows = []
    for player, card in enumerate(game.cards):
        picks = card.picks
        keys = [(player % game.callers, pick - game.pool.start, picks[:i].count(pick)) for i, pick in enumerate(picks)]
        rows.append([known.setdefault(key, len(known) + 1) for key in keys])
    first_row = np.zeros((game.callers, len(game.pool)), np.uint16)
    for (caller, face, earlier), row in known.items():
        if not earlier:
            first_row[caller, face] = row
    row_after = [0, *(known.get((caller, face, earlier + 1), 0) for caller, face, earlier in known)]
    return np.array(rows).T, first_row, np.array(row_after, np.uint16)
