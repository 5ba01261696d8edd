"""Launches the app, and prints a line once a curve has been painted. `window.launch` times it."""

import sys

from bingo_gui.ui.shell import app

if __name__ == "__main__":
    from bingo_gui.ui.charts.overlay import Overlay

    paint = Overlay.paint

    def paint_and_leave(self, *arguments):
        paint(self, *arguments)
        if self._figure.series:
            print(flush=True)
            sys.modules["bingo_gui.ui.shell.launch"].application().exit()

    Overlay.paint = paint_and_leave
    app.main([])
