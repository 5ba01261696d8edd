"""When each cell is ticked, for a whole batch of rounds.

A time is a draw or, where that is enough to find the winners, a rank: m for the m-th different number to come.
"""

import numpy as np
from numpy.random import Generator

from ..model.arrays import Ints
from ..model.bingo import Bingo
from ..model.cards.layouts.layout import NO_NUMBER
from ..model.goal import Goal
from ..model.uniform import different, narrowest
from .chance import highest_of_different

ROUNDS_A_DEAL = 64
# The least players, and cells of a pattern, for rounds to share a deal. With fewer, the deal sways the results.
_ENOUGH_TO_SHARE = (10, 5), (100, 4)


def ranks_renamed(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The rank of each cell's number, as [numbered cell, player, round].

    Renaming the numbers in order of first appearance saves the shuffle and the look-up. That is the same game when
    cards are dealt in layout "any", or when no two cards hear the same caller.
    """
    ranks = different(rng, len(game.draws_with), game.goals[0].cells, game.players * rounds)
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


def rounds_a_deal(game: Bingo) -> int:
    """Strips are slow to deal, so one deal serves a run of rounds where that leaves them as good as independent."""
    smallest = min(map(game.fewest_draws, range(len(game.prizes))))
    shares = any(game.players >= players and smallest >= cells for players, cells in _ENOUGH_TO_SHARE)
    return ROUNDS_A_DEAL if shares else 1


def ranks_of_strips(game: Bingo, rng: Generator, rounds: int, a_deal: int) -> Ints:
    """As [numbered cell, player, round], with up to `a_deal` rounds to each deal."""
    layout, size = game.card_layout, len(game.draws_with)
    deals = -(-rounds // a_deal)
    run = -(-rounds // deals)
    by_part = without_blanks(layout.deal(rng, game.players * deals)).reshape(-1, game.players, deals, layout.parts)
    faces = np.moveaxis(by_part, -1, 0).reshape(-1, game.players, deals) - game.numbers[0]
    in_order = np.arange(1, size + 1, dtype=narrowest(size))
    order = rng.permuted(np.broadcast_to(in_order[:, None], (deals, size, run)), axis=1)
    return np.ascontiguousarray(order[np.arange(deals), faces].reshape(len(faces), game.players, -1)[..., :rounds])


def without_blanks(ranks: Ints) -> Ints:
    """The ranks of the numbered cells alone, in reading order."""
    by_card = np.moveaxis(ranks, 0, -1)
    return np.ascontiguousarray(np.moveaxis(by_card[by_card > 0].reshape(*ranks.shape[1:], -1), -1, 0))


def _as_index(rising: Ints) -> Ints | slice:
    """A slice where there are no gaps, since that is far quicker."""
    first, last = int(rising[0]), int(rising[-1])
    return slice(first, last + 1) if last - first + 1 == len(rising) else rising


def ranks_picked(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """As `ranks_renamed`, for picked cards that hear one even caller and hold different numbers that can come up."""
    picks = np.array([[NO_NUMBER if pick is None else pick for pick in game.picks(card)] for card in game.cards]).T
    numbers = np.unique(picks[picks != NO_NUMBER])
    ranks = different(rng, len(game.draws_with), len(numbers), rounds) + 1
    by_cell = ranks[np.searchsorted(numbers, picks)]
    by_cell[picks == NO_NUMBER] = 0
    return np.asarray(by_cell)
