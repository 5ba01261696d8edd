"""How long exact answers take, with every cache emptied first: python -m tests.benchmarks.exact_times

Each game is solved in a process of its own, whose peak memory includes Python and numpy. For Linux.
"""

import gc
import multiprocessing
import resource
import string
from dataclasses import replace
from functools import lru_cache

from bingo_gui import Bingo, Prize, exact, load
from tests.simulation.games import CORNERS, race

from .measure import best_times

LINES = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]
_CLASS = load("class-of-30")
_STAMPS = (Prize("Stamps", ("XX/XX", "X.X/.X./X.X"), 6),)
GAMES = {
    "thirty cards, d20": _CLASS,
    "the same, full card": replace(_CLASS, prizes=(Prize("Full", ("full",)),)),
    "a word on 26 faces": race("STATISTICS", faces=tuple(string.ascii_uppercase)),
    "us-75, 100,000": replace(load("us-75"), players=100_000),
    "10×10 of 1,000, lines": Bingo(rows=10, columns=10, numbers=(0, 999), device="die"),
    "past the state budget": Bingo(rows=10, columns=10, numbers=(0, 999), device="balls", prizes=_STAMPS),
    **CORNERS,
}


def forget():
    kind = type(lru_cache(print))
    for cached in gc.get_objects():
        if type(cached) is kind and cached.__module__.startswith("bingo_gui"):
            cached.cache_clear()


def uncached(work, tries):
    """The least wall time."""
    times = []
    for _ in range(tries):
        forget()
        times.append(best_times(work, 1)[0])
    return min(times)


def icepool_mean():
    """The Icosahedron's mean as an absorbing chain on the sets of ticked cells, in fractions as ours is."""
    import icepool

    def step(state, face):
        ticked = state | 1 << face if face < 9 else state
        return -1 if state < 0 or any(all(ticked >> cell & 1 for cell in line) for line in LINES) else ticked

    return icepool.mean_time_to_absorb(step, icepool.Die([0]), icepool.Die(range(20)))


def icosahedron():
    game = load("icosahedron")
    assert str(icepool_mean()) == exact(game)[0].fractions["mean"]
    ours, theirs = uncached(lambda: exact(replace(game)), 20), uncached(icepool_mean, 3)
    print(f"\nIcosahedron: {ours * 1e3:.2f} ms for the whole answer")
    print(f"icepool: {theirs * 1e3:.0f} ms for the mean alone, which is {theirs / ours:.0f} times as long")


def solve_and_print(name, game):
    answers = []
    seconds = uncached(lambda: answers.extend(exact(game)), 1)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    methods = ", ".join(sorted({answer.method for answer in answers}))
    print(f"{name:<28}{seconds:>9.3f}{megabytes:>9.0f}  {methods}", flush=True)


if __name__ == "__main__":
    print(f"{'game':<28}{'seconds':>9}{'peak MB':>9}  method", flush=True)
    for row in GAMES.items():
        process = multiprocessing.get_context("fork").Process(target=solve_and_print, args=row)
        process.start()
        process.join()
    icosahedron()
