"""How fast each kind of game is simulated, and how time and memory grow: python -m tests.benchmarks.simulation_rates"""

from dataclasses import replace
from functools import partial

from bingo_gui import Bingo, Prize, load, simulate
from bingo_gui.model.limits import MAX_DRAWS
from bingo_gui.simulation.bingo_batch import batch_size
from tests.simulation.games import DEVICES, filled_by_its_device

from .measure import best_times, peak_megabytes

BALLS = Bingo(rows=5, columns=5, numbers=(1, 90), device="balls", prizes=(Prize("Line", ("rows", "columns")),))
DEALT = {
    "balls, 5×5 of 90": BALLS,
    "die (icosahedron)": load("icosahedron"),
    "bands (us-75)": load("us-75"),
    "tickets (uk-90)": load("uk-90"),
    "two dice, dealt": Bingo(rows=3, columns=3, numbers=(2, 12), device="two dice"),
}
OTHERS = {"class-of-30": 300_000, "two-dice": 200_000, "penney": 3_000_000, "double-six": 1_000_000}
CARDS = 5_000_000


def rates():
    runs = [(name, replace(game, players=k), CARDS // k) for k in (1, 100) for name, game in DEALT.items()]
    runs.append(("die, one each", replace(load("icosahedron"), players=100, caller="separate"), CARDS // 100))
    runs += [(name, load(name), games) for name, games in OTHERS.items()]
    print(f"{'game':<20}{'players':>8}{'games/s':>13}{'ns/player':>11}{'CPU ns':>9}{'× balls':>9}")
    balls = {}
    for name, game, games in runs:
        players = game.player_count
        wall, cpu = (seconds * 1e9 / games / players for seconds in best_times(partial(simulate, game, games, 1)))
        ratio = f"{wall / balls.setdefault(players, wall):.2f}" if name not in OTHERS else ""
        print(f"{name:<20}{players:>8}{1e9 / wall / players:>13,.0f}{wall:>11.1f}{cpu:>9.1f}{ratio:>9}")


def draw_for_draw():
    """CPU time for each draw of a round, against two dice with the same cards and callers."""
    tables = {"dealt, 1": (1, "shared"), "dealt, 30": (30, "shared"), "dealt, 30 callers": (30, "separate")}
    print(f"\n{'ns a draw (× two dice)':<24}" + "".join(f"{name:>19}" for name in [*tables, "picked, 2", "picked, 30"]))
    two_dice = []
    for name, keys in DEVICES.items():
        dealt = Bingo(rows=3, columns=3, **keys)
        games = [replace(dealt, players=players, caller=caller) for players, caller in tables.values()]
        games += [filled_by_its_device(dealt, players) for players in (2, 30)]
        times = [nanoseconds_a_draw(game) for game in games]
        two_dice = two_dice or times
        cells = (f"{time:.1f} ({time / yardstick:.2f})" for time, yardstick in zip(times, two_dice, strict=True))
        print(f"{name:<24}" + "".join(f"{cell:>19}" for cell in cells), flush=True)


def nanoseconds_a_draw(game):
    work = partial(simulate, game, 2 * batch_size(game), 1)
    (result,) = work()
    draws = (result.mean or 0) * sum(result.counts) + result.unfinished * MAX_DRAWS
    return best_times(work, 2)[1] * 1e9 / draws / game.callers


def growth():
    print(f"\n{'players':>8}{'games':>12}{'seconds':>9}{'CPU':>7}{'peak MB':>9}")
    more_games = [(1, 3_000_000), (1, 30_000_000)]
    for players, games in [*more_games, (100, 30_000), (1_000, 30_000), (10_000, 300), (100_000, 300)]:
        work = partial(simulate, replace(BALLS, players=players), games, 1)
        wall, cpu = best_times(work)
        print(f"{players:>8,}{games:>12,}{wall:>9.3f}{cpu:>7.2f}{peak_megabytes(work):>9.1f}")


if __name__ == "__main__":
    rates()
    draw_for_draw()
    growth()
