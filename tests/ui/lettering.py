"""Finds the size of every piece of text on a screen, whether it is a label or painted."""

import gc
from contextlib import contextmanager
from functools import _lru_cache_wrapper

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QHeaderView, QLabel, QLineEdit, QTableView, QWidget

from bingo_gui.ui.stage.device import DevicePicture


def forget_pictures():
    for cached in gc.get_objects():
        if type(cached) is _lru_cache_wrapper and cached.__module__.startswith("bingo_gui.ui.stage"):
            cached.cache_clear()


@contextmanager
def painted_text(monkeypatch):
    """Collects each text with its size. The device's picture is left out, since its caption gives the draw."""
    found, draw = set(), QPainter.drawText

    def noting(painter, *arguments):
        found.add((arguments[-1], painter.font().pixelSize()))
        return draw(painter, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", noting)
        for picture in DevicePicture.__subclasses__():
            patch.setattr(picture, "paint", lambda *_: None)
        forget_pictures()
        yield found


def written_text(window):
    found = set()
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit) and widget.text():
            found.add((widget.text(), widget.font().pixelSize()))
        elif isinstance(widget, QTableView | QHeaderView):
            found.add(("a table", widget.font().pixelSize()))
    return found
