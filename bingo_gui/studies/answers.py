"""The answer for a prize: exact where the solver can give it, and from real play where that is the next best."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, sqrt
from typing import Any

import numpy as np

from ..model.arrays import Floats
from ..model.bingo import Bingo
from ..model.game import Game
from ..model.goal import Goal
from ..model.language import tr
from ..model.limits import MAX_DRAWS, MAX_SHARING, TooBig
from ..model.results import SDS_IN_MARGIN, Distribution, Exact, Report
from ..simulation.totals import Totals
from ..simulation.whole_games import Trial, trial
from ..solver import answers as solver
from ..solver.last_tick import endings, kinds_of
from ..solver.winning_sets import ticks_at_win

_GAMES_FOR_A_TIE = 10_000  # which is then within 0.01
_MEAN_WITHIN = 0.01  # of itself
_MOST_CARDS = 1_000  # for which those margins are promised
_FEWEST_GAMES, _MOST_GAMES = 100, 400_000
_VAST_CROWD, _FEWEST_ROUGH_GAMES = 20_000, 20  # such a game is slow to deal, and its length hardly varies
_ROUGHLY = 1 / 16  # of the work, where there are many designs to answer for


def exact(game: Game, *, patterns: bool = False) -> Report[Exact]:
    def answer(prize: int) -> Exact:
        found = solver.with_money(solver.with_names(solve(game.rules, prize), game), game, prize)
        return _with_endings(found, game.rules, prize) if patterns else found

    return solver.each_prize(game, answer)


def solve(game: Game, prize: int) -> Exact:
    return _or_played(solver.solve(game, prize), game, prize, 1)


def curve(game: Game, prize: int) -> Exact:
    """As the solver's `curve`, it may leave out who wins."""
    return _or_played(solver.curve(game, prize), game, prize, 1)


def roughly(game: Game, prize: int) -> Exact:
    """What `solve` gives, but from fewer games if it has to be played."""
    return _or_played(solver.solve(game, prize), game, prize, _ROUGHLY)


def sharing(game: Game, prize: int) -> Floats:
    """The chance that the prize has just the winners that it needs, one more, and so on."""
    if curve(game, prize).method != "approximate":
        return solver.sharing(game, prize)
    totals = played(game, 1).prizes[prize]
    return np.asarray(np.pad(totals.sharing, (0, MAX_SHARING - len(totals.sharing))) / totals.games)


def _or_played(answer: Exact, game: Game, prize: int, effort: float) -> Exact:
    """The answer or, if it is unavailable for a crowd in bands or for later winners, one from real play."""
    shares_bands = isinstance(game, Bingo) and game.deals and game.callers < game.players and bool(game.bands)
    if answer.method != "unavailable" or not (shares_bands or game.winners_needed(prize) > 1):
        return answer
    run = played(game, effort)
    found = from_play(run.prizes[prize], answer.reason or "", expected_winners=float(run.prize_winners[prize]))
    shares = (run.prizes[prize].shares / run.games).tolist()
    if isinstance(game, Bingo) and game.deals:
        found = replace(found, ticks_pmf=_ticks_alone(game.goals[prize]))
    return replace(found, share=dict(zip(game.player_names, shares, strict=True)))


@lru_cache(maxsize=16)
def _ticks_alone(goal: Goal) -> tuple[float, ...] | None:
    try:
        return ticks_at_win(goal)
    except TooBig:
        return None


@lru_cache(maxsize=128)
def played(game: Game, effort: float) -> Trial:
    """One run serves every prize. With an effort of 1, it is long enough for the promised margins."""
    cards = cards_in_play(game)
    fewest = _FEWEST_ROUGH_GAMES if effort < 1 and cards > _VAST_CROWD else _FEWEST_GAMES
    games = max(round(_GAMES_FOR_A_TIE * min(effort * _MOST_CARDS / cards, 1)), fewest)
    run = trial(game, games)
    if effort == 1 and cards <= _MOST_CARDS and (enough := games_for_margins(run.prizes)) > games:
        return trial(game, enough)
    return run


def cards_in_play(game: Game) -> int:
    """How many cards the players hold in all. A strip counts as six."""
    return game.player_count * (game.card_layout.parts if isinstance(game, Bingo) else 1)


def games_for_margins(so_far: Sequence[Totals]) -> int:
    """How many games the promised margins take, going by the spread so far. There are some to spare."""
    spread = max((each.sd or 0) / (each.mean or 1) for each in so_far)
    thousands = ceil(1.1 * (SDS_IN_MARGIN * spread / _MEAN_WITHIN) ** 2 / 1_000)
    return min(max(1_000 * thousands, _GAMES_FOR_A_TIE), _MOST_GAMES)


def from_play(totals: Totals, why: str, **others: Any) -> Exact:
    """An approximate answer. An unfinished game counts as one draw past the limit, so the mean then falls short."""
    games, lengths = totals.games, totals.distribution
    whole = Distribution(np.append(np.pad(lengths.chances, (0, MAX_DRAWS - len(lengths.chances))), lengths.tail))
    seen = whole if lengths.tail else lengths
    reason = tr("{reason}, so it was simulated {games} times", reason=why, games=games)
    if lengths.tail:
        reason = tr(
            "{reason}; some of those were stopped at {most} draws, so the true mean is higher",
            reason=reason,
            most=MAX_DRAWS,
        )
    tie = totals.ties / games
    margins = {"mean": seen.sd / sqrt(games), "tie": sqrt(max(tie * (1 - tie), 1 / games) / games)}
    return Exact.of(
        replace(lengths, moments=(seen.mean, seen.variance)),
        method="approximate",
        reason=reason,
        tie=tie,
        games=games,
        margins={key: SDS_IN_MARGIN * error for key, error in margins.items()},
        **others,
    )


def _with_endings(answer: Exact, game: Game, prize: int) -> Exact:
    if not (isinstance(game, Bingo) and answer.method == "exact"):
        return answer
    try:
        found = endings(game, prize)
    except TooBig:
        return answer
    return replace(answer, patterns=dict(zip(kinds_of(game, prize), found.patterns, strict=True)), cells=found.cells)
