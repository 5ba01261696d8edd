"""Play many rounds of bingo at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from ..model.arrays import Flags, Ints
from ..model.bingo import Bingo, Prize
from ..model.cards.layouts.ticket import TICKET_PATTERNS
from ..model.devices.device import Device
from ..model.goal import Goal
from ..model.limits import MAX_DRAWS, MAX_PATTERNS
from ..model.patterns import expand
from ..model.position import Position
from ..model.progress import checkpoint
from .bulk_callers import has_rare_faces, room_for
from .chance import generator
from .picked_draws import PickedDraws
from .prize_times import nth_earliest, pattern_times, prize_time
from .rank_draws import draws_to_reach
from .tick_times import (
    patterns_renamed,
    ranks_looked_up,
    ranks_of_strips,
    ranks_picked,
    ranks_renamed,
    rounds_a_deal,
    without_blanks,
)
from .totals import LAST_DRAW, Outcome, outcome, with_patterns, with_ticks

# The most in a batch. Changing any of these changes the rounds that a seed plays.
_CELLS = 3_200_000
_CARDS = 131_072
_FACES = 3_200_000  # of all the dice to roll, or bags to shuffle
_PICKED_CELLS = 6_400_000
_PICKED_ROUNDS = 16_384
_PICKED_ROLLS = 50_000_000
_RARE_ROLLS = 20_000_000
_TRIAL_GROWTH = 4


@dataclass(frozen=True, eq=False)
class Ticks:
    times: Ints  # [cell, player, round]
    goals: Sequence[Goal]  # in terms of those cells
    are_ranks: bool = True  # or else draws


def batch_size(game: Bingo) -> int:
    device = game.draws_with
    faces = room_for(device)
    cells = game.card_layout.parts * max(game.rows * game.columns, *(len(goal.patterns) for goal in game.goals))
    if game.cards:
        rolls = min(_most_copies(game) * faces, MAX_DRAWS) * game.callers  # roughly
        room = cells * game.players + game.callers * faces
        limits = [_PICKED_ROUNDS, _PICKED_CELLS // room, _PICKED_ROLLS // rolls]
    else:
        limits = [min(_CARDS, _CELLS // cells) // game.players]
        if device.repeats or _shares_bands(game):
            limits.append(_FACES // (faces * game.callers))
    most = max(min(limits), 1)
    return _short_batch(game, most) if has_rare_faces(device) else most


@lru_cache(maxsize=8)
def _short_batch(game: Bingo, most: int) -> int:
    """The rounds in a batch where some numbers are rare. Ever larger trials, of a fixed seed, show what they cost."""
    rounds = 1
    while rounds * _TRIAL_GROWTH <= most:
        prizes = [result.totals for result in play_batch(game, generator(0, "estimate", rounds), rounds, tally=False)]
        draws = game.callers * max(totals.draws + (rounds - totals.finished) * MAX_DRAWS for totals in prizes)
        if draws * _TRIAL_GROWTH**2 > _RARE_ROLLS:
            return max(min(rounds * _RARE_ROLLS // draws, most), 1)
        rounds *= _TRIAL_GROWTH
    return most


def play_batch(game: Bingo, rng: Generator, rounds: int, tally: bool) -> list[Outcome]:
    """Each prize's outcome in so many rounds, which are the same with and without `tally`."""
    ticks = _picked_ticks(game, rng, rounds, tally) if game.cards else dealt_ticks(game, rng, rounds, tally)
    times, goals = ticks.times, ticks.goals
    finishes = np.array([prize_time(times, goal) for goal in goals])  # [prize, player, round]
    # Draws are only worth playing out as far as these times, which are [prize, caller, round].
    needed = list(map(game.winners_needed, range(len(goals))))
    ends = finishes if game.callers == game.players else np.array(list(map(nth_earliest, finishes, needed)))[:, None]
    first_card = tick_draws = None  # the times of its ticks, rising
    if tally and not game.cards:
        in_order = np.sort(times[:, 0].astype(np.uint16), axis=0)[-game.goals[0].cells :]
        first_card = tick_draws = in_order.astype(times.dtype)
    if ticks.are_ranks and game.draws_with.repeats:
        reach = _draws_of_every_caller if game.callers > 1 and max(needed) > 1 else draws_to_reach
        ends, tick_draws = reach(game.draws_with, rng, ends, first_card)
    results = []
    for prize, goal in enumerate(goals):
        checkpoint()
        race = ends[prize] if game.callers > 1 else finishes[prize]
        winners = race <= nth_earliest(race, needed[prize]) if game.cards or game.players > 1 or tally else None
        lengths = nth_earliest(ends[prize], min(needed[prize], game.callers))
        result = outcome(lengths, winners, needed[prize], named=bool(game.cards))
        if tally and winners is not None:
            held, last = _held(times, goal, finishes[prize], winners & (lengths <= LAST_DRAW))
            result = with_patterns(result, game.patterns(prize), held, last)
        if first_card is not None and tick_draws is not None:
            result = with_ticks(result, tick_draws, (first_card <= finishes[prize, 0]).sum(axis=0))
        results.append(result)
    return results


