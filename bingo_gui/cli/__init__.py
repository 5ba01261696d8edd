"""bingo-odds: the engine on the command line."""

import gc
import os
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. Most runs last under a second, so the start is kept short."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # before numpy loads: its idle threads spin
    gc.disable()  # importing makes little garbage, and looking for it is slow
    try:
        from .commands import run
    finally:
        gc.enable()
    if arguments is None:  # the process is ours
        gc.freeze()
    return run(arguments)
