"""Spread rounds over batches, and batches over the cores."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import Context, copy_context
from functools import cache, partial
from itertools import count
from numbers import Integral
from threading import Event
from typing import Any, Protocol

import numpy as np

from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.game import Game
from ..model.language import tr
from ..model.progress import Stopped, checkpoint, watched_by
from ..model.race import Race
from ..model.results import Report, Simulated
from . import bingo_batch, race_batch
from .chance import generator
from .ledger import Ledger
from .totals import Outcome, Totals

DEFAULT_GAMES = 100_000
_TALLIED_ROUNDS = 100_000
_TALLIED_CARDS = 100_000_000
_MOST_THREADS = 8  # beyond this they only queue for the interpreter


class _Simulator(Protocol):
    def batch_size(self, game: Any, /) -> int: ...
    def play_batch(self, game: Any, rng: np.random.Generator, rounds: int, tally: bool, /) -> list[Outcome]: ...


_SIMULATORS: dict[type[Game], _Simulator] = {Bingo: bingo_batch, Race: race_batch}


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def checked_run(games: int, seed: int | None) -> tuple[int, int]:
    """How many games to play, and the seed, which is fresh if none is given."""
    seed = fresh_seed() if seed is None else seed
    for key, value, least in ("games", games, 1), ("seed", seed, 0):
        if not isinstance(value, Integral) or value < least:
            raise GameError(
                tr("{key} must be a whole number from {least}; found {value}", key=key, least=least, value=repr(value))
            )
    return int(games), int(seed)


def batch_size(game: Game) -> int:
    return _SIMULATORS[game.family].batch_size(game)


def simulate(game: Game, games: int = DEFAULT_GAMES, seed: int | None = None) -> Report[Simulated]:
    """Play rounds of the game. The same game, number and seed give the same counts, on any number of cores."""
    games, seed = checked_run(games, seed)
    ledger = Ledger(len(game.prize_names), listing=False)
    play_into(ledger, game, games, seed, count())
    return report_of(game, [record.totals for record in ledger.records], seed)


def report_of(game: Game, by_prize: Sequence[Totals], seed: int) -> Report[Simulated]:
    results = (
        Simulated(
            name=name,
            games=totals.games,
            seed=seed,
            counts=tuple(totals.counts.tolist()),
            unfinished=totals.games - totals.finished,
            mean=totals.mean,
            sd=totals.sd,
            ties=totals.ties,
            wins={}
            if game.has_later_winners(prize)
            else dict(zip(game.player_names, totals.wins.tolist(), strict=True)),
            share=dict(zip(game.player_names, (totals.shares / totals.games).tolist(), strict=True)),
        )
        for prize, (name, totals) in enumerate(zip(game.prize_names, by_prize, strict=True))
    )
    return Report(game.name, tuple(results))


def play_into(
    ledger: Ledger,
    game: Game,
    games: int | None,
    seed: int,
    batch_numbers: Iterator[int],
    *,
    tally: bool = False,
    spare_cores: int = 0,
) -> None:
    """Add this many rounds to the ledger, or go on until stopped. Tallies are slow, so they cover only the first."""
    size = batch_size(game)
    to_tally = min(_TALLIED_ROUNDS, _TALLIED_CARDS // game.player_count) - ledger.games if tally else 0
    threads = min(max((os.cpu_count() or 1) - spare_cores, 1), _MOST_THREADS)
    keep_freed_memory()
    pending: deque[Future[list[Outcome]]] = deque()
    pool = ThreadPoolExecutor(threads)
    dropped = Event()
    before = ledger.games
    started = 0
    try:
        while pending or started != games:
            while started != games and len(pending) < 2 * threads:
                rounds = size if games is None else min(size, games - started)
                batch = partial(_play, game, seed, next(batch_numbers), rounds, started < to_tally)
                pending.append(pool.submit(_unless_dropped, batch, dropped, copy_context()))
                started += rounds
            ledger.add(pending.popleft().result())
            checkpoint((ledger.games - before) / games if games else None)
    finally:
        dropped.set()
        pool.shutdown(cancel_futures=True)


@cache
def keep_freed_memory() -> None:
    """Save every batch from faulting its arrays in afresh, which can take longer than playing it.

    glibc hands freed memory back to the system once that exceeds twice the largest block yet freed, up to 32 MB.
    This block is never touched, so it costs nothing.
    """
    np.empty(30_000_000, np.uint8)


def _unless_dropped(batch: Callable[[], list[Outcome]], dropped: Event, caller: Context) -> list[Outcome]:
    """Pass a batch's checkpoints on to the caller's watcher, and give up once the caller has left, as on Ctrl+C."""

    def watch(share_done: float | None) -> None:
        if dropped.is_set():
            raise Stopped
        caller.run(checkpoint, share_done)

    with watched_by(watch):
        return batch()


def _play(game: Game, seed: int, number: int, rounds: int, tally: bool) -> list[Outcome]:
    return _SIMULATORS[game.family].play_batch(game, generator(seed, "batch", number), rounds, tally)
