"""How long a game lasts until its last prize, how long several last together, and how many winners they have."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from math import hypot
from typing import TypeVar

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.game import Game
from ..model.language import tr
from ..model.last_prize import last_prize
from ..model.limits import MAX_DRAWS, MAX_STEPS
from ..model.progress import as_part, checkpoint
from ..model.results import TAIL, Distribution, Exact
from ..simulation.batches import batch_size
from ..simulation.totals import Totals
from ..simulation.whole_games import Trial, trial
from ..solver.answers import solve
from ..solver.dealt import DEPENDENT, are_dependent
from .answers import cards_in_play, from_play, played
from .answers import solve as solve_or_play

Answer = TypeVar("Answer")

ENOUGH = 19 / 20
_BATCHES_A_GAME = 12  # which are roughly equal work
_FEWEST_GAMES, _MOST_GAMES = 200, 100_000
_MOST_CARDS = 2_000_000  # dealt in all, so that a vast hall has fewer games
_FEWEST_IN_A_VAST_HALL = 30
_MOST_PLAIN_PRODUCTS = 20_000_000
_FFT_NOISE = 1e-15  # as a share of the greatest chance


@dataclass(frozen=True, eq=False)
class Night:
    """The length in draws of each of a night's games, and of them all."""

    games: tuple[Exact, ...]
    total: Distribution


@dataclass(frozen=True)
class Winners:
    """How many win, over all the prizes of one game or of several."""

    mean: float
    enough: int  # prizes, 19 times in 20
    simulated: int  # times; of several games, the fewest


def game_length(rules: Game) -> Exact:
    """The draws until all of a game's prizes are won. It is never unavailable: failing all else, the game is played.

    `expected_winners` is over all the prizes, or None if the solver cannot find it and the game was not played.
    """
    last, prizes = last_prize(rules), range(len(rules.prize_names))
    if isinstance(rules, Bingo) and rules.deals and any(are_dependent(rules, prize) for prize in prizes):
        return _simulated(rules, DEPENDENT, None)
    order = sorted(prizes, key=lambda prize: prize != last)  # a shared budget goes to it first
    answers = [solve(rules, prize) for prize in order]
    known = [answer.expected_winners for answer in answers if answer.expected_winners is not None]
    winners = sum(known) if len(known) == len(answers) else None
    if last is None:
        return _simulated(rules, tr("no prize is known to be always the last"), winners)
    if answers[0].method == "unavailable":
        return _simulated(rules, answers[0].reason or "", None)
    return Exact.of(answers[0].distribution, expected_winners=winners)


def careful_length(rules: Game) -> Exact:
    """As `game_length`, from as many games as a single answer gets, since a jackpot's chance is small."""
    last = last_prize(rules)
    if last is not None and (answer := solve_or_play(rules, last)).method != "unavailable":
        return answer
    return _simulated(rules, tr("no prize is known to be always the last"), None, played(rules, 1))


def _simulated(rules: Game, why: str, winners: float | None, run: Trial | None = None) -> Exact:
    run = run or winners_trial(rules)
    lengths = Distribution(run.lengths)
    if len(run.lengths) <= MAX_DRAWS and lengths.sd > 0.004 * lengths.mean * run.games**0.5:
        run = played(rules, 1)  # so that the mean's margin is within 1%
    counts = np.rint(run.lengths[:MAX_DRAWS] * run.games).astype(int)
    answer = from_play(Totals(run.games, counts), why, expected_winners=winners or run.mean_winners)
    return replace(answer, tie=None, margins={**(answer.margins or {}), "tie": None})


def draws_left(length: Exact, calls: int) -> float:
    """The mean number of further draws, given that the game is not over after so many calls; 0 if it must be over."""
    survival = length.distribution.survival
    if calls >= len(survival) or not survival[calls]:
        return 0.0
    past_the_curve = max((length.mean or 0) - survival[:-1].sum(), length.tail) if length.tail >= TAIL else length.tail
    return float((survival[calls:-1].sum() + past_the_curve) / survival[calls])


