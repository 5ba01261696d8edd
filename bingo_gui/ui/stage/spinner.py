"""A wheel, for any die that is not a regular solid."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from ..widgets import theme
from ..widgets.painting import RIGHT, around, blank_pixmap, disc, painting, use, write
from .device import Device, Motion

_WEDGES = theme.DIE, "#b4541a", "#8a3f13"


class Spinner(Device):
    def __init__(self, faces: Sequence[str], weights: Sequence[int]) -> None:
        self._labels = faces
        self._edges = [360 * edge / sum(weights) for edge in accumulate(weights, initial=0)]  # clockwise from the top
        self._wheel: tuple[tuple[float, float], QPixmap] | None = None

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        radius = min(area.width(), area.height()) * 0.47
        size = radius, painter.device().devicePixelRatio()
        if not self._wheel or self._wheel[0] != size:
            self._wheel = size, self._paint_wheel(*size)
        painter.save()
        painter.translate(area.center() + QPointF(0, radius * 0.04))
        painter.rotate(-self._angle(motion))
        painter.drawPixmap(QPointF(-radius, -radius), self._wheel[1])
        painter.rotate(self._angle(motion))
        disc(painter, QPointF(), radius * 0.42, theme.WHITE, "#ffe2b8", radius / 40)
        if motion.face is not None:
            colour = theme.LIGHT.text if motion.moved == 1 else theme.LIGHT.faint
            write(painter, around(QPointF(), radius * 0.38), self.reading(motion), theme.bold(radius * 0.42), colour)
        use(painter, theme.GOLD, theme.STAGE, radius / 50)
        painter.drawPolygon(
            QPolygonF([QPointF(x * radius, y * radius) for x, y in [(-0.09, -1.09), (0.09, -1.09), (0, -0.9)]])
        )
        painter.restore()

    def reading(self, motion: Motion) -> str:
        return self._labels[min(bisect_right(self._edges, self._angle(motion) % 360), len(self._labels)) - 1]

    def _middle(self, face: int | None) -> float:
        return 0 if face is None else (self._edges[face] + self._edges[face + 1]) / 2

    def _angle(self, motion: Motion) -> float:
        """Of the part of the wheel that is under the pointer."""
        old, new = self._middle(motion.old_face), self._middle(motion.face)
        return new + (720 + (old - new) % 360) * (1 - motion.slowing)

    def _paint_wheel(self, radius: float, ratio: float) -> QPixmap:
        wheel = blank_pixmap(2 * radius, 2 * radius, ratio)
        count = len(self._labels)
        with painting(wheel) as painter:
            painter.translate(radius, radius)
            for face, label in enumerate(self._labels):
                span = self._edges[face + 1] - self._edges[face]
                use(painter, _WEDGES[2 if face == count - 1 and count % 2 and face else face % 2])
                painter.drawPie(
                    around(QPointF(), radius * 0.98), round(16 * (90 - self._edges[face])), -round(16 * span)
                )
                if (height := min(radius * span / 80, radius * 0.24)) >= 6:
                    upright = height > radius * 0.1 * len(label)
                    height = min(height, radius * span / (60 * len(label))) if upright else height
                    painter.save()
                    painter.rotate(self._middle(face) - (0 if upright else 90))
                    if upright:
                        write(
                            painter, around(QPointF(0, -radius * 0.73), height), label, theme.bold(height), theme.WHITE
                        )
                    else:
                        write(
                            painter,
                            QRectF(0, -height, radius * 0.88, 2 * height),
                            label,
                            theme.bold(height),
                            theme.WHITE,
                            RIGHT,
                        )
                    painter.restore()
            disc(painter, QPointF(), radius * 0.98, None, "#ffe2b8", radius / 40)
        return wheel
