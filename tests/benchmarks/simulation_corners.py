"""The simulators at the limits of a design: python -m tests.benchmarks.simulation_corners

For a tallied run: the time to its first results, the longest any batch goes without a checkpoint, and its peak memory.
For a plain round: the time to deal it, make a draw and take a snapshot, and the peak memory of that.
"""

import threading
import time
from contextlib import suppress
from functools import partial
from itertools import count

from bingo_gui.model.progress import Stopped, watched_by
from bingo_gui.simulation.batches import play_into
from bingo_gui.simulation.ledger import Ledger
from tests.simulation.games import CORNERS, new_round

from .measure import best_times, peak_megabytes


def first_results(game, gaps):
    ledger, start, latest = Ledger(len(game.prize_names)), time.perf_counter(), {}

    def watch(_):
        now, thread = time.perf_counter(), threading.current_thread()
        if thread is not threading.main_thread():
            gaps.append(now - latest.get(thread, start))
            latest[thread] = now
        if ledger.games:
            raise Stopped

    with watched_by(watch), suppress(Stopped):
        play_into(ledger, game, None, 1, count(), tally=True)


def first_draw(game):
    round_ = new_round(game)
    round_.draw()
    round_.snapshot()


if __name__ == "__main__":
    print(f"{'corner':<28}{'first s':>9}{'gap s':>8}{'MB':>7}{'plain s':>10}{'MB':>7}")
    for name, game in CORNERS.items():
        gaps = []
        batch, plain = partial(first_results, game, gaps), partial(first_draw, game)
        row = f"{name:<28}{best_times(batch, 1)[0]:>9.2f}{max(gaps):>8.2f}{peak_megabytes(batch):>7.0f}"
        print(f"{row}{best_times(plain, 1)[0]:>10.2f}{peak_megabytes(plain):>7.0f}")
