"""The public `exact` and `simulate`, which take a game or a programme."""

from collections.abc import Callable, Sequence

from ..model.game import Game
from ..model.language import tr, trn
from ..model.programme import Document, Programme
from ..model.results import Exact, Report, Simulated
from ..model.words import listed
from ..simulation import batches
from ..simulation.whole_games import play_programme
from ..solver.budget import WORK, Budget, all_within
from . import answers
from .night import game_length, total_length, total_margin, winners_trial

_WORK_FOR_A_PROGRAMME = 3 * WORK
_LEAST_FOR_A_GAME = WORK / 60
_USED_UP = tr("the programme is too much work to solve whole")
_NO_WINNERS = tr("the lengths are exact, but the number of winners is too much work to find")


def exact(game: Document) -> Report[Exact]:
    """The exact distribution of each prize, or of a programme's total draws. `method` says where it is not exact."""
    return Report(game.name, (_whole(game),)) if isinstance(game, Programme) else answers.exact(game)


def simulate(game: Document, games: int = batches.DEFAULT_GAMES, seed: int | None = None) -> Report[Simulated]:
    """Play a game or a programme. The same one, number and seed give the same counts, on any number of cores."""
    if isinstance(game, Programme):
        return Report(game.name, (play_programme(game, *batches.checked_run(games, seed)),))
    return batches.simulate(game, games, seed)


def _whole(programme: Programme) -> Exact:
    steps = programme.rules
    solved = _solved(steps)
    winners = {rules: length.expected_winners for rules, length in solved.items()}
    reasons = {rules: length.reason for rules, length in solved.items()}
    approximate = any(length.method == "approximate" for length in solved.values())
    for rules in [rules for rules in solved if winners[rules] is None]:
        if approximate:
            winners[rules] = winners_trial(rules).mean_winners
        reasons[rules] = reasons[rules] or (tr("its winners were simulated") if approximate else _NO_WINNERS)
    return Exact.of(
        total_length([solved[rules] for rules in steps]),
        name=programme.name,
        method="approximate" if approximate else "exact",
        reason=by_step([reasons[rules] for rules in steps], _in_steps) or None,
        expected_winners=None if None in winners.values() else sum(winners[rules] or 0 for rules in steps),
        games=min((length.games for length in solved.values() if length.games), default=None),
        margins={"mean": total_margin([solved[rules] for rules in steps]), "tie": None} if approximate else None,
    )


def _solved(steps: Sequence[Game]) -> dict[Game, Exact]:
    """Each different game, once. They share one budget, but a hard one does not starve the easy ones after it."""
    left, solved = _WORK_FOR_A_PROGRAMME, {}
    for rules in dict.fromkeys(steps):
        allowed = min(max(left, _LEAST_FOR_A_GAME), WORK)
        budget = Budget(_USED_UP, allowed)
        with all_within(budget):
            solved[rules] = game_length(rules)
        left -= allowed - max(budget.work, 0)
    return solved


def by_step(reasons: Sequence[str | None], where: Callable[[list[str], str], str]) -> str:
    """Each different reason, with the steps that it is true of. `where` gets no numbers if that is all of them."""
    parts = []
    for reason in filter(None, dict.fromkeys(reasons)):
        numbers = [str(number) for number, each in enumerate(reasons, 1) if each == reason]
        parts.append(where([] if len(numbers) == len(reasons) > 1 else numbers, reason))
    return "; ".join(parts)


def _in_steps(numbers: list[str], reason: str) -> str:
    if not numbers:
        return tr("in every step, {reason}", reason=reason)
    return trn(
        "in step {numbers}, {reason}",
        "in steps {numbers}, {reason}",
        len(numbers),
        numbers=listed(numbers),
        reason=reason,
    )
