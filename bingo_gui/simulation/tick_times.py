"""When each cell is ticked, for a whole batch of rounds."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.limits import MAX_DRAWS
from ..model.progress import checkpoint
from .chance import different, roll
from .dealing import deal

NEVER = MAX_DRAWS + 1


def places_renamed(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The place of each cell's number among the different numbers drawn, from 1, as [numbered cell, player, round].

    Renaming the numbers in order of first appearance saves the shuffle and the look-up. That is the same game when
    cards are dealt in layout "any", or when no two cards hear the same caller.
    """
    places = different(rng, len(game.pool), len(game.numbered_cells), game.players * rounds)
    places += 1
    return places.reshape(-1, game.players, rounds)


def places_looked_up(game: Bingo, rng: Generator, rounds: int) -> Ints:
    """The same for every cell of cards that are really dealt, with 0 where a cell has no number."""
    size = len(game.pool)
    order = np.zeros((rounds, game.pool.stop + 1), np.uint8 if size < 255 else np.uint16)  # shifted, for NO_NUMBER
    order[:, -size:] = rng.permuted(np.broadcast_to(np.arange(1, size + 1), (rounds, size)), axis=1)
    numbers = deal(game, rng, game.players * rounds).reshape(-1, game.players, rounds)
    starts = np.arange(rounds) * order.shape[1] + 1
    places, index = np.empty(numbers.shape, order.dtype), np.empty(numbers.shape[1:], np.intp)
    for cell, place in zip(numbers, places, strict=True):
        order.take(np.add(cell, starts, out=index), out=place, mode="wrap")
    return places


def places_picked(game: Bingo, cards: Sequence[Card], rng: Generator, rounds: int) -> Ints:
    """The same for picked cards without repeats, when every number is as likely as any other."""
    numbers, where = np.unique([card.picks for card in cards], return_inverse=True)
    places = different(rng, len(game.pool), len(numbers), rounds) + 1
    return places[where.reshape(len(cards), -1).T]


def roll_until(game: Bingo, rng: Generator, places: Ints) -> Ints:
    """Roll a die for each column, and return the draws that bring the different numbers with those places."""
    uneven, count = game.device == "two dice", places.shape[1]
    draws = np.empty(places.shape, np.uint32)
    active, waited = np.arange(count), np.zeros(places.shape, np.uint32)
    seen, sums_seen = np.zeros(count, places.dtype), np.zeros(count, np.uint16)
    while len(active):
        checkpoint()
        block = np.zeros(places.shape, np.uint8)
        for faces in roll(rng, game.weights, 16, len(active)):
            block += (seen < places).view(np.uint8)
            if uneven:
                sums_seen |= np.uint16(1) << faces
                seen = np.bitwise_count(sums_seen)
            else:
                seen += (faces >= seen).view(np.uint8)  # the faces seen so far are renamed to be the lowest
        waited += block
        going = (seen < places).any(axis=0)
        if np.count_nonzero(going) <= 0.7 * len(active):
            draws[:, active], kept = waited, np.flatnonzero(going)
            active, seen, sums_seen = active[kept], seen[kept], sums_seen[kept]
            places, waited = places.take(kept, axis=1), waited.take(kept, axis=1)
    return draws


def draws_picked(
    game: Bingo, cards: Sequence[Card], rng: Generator, rounds: int, over: Callable[[Ints], Flags]
) -> Ints:
    """Roll until each round is `over`, and return the draw that ticks each cell, as [numbered cell, card, round]."""
    most: Counter[int] = Counter()
    for card in cards:
        most |= Counter(card.picks)
    # Each face has a row for its first appearance, its second, ..., and a spare one for all those after.
    last_row = np.cumsum([most[number] + 1 for number in game.pool]) - 1
    first_row = last_row - [most[number] for number in game.pool]
    rows = np.array(
        [[first_row[n - game.pool.start] + c.picks[:i].count(n) for i, n in enumerate(c.picks)] for c in cards]
    ).T
    times = np.full((last_row[-1] + 1, rounds), NEVER, np.uint32)
    next_row = np.tile(first_row, rounds)
    active, draw = np.arange(rounds), 0
    while len(active) and draw < MAX_DRAWS:
        checkpoint()
        own = active * len(game.pool)
        for faces in roll(rng, game.weights, min(max(8, draw // 2), 512, MAX_DRAWS - draw), len(active)):
            draw += 1
            row = next_row[own + faces]
            times.reshape(-1)[row * rounds + active] = draw
            next_row[own + faces] = np.minimum(row + 1, last_row[faces])
        active = active[~over(times.take(active, axis=1)[rows])]
    return np.asarray(times[rows])
