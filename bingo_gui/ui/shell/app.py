"""bingo-gui. The worker process imports this module again, so all that is slow to import waits for `main`."""

import gc
import multiprocessing
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...files.arguments import GAME_HELP, Parser, whole_number
from ...files.languages import catalogues
from .display import obstacle


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    gc.disable()  # starting makes little garbage, and from then on `GuiThread` collects it
    parser = Parser(prog="bingo-gui", description="Design a game, watch it play, and see it meet the exact curve.")
    parser.add_argument("game", nargs="?", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--seed", type=whole_number(0), metavar="S", help="the same seed plays the same games")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save a picture and exit; needs no display")
    parser.add_argument("--games", type=whole_number(0), default=0, metavar="N", help="simulate this many games first")
    languages = sorted(["en", *catalogues()])
    parser.add_argument("--language", type=str.lower, choices=languages, help="in place of the system's")
    options = parser.parse_args(arguments)
    if options.screenshot:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # before numpy loads: its idle threads spin

    with ThreadPoolExecutor(1) as pool:
        checking = pool.submit(obstacle)  # it waits on another program, while numpy loads
        from ...workspace.jobs.worker import Worker

    worker = None
    if not (reason := checking.result()):
        worker = Worker()  # it starts up while Qt does
        from .choose_language import start_in

        start_in(options.language, remembers=not options.screenshot)
    from ...model.checked import GameError

    try:
        from ...files.games.game_file import example_name
        from ...workspace.keeping.saving import read_named

        named = read_named(options.game) if options.game else None
        if not worker:
            print(f"bingo-gui: {reason}", file=sys.stderr)
            return 1
        from . import launch

        if options.screenshot:
            return launch.screenshot(named, options.screenshot, options.games, options.seed, worker)
        return launch.run(named, example_name(options.game or "") or "", options.games, options.seed, worker)
    except GameError as error:
        print(f"bingo-gui: {error}", file=sys.stderr)
        if sys.stderr is None and not (options.screenshot or obstacle()):  # the bundle on Windows has no console
            from . import launch

            launch.alert(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
        if worker:
            worker.close()
