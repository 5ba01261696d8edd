"""How long exact answers take, with every cache emptied first: python -m tests.benchmarks.exact_times

Each game is solved in a process of its own, whose peak memory includes Python and numpy. For Linux.
"""

import gc
import multiprocessing
import random
import resource
import string
from dataclasses import replace
from functools import lru_cache

from bingo_gui import Bingo, Card, Prize, exact, load
from bingo_gui.model.cards.card import as_grid
from bingo_gui.solver import memory
from bingo_gui.solver.answers import curve, solve
from tests.simulation.games import CORNERS, race

from .measure import best_times

LINES = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]
_CLASS = load("class-of-30")
_STAMPS = (Prize("Stamps", ("XX/XX", "X.X/.X./X.X"), 6),)
_FULL = (Prize("Full", ("full",)),)
GAMES = {
    "thirty cards, d20": _CLASS,
    "the same, full card": replace(_CLASS, prizes=_FULL),
    "a word on 26 faces": race("STATISTICS", faces=tuple(string.ascii_uppercase)),
    "us-75, 100,000": replace(load("us-75"), players=100_000),
    "10×10 of 1,000, lines": Bingo(rows=10, columns=10, numbers=(0, 999), device="die"),
    "past the state budget": Bingo(rows=10, columns=10, numbers=(0, 999), device="balls", prizes=_STAMPS),
    "two d20s, 4×4 full": Bingo(rows=4, columns=4, device="dice", dice=(20, 20), prizes=_FULL),
    **CORNERS,
}


def picked(count, side, **keys):
    """A class whose cards are filled by the device itself."""
    device, dealer = Bingo(rows=1, columns=1, **keys).draws_with, random.Random(1)

    def cells():
        if device.put_back:
            return dealer.choices(device.numbers, device.weights, k=side * side)
        return dealer.sample(device.numbers, side * side, counts=device.weights)

    cards = [Card(f"Pupil {place}", as_grid(cells(), side)) for place in range(count)]
    return Bingo(rows=side, columns=side, cards=cards, **keys)


_HORSES = [Card(f"Horse {number}", [[number] * 10]) for number in range(1, 13)]
CLASSES = {
    "1, two dice, 3×3 full": picked(1, 3, device="two dice", prizes=_FULL),
    "30, two dice, 3×3 full": picked(30, 3, device="two dice", prizes=_FULL),
    "30, two dice, 4×4 full": picked(30, 4, device="two dice", prizes=_FULL),
    "30, two dice, 5×5 line": picked(30, 5, device="two dice"),
    "30, product, 3×3 line": picked(30, 3, device="dice", combine="product"),
    "28, 36 balls, 3×3 full": picked(28, 3, device="balls", numbers=(1, 36), prizes=_FULL),
    "2, 75 balls, 5×5 line": picked(2, 5, device="balls", numbers=(1, 75)),
    "twelve horses": Bingo(rows=1, columns=10, device="two dice", cards=_HORSES, prizes=_FULL),
    "30, d10 + d20, 4×4 full": picked(30, 4, device="dice", dice=(10, 20), prizes=_FULL),
    "30, 75 balls, 5×5 line": picked(30, 5, device="balls", numbers=(1, 75)),
}


def forget():
    memory.trim(0)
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


def class_and_print(name, game):
    """In CPU time. The shares follow the curve, as in the window, and their time includes it."""
    answers = []
    first = best_times(lambda: curve(game, 0), 1)[1]
    rest = best_times(lambda: answers.append(solve(game, 0)), 1)[1]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    print(f"{name:<28}{first:>9.3f}{first + rest:>9.3f}{megabytes:>9.0f}  {answers[0].reason or 'exact'}", flush=True)


def each_in_a_process(work, games):
    for row in games.items():
        process = multiprocessing.get_context("fork").Process(target=work, args=row)
        process.start()
        process.join()


if __name__ == "__main__":
    print(f"{'picked cards':<28}{'curve':>9}{'shares':>9}{'peak MB':>9}", flush=True)
    each_in_a_process(class_and_print, CLASSES)
    print(f"\n{'game':<28}{'seconds':>9}{'peak MB':>9}  method", flush=True)
    each_in_a_process(solve_and_print, GAMES)
    icosahedron()