def _draws_of_every_caller(
    device: Device, rng: Generator, ranks: Ints, watched: Ints | None
) -> tuple[Ints, Ints | None]:
    """As `draws_to_reach`, but each caller plays as a round of its own, so that none stops for being beaten."""
    others, _ = draws_to_reach(device, rng, ranks[:, 1:].reshape(len(ranks), 1, -1), None)
    first, tick_draws = draws_to_reach(device, rng, ranks[:, :1], watched)
    return np.concatenate([first, others.reshape(len(ranks), -1, ranks.shape[2])], axis=1), tick_draws


def _shares_bands(game: Bingo) -> bool:
    return bool(game.bands) and game.players > game.callers and not game.cards


def _most_copies(game: Bingo) -> int:
    return max(card.most_copies for card in game.cards)


def _ranks_suffice(game: Bingo) -> bool:
    """Whether only a number's first draw counts, and any number on a picked card could stand for any other."""
    if not game.draws_with.even or _most_copies(game) > 1 or any(map(game.never_drawn, game.cards)):
        return False
    return game.callers == 1 or not any(None in game.picks(card) for card in game.cards)


def _picked_ticks(game: Bingo, rng: Generator, rounds: int, tally: bool) -> Ticks:
    if not _ranks_suffice(game):
        picked = PickedDraws(game.draws_with, Position.of(game))
        draws = picked.play(rng, rounds, over=lambda draws: _all_won(game, draws))
        return Ticks(draws, game.goals, are_ranks=False)
    if game.callers == 1:
        return Ticks(ranks_picked(game, rng, rounds), game.goals)
    return _renamed_ticks(game, rng, rounds, tally)  # with its own even caller, one card is as good as another


def dealt_ticks(game: Bingo, rng: Generator, rounds: int, tally: bool) -> Ticks:
    if _shares_bands(game) and game.card_layout.parts > 1:
        return Ticks(ranks_of_strips(game, rng, rounds, rounds_a_deal(game)), game.goals)
    if _shares_bands(game):
        ranks = ranks_looked_up(game, rng, rounds)
        if not game.card_layout.has_blanks:
            return Ticks(ranks[list(game.numbered_cells)] if game.free else ranks, game.goals)
        if _blanks_can_stay(game) and not tally:
            return Ticks(ranks, _goals_on_every_cell(game))
        return Ticks(without_blanks(ranks), game.goals)
    return _renamed_ticks(game, rng, rounds, tally)


def _renamed_ticks(game: Bingo, rng: Generator, rounds: int, tally: bool) -> Ticks:
    few_patterns = 2 * sum(len(goal.patterns) for goal in game.goals) <= len(game.numbered_cells)
    if few_patterns and not tally and game.card_layout.parts == 1 and all(goal.is_plain for goal in game.goals):
        return Ticks(*patterns_renamed(game, rng, rounds))
    return Ticks(ranks_renamed(game, rng, rounds), game.goals)


def _blanks_can_stay(game: Bingo) -> bool:
    """Whether a ticket's blanks can be left in. Taking them out is slow, and whole rows do not need it."""
    whole_rows = all(set(prize.patterns) <= set(TICKET_PATTERNS) for prize in game.prizes)
    return whole_rows and all(goal.is_plain for goal in game.goals)


def _goals_on_every_cell(game: Bingo) -> list[Goal]:
    """`game.goals` counts only the numbered cells, but a dealt card's blanks may be anywhere."""

    def goal(prize: Prize) -> Goal:
        patterns = expand(prize.patterns, game.rows, game.columns, MAX_PATTERNS)
        return Goal(game.rows * game.columns, tuple(tuple(sorted(each.cells)) for each in patterns), prize.need)

    return list(map(goal, game.prizes))


def _held(times: Ints, goal: Goal, finishes: Ints, winners: Flags) -> tuple[Flags, Flags]:
    """Whether any winner had each pattern on winning, as [pattern, round]; and won by each cell, as [cell, round]."""
    cards = np.flatnonzero(winners)
    rounds = cards % winners.shape[1]
    won_at = finishes.take(cards)
    held = np.zeros((len(goal.patterns), winners.shape[1]), bool)
    last = np.zeros((goal.one_part.cells, winners.shape[1]), bool)
    for part in np.split(times.reshape(len(times), -1).take(cards, axis=1), goal.parts):
        has_won = prize_time(part, goal.one_part) <= won_at if goal.parts > 1 else True
        for row, time in zip(held, pattern_times(part, goal), strict=True):
            row[rounds[(time <= won_at) & has_won]] = True
        cells, winning = np.nonzero(part == won_at)
        last[cells, rounds[winning]] = True
    return held, last


def _all_won(game: Bingo, draws: Ints) -> Flags:
    won = [np.count_nonzero(prize_time(draws, goal) <= LAST_DRAW, axis=0) for goal in game.goals]
    return np.asarray(np.all([count >= game.winners_needed(prize) for prize, count in enumerate(won)], axis=0))
