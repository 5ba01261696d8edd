"""A win: its pattern lights cell by cell, and confetti falls."""

from dataclasses import replace
from math import ceil, sin
from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...workspace.events import Setting
from ..widgets.painting import painting
from .ball_machine import BAND_COLOURS
from .card_picture import CardFace

_LASTS_MS = 1_700
_LIGHTING = 0.4  # the share of that time in which the cells light
_PIECES = 70


class Celebration(QWidget):
    """The animation for a win, which lies over its parent while it lasts."""

    def __init__(self, animate: Setting[bool], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._parent = parent
        self._animate = animate
        self._clock = QVariantAnimation(self, duration=_LASTS_MS, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(lambda: self.update())
        self._clock.finished.connect(self.stop)
        rng = Random(0)
        self._pieces = [(rng.random(), rng.random(), rng.random()) for _ in range(_PIECES)]
        animate.changed.connect(self.stop)
        self.hide()

    def start(self) -> None:
        if self._animate.value and self._parent.isVisible():
            self.setGeometry(self._parent.rect())
            self.show()
            self.raise_()
            self._clock.stop()
            self._clock.start()

    def stop(self) -> None:
        self._clock.stop()
        self.hide()

    def lighting(self, face: CardFace) -> CardFace:
        """The card with only those cells lit whose turn has come."""
        if self.isHidden():
            return face
        cells = sorted(face.view.lit)
        lit = cells[: ceil(len(cells) * self._clock.currentValue() / _LIGHTING)]
        return replace(face, view=replace(face.view, lit=frozenset(lit)))

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._clock.currentValue()
        side = (self.width() + self.height()) / 110
        with painting(self) as painter:
            painter.setOpacity(min(4 * (1 - time), 1))
            for index, (across, delay, spin) in enumerate(self._pieces):
                fallen = (time - 0.35 * delay) * (0.9 + spin)
                painter.resetTransform()
                painter.translate(across * self.width() + 2 * side * sin(9 * fallen + index), fallen * self.height())
                painter.rotate(900 * fallen * (spin - 0.5))
                piece = QRectF(0, -side, side, side * (0.2 + 0.4 * abs(sin(14 * fallen))))
                painter.fillRect(piece, QColor(BAND_COLOURS[index % len(BAND_COLOURS)]))
