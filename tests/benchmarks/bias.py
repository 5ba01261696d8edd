"""Chi-square of simulated games against the exact answer: python -m tests.benchmarks.bias [GAMES]

Tickets and strips that share a caller have no exact answer. Instead, one is put through the code that plays them.
"""

import sys
from dataclasses import replace
from itertools import product
from unittest.mock import patch

from bingo_gui import Bingo, Prize, exact, load, simulate
from bingo_gui.simulation import bingo_batch
from tests.simulation.fit import chi_square
from tests.simulation.games import DEVICES, LIBERTIES, filled_by_its_device

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000
UNLIKELY = 1e-4
_LAYOUTS = {"any": load("icosahedron"), "columns": load("us-75"), "ticket": load("uk-90")}
_LAYOUTS["strip"] = replace(_LAYOUTS["ticket"], layout="strip")
_ROW_AND_COLUMN = Prize("Both", ("rows",), also=("columns",))
_TWO_DICE = Bingo(rows=3, columns=3, numbers=(2, 12), device="two dice")
# Their dealt cards take the solver too long.
_PICKED_ONLY = {"6d100 added", "highest of 4d20", "difference of 2d20", "spinner of 200"}


def designs():
    dealt = {
        f"{device}, {layout}": replace(game, device=device)
        for device in ("balls", "die")
        for layout, game in _LAYOUTS.items()
    }
    for name, game in (dealt | {"two dice, any": _TWO_DICE}).items():
        yield f"{name}, alone", game
        yield f"{name}, 3 separate", replace(game, players=3, caller="separate")
        if not game.card_layout.has_blanks:
            yield f"{name}, 3 shared", replace(game, players=3)
    for name in "friday-night", "class-of-30", "card-cycle", "two-dice", "penney", "double-six", "tambola":
        yield name, load(name)
    for name in "icosahedron", "card-cycle":
        yield f"{name}, also", replace(load(name), prizes=(_ROW_AND_COLUMN,))
    yield "two-dice, separate", replace(load("two-dice"), caller="separate")
    yield "penney, weights 3:2", replace(load("penney"), weights=(3, 2))
    yield from LIBERTIES.items()
    for name, keys in DEVICES.items():
        game = Bingo(rows=2, columns=2, **keys)
        if name not in _PICKED_ONLY:
            yield f"{name}, alone", game
            yield f"{name}, 3 separate", replace(game, players=3, caller="separate")
        yield f"{name}, picked", filled_by_its_device(game, 3)


def p_values(name, game, seed):
    for played, answer in zip(simulate(game, GAMES, seed), exact(game), strict=True):
        assert answer.method == "exact", answer.reason
        statistic, freedom, lengths = chi_square(played.counts, answer.pmf, GAMES)
        wins = chi_square([played.ties, *played.wins.values()], [answer.tie, *answer.win.values()], GAMES)
        shown = f"{wins[2]:.4f}" if wins[1] else "-"
        print(f"{name:<34}{played.name[:10]:<11}{statistic:>8.1f}{freedom:>5}{lengths:>9.4f}{shown:>9}", flush=True)
        yield from (lengths, wins[2]) if wins[1] or not wins[2] else (lengths,)


if __name__ == "__main__":
    print(f"{'game':<34}{'prize':<11}{'chi²':>8}{'df':>5}{'p':>9}{'p, wins':>9}")
    found = [p for seed, (name, game) in enumerate(designs()) for p in p_values(name, game, seed)]
    with patch.object(bingo_batch, "_shares_bands", lambda _: True):
        for seed, (layout, device) in enumerate(product(["ticket", "strip"], ["balls", "die"]), 100):
            found += p_values(f"{device}, {layout}, looked up", replace(_LAYOUTS[layout], device=device), seed)
    print(f"{len(found)} tests; {sum(p < 0.05 for p in found)} below 0.05; the least p is {min(found):.4f}")
    sys.exit(int(min(found) < UNLIKELY))
