"""`bingo-odds simulate` against yardstick.c, as whole processes: python -m tests.benchmarks.yardstick. It needs cc."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bingo_gui import save
from tests.benchmarks.simulation_rates import BALLS


def timed(*command):
    start = perf_counter()
    printed = subprocess.check_output([*map(str, command)], text=True)
    return perf_counter() - start, printed


def compare(program, game, players, games):
    """The two take turns, so that a slow spell of the machine slows both."""
    ours = Path(sys.executable).with_name("bingo-odds"), "simulate", game, "--players", players, "--games", games
    runs = [(timed(program, players, games), timed(*ours, "--json")) for _ in range(3)]
    (their_time, their_mean), (our_time, report) = map(min, zip(*runs, strict=True))
    assert abs(json.loads(report)["results"][0]["mean"] - float(their_mean)) < 0.1
    print(f"{games:,} games for {players}: {our_time:.2f} s, which is {their_time / our_time:.2f} times as fast as C")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        program, game = Path(folder, "yardstick"), Path(folder, "game.toml")
        subprocess.run(["cc", "-O3", "-o", program, Path(__file__).with_suffix(".c")], check=True)
        save(BALLS, game)
        compare(program, game, 1, 30_000_000)
        compare(program, game, 100, 300_000)
