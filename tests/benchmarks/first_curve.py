"""Launches the app, and prints a line once a curve has been painted. `window.launch` times it."""

import sys

from bingo_gui.ui.shell import app


def start_worker_and_watch(start=app.Worker):
    """Qt must be imported after the worker has started, as it is in a real launch."""
    worker = start()
    from bingo_gui.ui.charts.overlay import Overlay

    paint = Overlay.paint

    def paint_and_leave(self, *arguments):
        paint(self, *arguments)
        if self._figure.series:
            print(flush=True)
            sys.modules["bingo_gui.ui.shell.launch"].application().exit()

    Overlay.paint = paint_and_leave
    return worker


if __name__ == "__main__":
    app.Worker = start_worker_and_watch
    app.main([])
