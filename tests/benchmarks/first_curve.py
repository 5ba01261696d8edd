"""Launches the app, and prints a line once a curve has been painted. `window.launch` times it."""

import sys

from bingo_gui.ui.shell import app


class Watcher:
    """Asked about every import, so that Qt is still loaded just when a real launch would load it."""

    @staticmethod
    def find_spec(name, *_):
        if name == "bingo_gui.ui.designer.panel":  # the next after the charts
            watch(sys.modules["bingo_gui.ui.charts.overlay"].Overlay)


def watch(overlay):
    paint = overlay.paint

    def paint_and_leave(self, *arguments):
        paint(self, *arguments)
        if self._chart.series:
            print(flush=True)
            sys.modules["bingo_gui.ui.shell.launch"].application().exit()

    overlay.paint = paint_and_leave


if __name__ == "__main__":
    sys.meta_path.insert(0, Watcher)
    app.main([])
