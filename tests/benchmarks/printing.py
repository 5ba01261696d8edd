"""Print in a real window: python -m tests.benchmarks.printing

Books for 120 players and six games of strips should make a PDF within 20 s and 500 MB.
"""

import os
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from pypdf import PdfReader
from PySide6.QtCore import QTimer

from bingo_gui import load
from bingo_gui.workspace.jobs.worker import Worker
from tests.ui.paper import ask_for
from tests.ui.user import User

MOST_SECONDS, MOST_MEGABYTES = 20, 500


def measure(name, user, count, path):
    """From opening the dialog until the cards are in play. Memory is the whole window's, sampled as it works."""
    process, samples = psutil.Process(), []
    timer = QTimer(interval=2, timeout=lambda: samples.append((perf_counter(), process.memory_info().rss)))
    timer.start()
    start = perf_counter()
    ask_for(user, count)
    previewed = perf_counter() - start
    user.click("Save PDF…")
    user.name_file(path)
    seconds = perf_counter() - start
    timer.stop()
    user.close()
    megabytes = max(size for _, size in samples) / 1e6
    stall = max(later - earlier for (earlier, _), (later, _) in pairwise(samples))
    print(
        f"{name}: preview {previewed:.1f} s, PDF {seconds:.1f} s, {megabytes:.0f} MB,",
        f"longest stall {stall * 1000:.0f} ms;",
        f"{len(PdfReader(path).pages):,} pages in {path.stat().st_size / 1e6:.1f} MB",
    )
    return seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    worker, met = Worker(), []
    with TemporaryDirectory() as folder:
        for night, books in ("uk-night", 120), ("us-night", 300):
            user = User(worker=worker)
            user.workspace.saving.open_example(load(night))
            met.append(measure(f"{night}, {books} books", user.settle(), books, Path(folder, f"{night}.pdf")))
        measure("us-75, 10,000 cards", User("us-75", worker=worker), 10_000, Path(folder, "cards.pdf"))
    worker.close()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
