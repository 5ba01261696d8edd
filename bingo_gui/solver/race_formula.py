"""Counts, recurrence and generating function of a race."""

import numpy as np

from ..model.language import tr, trn
from ..model.progress import checkpoint
from ..model.race import Race
from ..model.race_states import race_states
from ..model.words import listed
from .formula import Formula, counting_step, recurrence_steps
from .generating_function import GeneratingFunction
from .notation import FormulaStep, digits, fraction, same
from .races import chain_of

_LISTED_LENGTHS = 4
_MOST_LISTED = 40


def race_formula(race: Race, prize: int, count: int) -> Formula:
    from flint import fmpz_mat

    chain = chain_of(race)
    going, ending = fmpz_mat(chain.going.tolist()), fmpz_mat(chain.ending_by_winner.tolist())
    now, rows = fmpz_mat(np.eye(1, len(chain.going), dtype=int).tolist()), []
    for _ in range(max(count, len(chain.going))):
        checkpoint()
        rows.append([int(ways) for ways in (now * ending).entries()])
        now *= going
    totals = [sum(row) for row in rows]
    function = GeneratingFunction(totals[: len(chain.going)], going.charpoly().coeffs()[::-1])
    *by_player, ties = ([row[column] for row in rows[:count]] for column in range(len(race.players) + 1))
    by_winner = dict(zip(race.player_names, by_player, strict=True))
    steps = [counting_step(totals[:count], chain.total)]
    if len(race.players) > 1:
        steps += [
            FormulaStep(tr("Of these, {name} wins:", name=name), values=digits(terms))
            for name, terms in by_winner.items()
        ]
        steps += [FormulaStep(tr("And these are ties:"), values=digits(ties))] if any(ties) else []
    steps += [*recurrence_steps(function)[::-1], *_winning_sequences(race)]
    steps.append(FormulaStep(tr("The mean length:"), ((same("E(T) ="), fraction(chain.mean)),)))
    return Formula(steps=tuple(steps), terms=totals[:count], terms_by_winner=by_winner, recurrence=function.recurrence)


def _winning_sequences(race: Race) -> list[FormulaStep]:
    """A step for each length that lists its winning sequences, for as long as they are few."""
    states, steps = race_states(race), list[FormulaStep]()
    runs = [("", 0)]
    while runs and len(runs) * len(race.faces) <= 20_000 and len(steps) < _LISTED_LENGTHS:
        moves = [
            (run + face, move)
            for run, state in runs
            for face, move in zip(race.faces, states.moves[state], strict=True)
        ]
        runs = [(run, move) for run, move in moves if isinstance(move, int)]
        won = sorted((move, run) for run, move in moves if isinstance(move, tuple))
        if len(won) > _MOST_LISTED:
            break
        if won:
            values = (f"{run} ({listed([race.player_names[p] for p in winners])})" for winners, run in won)
            steps.append(
                FormulaStep(
                    trn(
                        "n = {length} has {count} winning sequence:",
                        "n = {length} has {count} winning sequences:",
                        len(won),
                        length=len(won[0][1]),
                    ),
                    values=tuple(values),
                )
            )
    return steps
