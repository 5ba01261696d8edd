"""Play many rounds of bingo at once.

A cell's time is when it is ticked, a pattern's is the latest of its cells, and a prize's is the `need`-th earliest of
its patterns.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo
from ..model.cards import Card
from ..model.patterns import Goal
from .tick_times import draws_picked, places_looked_up, places_picked, places_renamed, roll_until
from .totals import LAST_DRAW, Outcome, outcome, with_patterns, with_ticks

_CELLS = 1_600_000  # in a batch of dealt cards
_MOST_CARDS = 65_536


def batch_size(game: Bingo) -> int:
    cells = game.rows * game.columns
    if game.cards:
        return min(4 * _CELLS // (cells * game.players + len(game.pool)), _MOST_CARDS // 4)
    rounds = min(_CELLS // cells, _MOST_CARDS) // game.players
    return max(min(rounds, _CELLS // len(game.pool)) if _shares_bands(game) else rounds, 1)


def play_batch(game: Bingo, rng: Generator, rounds: int, tally: bool) -> list[Outcome]:
    times, goals, are_draws = _cell_times(game, rng, rounds)
    finishes = np.array([_prize_time(times, goal) for goal in goals])  # [prize, player, round]
    # Die rolls are only worth playing out as far as these times.
    marks = finishes if game.callers > 1 else finishes.min(axis=1, keepdims=True)
    first_card = tally and not game.cards
    if first_card:
        ticks = np.sort(times[:, 0].astype(np.uint16), axis=0)[-len(game.numbered_cells) :]
        own = np.concatenate([finishes[:, 0], ticks])
        own = own if are_draws else roll_until(game, rng, own)
    if not are_draws:
        marks = roll_until(game, rng, marks.reshape(len(goals), -1)).reshape(marks.shape)
    results = []
    for prize, goal in enumerate(goals):
        race = marks[prize] if game.callers > 1 else finishes[prize]
        winners = race == race.min(axis=0) if game.cards or game.players > 1 or tally else None
        result = outcome(marks[prize].min(axis=0), winners, named=bool(game.cards))
        if tally and winners is not None:
            held = [((time <= finishes[prize]) & winners).any(axis=0) for time in _pattern_times(times, goal)]
            result = with_patterns(result, game.patterns(prize), np.array(held) & (race.min(axis=0) <= LAST_DRAW))
        results.append(with_ticks(result, own[len(goals) :], own[prize]) if first_card else result)
    return results


def _shares_bands(game: Bingo) -> bool:
    return bool(game.bands) and game.players > game.callers


def _cell_times(game: Bingo, rng: Generator, rounds: int) -> tuple[Ints, Sequence[Goal], bool]:
    """[cell, player, round]; the goals in terms of those cells; and whether times are draws, not places."""
    if game.cards:
        tables: list[Sequence[Card]] = [[card] for card in game.cards] if game.callers > 1 else [game.cards]
        if game.device != "two dice" and all(len(set(card.picks)) == len(card.picks) for card in game.cards):
            places = [places_picked(game, cards, rng, rounds) for cards in tables]
            return np.concatenate(places, axis=1), game.goals, not game.repeats
        draws = [draws_picked(game, cards, rng, rounds, lambda times: _all_won(game, times)) for cards in tables]
        return np.concatenate(draws, axis=1), game.goals, True
    if not _shares_bands(game):
        return places_renamed(game, rng, rounds), game.goals, not game.repeats
    goals = [
        Goal(
            game.rows * game.columns,
            tuple(tuple(sorted(pattern.cells)) for pattern in game.patterns(index)),
            prize.need,
        )
        for index, prize in enumerate(game.prizes)
    ]
    return places_looked_up(game, rng, rounds), goals, not game.repeats


def _all_won(game: Bingo, draws: Ints) -> Flags:
    return np.asarray(np.max([_prize_time(draws, goal).min(axis=0) for goal in game.goals], axis=0) <= LAST_DRAW)


def _pattern_times(times: Ints, goal: Goal) -> Iterator[Ints]:
    for cells in goal.patterns:
        stride = cells[1] - cells[0] if len(cells) > 1 else 1
        if not cells:
            yield np.zeros_like(times[0])
        elif cells == tuple(range(cells[0], cells[-1] + 1, stride)):
            yield times[cells[0] : cells[-1] + 1 : stride].max(axis=0)  # evenly spaced cells need no copy
        else:
            yield times[list(cells)].max(axis=0)


def _prize_time(times: Ints, goal: Goal) -> Ints:
    earliest: list[Ints] = []
    for time in _pattern_times(times, goal):
        for rank, held in enumerate(earliest):
            if rank + 1 < goal.need:
                earliest[rank], time = np.minimum(held, time), np.maximum(held, time)
            else:
                np.minimum(held, time, out=held)
        if len(earliest) < goal.need:
            earliest.append(time)
    return earliest[-1]
