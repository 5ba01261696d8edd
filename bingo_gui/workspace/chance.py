"""Where every random number of the workspace comes from."""

import secrets
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import partial

from numpy.random import Generator

from ..model.checked import digest
from ..model.game import Game
from ..model.sittings.log import Mark, Round
from ..simulation.chance import Use, generator
from ..simulation.ledger import Ledger
from ..simulation.totals import Outcome

_BATCHES_A_PILE = 1 << 32


@dataclass(eq=False)
class Pile:
    """The simulated games of one set of rules. It hands out batch numbers, so that no game is played twice."""

    rules: Game
    ledger: Ledger
    seed: int
    next_batch: int
    latest: list[Outcome] | None = None  # the last round, if it came from the stage

    def __iter__(self) -> Iterator[int]:
        return self

    def __next__(self) -> int:
        self.next_batch += 1
        return self.next_batch - 1


class Chance:
    """Calls and printed cards come from a secret that is never stored. `seed` is stored, and gives neither away."""

    def __init__(self, secret: int | None = None) -> None:
        """With a `secret` given, a run can be repeated."""
        self._secret = secrets.randbits(128) if secret is None else secret
        self.seed = int(digest("seed", str(self._secret)), 16) % 10**9
        self.rewind()

    def rewind(self) -> None:
        """From here on, the secret gives what it would after a fresh start."""
        self._counts = Counter[str]()

    def new_round(self, used: Container[Mark] = ()) -> Round:
        numbers = iter(partial(self._next, "round"), None)
        return Round(seed=self.seed, number=next(n for n in numbers if (self.seed, n) not in used))

    def new_pile(self, game: Game) -> Pile:
        return Pile(game.rules, Ledger(len(game.prize_names)), self.seed, self._next("pile") * _BATCHES_A_PILE)

    def for_calls(self, round_: Round) -> Generator:
        return self._stream("calls", str(round_.seed), round_.number, len(round_.draws))

    def for_printing(self, earlier: str = "") -> Generator:
        """`earlier` names the set in hand, so that a run with the same secret does not print it again."""
        return self._stream("print", earlier)

    def for_tallies(self, drawn: int) -> Generator:
        return self._stream("tally", drawn)

    def _stream(self, use: Use, *more: object) -> Generator:
        return generator(self._secret, use, int(digest(self._next(use), *more), 16))

    def _next(self, use: str) -> int:
        self._counts[use] += 1
        return self._counts[use] - 1
