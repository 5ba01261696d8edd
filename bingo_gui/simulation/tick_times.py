"""When each cell is ticked, for a whole batch of rounds.

A time is a draw or, where that is enough to find the winners, a rank: m for the m-th different number to come.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.limits import MAX_DRAWS
from ..model.patterns import Goal
from ..model.progress import checkpoint
from ..model.uniform import different, narrowest
from .chance import empty_bags, highest_of_different, roll

NEVER = MAX_DRAWS + 1
_DRAWS_A_BLOCK = 500_000


def ranks_renamed(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The rank of each cell's number, as [numbered cell, player, round].

    Renaming the numbers in order of first appearance saves the shuffle and the look-up. That is the same game when
    cards are dealt in layout "any", or when no two cards hear the same caller.
    """
    ranks = different(rng, len(game.draws_with), len(game.numbered_cells), game.players * rounds)
    ranks += 1
    return ranks.reshape(-1, game.players, rounds)


def patterns_renamed(game: Bingo, rng: Generator, rounds: int) -> tuple[Ints, list[Goal]]:
    """The rounds of `ranks_renamed` with each pattern shrunk to one cell, its latest; and the goals in those terms."""
    groups = sorted({cells for goal in game.goals for cells in goal.patterns}, key=lambda c: c[::-1], reverse=True)
    ranks = highest_of_different(rng, len(game.draws_with), len(game.numbered_cells), game.players * rounds, groups)
    goals = [Goal(len(groups), tuple((groups.index(p),) for p in goal.patterns), goal.need) for goal in game.goals]
    return ranks.reshape(-1, game.players, rounds), goals


def ranks_looked_up(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The ranks for every cell of cards that are really dealt, with 0 where a cell has no number."""
    device = game.draws_with
    size = len(device)
    order = np.zeros((rounds, device.numbers[-1] + 2), narrowest(size))  # by number, shifted for NO_NUMBER
    order[:, _as_index(np.array(device.numbers) + 1)] = rng.permuted(
        np.broadcast_to(np.arange(1, size + 1), (rounds, size)), axis=1
    )
    numbers = game.card_layout.deal(rng, game.players * rounds).reshape(-1, game.players, rounds)
    starts = np.arange(rounds) * order.shape[1] + 1
    ranks = np.empty(numbers.shape, order.dtype)
    index = np.empty(numbers.shape[1:], np.intp)
    for cell, rank in zip(numbers, ranks, strict=True):
        index[:] = cell  # widening first is quicker than adding mixed types
        index += starts
        order.take(index, out=rank, mode="wrap")
    return ranks


def _as_index(rising: Ints) -> Ints | slice:
    """A slice where there are no gaps, since that is far quicker."""
    first, last = int(rising[0]), int(rising[-1])
    return slice(first, last + 1) if last - first + 1 == len(rising) else rising


def ranks_picked(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The same for picked cards without repeats that hear one caller, when every number is as likely as any other."""
    numbers, where = np.unique([card.picks for card in game.cards], return_inverse=True)
    ranks = different(rng, len(game.draws_with), len(numbers), rounds) + 1
    return ranks[where.reshape(game.players, -1).T]


def draws_picked(game: Bingo, rng: Generator, rounds: int, over: Callable[[Ints], Flags]) -> Ints:
    """Draw until each round is `over`, and return the draw that ticks each cell, as [numbered cell, card, round]."""
    rows, first_row, row_after = _appearances(game)
    times = np.full((len(row_after), rounds), NEVER, np.uint32)
    next_row = np.tile(first_row.ravel(), rounds)  # [round, caller, face]
    device = game.draws_with
    bags = None if device.put_back else empty_bags(rng, device.weights, rounds * game.callers)
    last_draw = MAX_DRAWS if device.put_back else device.total
    active = np.arange(rounds)
    draw = 0
    while len(active) and draw < last_draw:
        checkpoint()
        in_round = active.repeat(game.callers)
        callers = (active[:, None] * game.callers + np.arange(game.callers)).ravel()
        block = min(max(8, min(draw // 2, _DRAWS_A_BLOCK // len(callers))), last_draw - draw)
        faces = roll(rng, device.weights, block, len(callers)) if bags is None else bags[draw : draw + block, callers]
        for slots in callers * len(device) + faces:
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
    device = game.draws_with
    rows = []
    for player, card in enumerate(game.cards):
        picks = card.picks
        keys = [(player % game.callers, device.face_of(pick), picks[:i].count(pick)) for i, pick in enumerate(picks)]
        rows.append([known.setdefault(key, len(known) + 1) for key in keys])
    first_row = np.zeros((game.callers, len(game.draws_with)), np.uint16)
    for (caller, face, earlier), row in known.items():
        if not earlier:
            first_row[caller, face] = row
    row_after = [0, *(known.get((caller, face, earlier + 1), 0) for caller, face, earlier in known)]
    return np.array(rows).T, first_row, np.array(row_after, np.uint16)
