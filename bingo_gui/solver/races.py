"""Exact answers for races, from the absorbing chain on the starts of the patterns."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from ..model.arrays import Floats
from ..model.limits import MAX_DRAWS, MAX_SHARING
from ..model.position import Position
from ..model.progress import checkpoint
from ..model.race import Race, Racer
from ..model.race_states import race_states
from ..model.results import TAIL, Distribution, Exact
from .memory import remembered

_BLOCK = 128
_MAX_REPLY_STATES = 46_000  # over all the replies tried


class Chain:
    def __init__(self, race: Race, drawn: Sequence[int] = ()) -> None:
        """It starts after the faces that are `drawn`, which nobody has won with."""
        states = race_states(race)
        self._start = np.eye(1, len(states.prefixes), states.after(drawn), int)[0]
        self.total = race.draws_with.total
        self.endings = states.endings
        self.players = len(race.players)
        self.going = np.zeros((len(states.prefixes),) * 2, int)  # weights from state to state
        self.ending = np.zeros((len(states.prefixes), len(self.endings)), int)
        for state, moves in enumerate(states.moves):
            for move, weight in zip(moves, race.draws_with.weights, strict=True):
                if isinstance(move, int):
                    self.going[state, move] += weight
                else:
                    self.ending[state, self.endings.index(move)] += weight

    @cached_property
    def _visits(self) -> list[Fraction]:
        """The mean number of draws made from each state."""
        return self._solve(self.going.T, self._start.tolist())

    @property
    def mean(self) -> Fraction:
        return sum(self._visits, Fraction())

    @property
    def waits(self) -> list[Fraction]:
        """The mean number of draws still to come, from each state."""
        return self._solve(self.going, [1] * len(self.going))

    @property
    def variance(self) -> Fraction:
        visits_by_waits = sum(visits * wait for visits, wait in zip(self._visits, self.waits, strict=True))
        return 2 * visits_by_waits - self.mean - self.mean**2

    @cached_property
    def chances(self) -> dict[tuple[int, ...], Fraction]:
        """The chance of each set of winners."""
        return {
            winners: sum((v * w for v, w in zip(self._visits, weights, strict=True) if w), Fraction()) / self.total
            for winners, weights in zip(self.endings, self.ending.T.tolist(), strict=True)
        }

    def share(self, player: int) -> Fraction:
        return sum((chance / len(who) for who, chance in self.chances.items() if player in who), Fraction())

    def wins_alone(self, player: int) -> Fraction:
        return self.chances.get((player,), Fraction())

    def wins_alone_from(self, player: int) -> list[Fraction]:
        """The chance that the player wins alone, from each state."""
        return [ways / self.total for ways in self._solve(self.going, self.ending_by_winner[:, player].tolist())]

    @property
    def ending_by_winner(self) -> Any:
        """The weights that end the race from each state, with a column for each player and a last one for ties."""
        column = [winners[0] if len(winners) == 1 else self.players for winners in self.endings]
        return self.ending @ np.eye(self.players + 1, dtype=int)[column]

    @cached_property
    def stepped(self) -> tuple[Floats, float]:
        """The chances by draw and winner, and the chance left after them."""
        step, ahead = self.going / self.total, [self.ending_by_winner / self.total]
        for _ in range(_BLOCK - 1):
            ahead.append(step @ ahead[-1])
        leap, block = np.linalg.matrix_power(step, _BLOCK), np.hstack(ahead)
        now, rows = self._start.astype(float), list[Floats]()
        while now.sum() >= TAIL and len(rows) * _BLOCK < MAX_DRAWS:
            rows.append(now @ block)
            now = now @ leap
        return np.concatenate(rows).reshape(-1, self.players + 1), float(now.sum())

    def _solve(self, weights: Any, right: list[int]) -> list[Fraction]:
        """Solve (I - weights / total) x = right."""
        from flint import fmpz_mat

        matrix = fmpz_mat((self.total * np.eye(len(weights), dtype=int) - weights).tolist())
        solution = matrix.solve(fmpz_mat([[self.total * value] for value in right]))
        return [Fraction(int(value.p), int(value.q)) for value in solution.entries()]


chain_of = remembered(4)(Chain)


def solve(race: Race, prize: int = 0) -> Exact:
    return _answer(race, chain_of(race), 0)


def solve_from(race: Race, prize: int, position: Position) -> Exact:
    return _answer(race, Chain(race, position.drawn[0].tolist()), position.draws)


def _answer(race: Race, chain: Chain, drawn: int) -> Exact:
    by_winner, tail = chain.stepped
    win = {name: chain.wins_alone(player) for player, name in enumerate(race.player_names)}
    tie = 1 - sum(win.values())
    return Exact.of(
        Distribution(by_winner.sum(axis=1), tail, moments=(float(chain.mean), float(chain.variance))).after(drawn),
        tie=float(tie),
        expected_winners=float(sum(len(winners) * chance for winners, chance in chain.chances.items())),
        win={name: float(chance) for name, chance in win.items()},
        share={name: float(chain.share(player)) for player, name in enumerate(race.player_names)},
        fractions={"mean": str(chain.mean + drawn), "tie": str(tie), "win": {name: str(p) for name, p in win.items()}},
    )


def sharing(race: Race, prize: int = 0) -> Floats:
    chances = np.zeros(MAX_SHARING)
    for winners, chance in chain_of(race).chances.items():
        chances[min(len(winners), MAX_SHARING) - 1] += float(chance)
    return chances


def lengths_by_winner(race: Race) -> Floats:
    """The chance of ending on each draw, in a row for each winner and a last one for ties."""
    return chain_of(race).stepped[0][:MAX_DRAWS].T


def waits_alone(race: Race) -> list[Fraction]:
    """Each pattern's mean wait, with no rival."""
    return [Chain(replace(race, players=(player,))).mean for player in race.players]


def all_patterns(race: Race, length: int) -> list[str]:
    return ["".join(faces) for faces in product(race.faces, repeat=length)]


def pattern_table(race: Race, length: int) -> dict[tuple[str, str], Fraction]:
    """The chance that one pattern comes before another, for every two of this length."""
    patterns, table = all_patterns(race, length), {}
    for done, one in enumerate(patterns):
        checkpoint(done / len(patterns))
        for other in patterns[:done]:
            chance = Chain(replace(race, players=(Racer("A", one), Racer("B", other)))).wins_alone(0)
            table[one, other], table[other, one] = chance, 1 - chance
    return table


def best_reply(race: Race) -> tuple[str, bool]:
    """The last player's best pattern of the first player's length, and whether every pattern was tried.

    Where there are too many, those that lead into a rival's pattern are tried: against one rival and with fair faces,
    the best is always among them (Guibas and Odlyzko, 1981).
    """
    *rivals, player = race.players
    length = len(rivals[0].pattern)
    states = length + sum(len(rival.pattern) for rival in rivals)
    every = len(race.faces) ** length * states <= _MAX_REPLY_STATES
    leading = ((face + rival.pattern * length)[:length] for rival in rivals for face in race.faces)
    candidates = all_patterns(race, length) if every else list(dict.fromkeys(leading))
    chances: dict[str, Fraction] = {}
    for pattern in candidates:
        checkpoint(len(chances) / len(candidates))
        chances[pattern] = Chain(replace(race, players=(*rivals, Racer(player.name, pattern)))).wins_alone(len(rivals))
    return max(chances, key=chances.__getitem__), every
