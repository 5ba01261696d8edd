"""A coin that flips."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ..widgets import theme
from ..widgets.painting import around, disc
from ..widgets.wrapping import write_wrapped
from .device import DevicePicture, Motion, shadow

_SIDES = (theme.GOLD, "#a87a00", theme.LIGHT.text), ("#4a62ab", "#aebce4", theme.WHITE)  # metal, rim, lettering


class Coin(DevicePicture):
    def __init__(self, faces: Sequence[str]) -> None:
        self._labels = faces

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        height = sin(pi * motion.moved)
        radius = min(area.width(), area.height()) * 0.41
        angle = self._angle(motion)
        shadow(painter, area.center() + QPointF(0, radius * 1.1), radius, height)
        metal, rim, lettering = _SIDES[cos(angle) < 0]
        radius *= 1 - 0.2 * height
        for depth in range(6, -1, -1):  # the edge, as a stack of discs under the face
            painter.save()
            painter.translate(area.center() + QPointF(0, radius * (depth * 0.02 * abs(sin(angle)) - 0.45 * height)))
            painter.scale(1, max(abs(cos(angle)), 0.03))
            disc(painter, QPointF(), radius, QColor(metal).darker(150) if depth else metal)
            if not depth:
                disc(painter, QPointF(), radius * 0.86, None, rim, radius / 28)
                is_untossed = motion.old_face is None and (motion.face is None or motion.moved < 0.02)
                text = "?" if is_untossed else self.reading(motion)
                write_wrapped(painter, around(QPointF(), radius * 0.68), text, radius * 1.05, lettering)
            painter.restore()

    def reading(self, motion: Motion) -> str:
        return self._labels[cos(self._angle(motion)) < 0]

    def _angle(self, motion: Motion) -> float:
        old, new = motion.old_face or 0, motion.face or 0
        return pi * (old + (6 + new - old) * (1 - (1 - motion.moved) ** 2))