def total_length(lengths: Sequence[Exact]) -> Distribution:
    """The total draws of games played one after another. They are independent, so their lengths convolve."""
    return reduce(_one_then_other, map(_uncut, lengths))


def total_margin(lengths: Sequence[Exact]) -> float:
    """The margin of the total's mean. One run serves every repeat of a game, so those errors add in full."""
    margins = Counter((each.mean, each.margins["mean"] or 0) for each in lengths if each.margins)
    return hypot(*(times * margin for (_, margin), times in margins.items()))


def _uncut(length: Exact) -> Distribution:
    """A negligible tail goes on the next draw, or fifty of them would add up to one that shows."""
    whole = length.distribution
    if 0 < whole.tail < TAIL and len(whole.chances) < MAX_DRAWS:
        return replace(whole, chances=np.append(whole.chances, whole.tail), tail=0.0)
    return whole


def _one_then_other(one: Distribution, other: Distribution) -> Distribution:
    checkpoint()
    chances = np.append(0.0, _convolved(one.chances, other.chances))  # each takes at least one draw
    tail = one.tail + (1 - one.tail) * other.tail + float(chances[MAX_DRAWS:].sum())
    return Distribution(chances[:MAX_DRAWS], min(tail, 1.0), (one.mean + other.mean, one.variance + other.variance))


def _convolved(one: Floats, other: Floats) -> Floats:
    if len(one) * len(other) <= _MOST_PLAIN_PRODUCTS:
        return np.convolve(one, other)
    length = len(one) + len(other) - 1
    size = 1 << length.bit_length()
    chances = np.fft.irfft(np.fft.rfft(one, size) * np.fft.rfft(other, size), size)[:length]
    return np.where(chances > _FFT_NOISE * chances.max(), chances, 0.0)


@lru_cache(MAX_STEPS)
def winners_trial(rules: Game) -> Trial:
    """The winners of one game's prizes depend on each other, so how many there are in all comes from play."""
    fewest = min(max(_MOST_CARDS // cards_in_play(rules), _FEWEST_IN_A_VAST_HALL), _FEWEST_GAMES)
    return trial(rules, min(max(_BATCHES_A_GAME * batch_size(rules), fewest), _MOST_GAMES))


def enough_prizes(trials: Sequence[Trial]) -> int:
    """The fewest prizes that give every winner of these games one, 19 times in 20."""
    chances = reduce(_convolved, (each.winners for each in trials))
    return int(np.searchsorted(np.cumsum(chances), ENOUGH - TAIL))


def call_limit(length: Distribution, chance: float) -> int:
    """The limit whose chance of a win within it is nearest to this one, of those within which a win can come."""
    gaps = np.where(length.cumulative > 0, np.abs(length.cumulative - chance), np.inf)
    return int(gaps.argmin()) + 1


# The window asks again whenever one game changes, and its worker may be called away half-way through.
_known_length = lru_cache(MAX_STEPS)(game_length)


def night_lengths(steps: tuple[Game, ...]) -> Night:
    lengths = _for_each(steps, _known_length)
    return Night(lengths, total_length(lengths))


def night_winners(steps: tuple[Game, ...]) -> tuple[Winners, ...]:
    """The winners of each game, and last those of the whole night."""
    trials = _for_each(steps, winners_trial)
    return tuple(
        Winners(sum(each.mean_winners for each in some), enough_prizes(some), min(each.games for each in some))
        for some in [*([each] for each in trials), trials]
    )


def _for_each(steps: Sequence[Game], work: Callable[[Game], Answer]) -> tuple[Answer, ...]:
    answers = []
    for place, rules in enumerate(steps):
        with as_part(place, 1, len(steps)):
            checkpoint(0)
            answers.append(work(rules))
    return tuple(answers)
