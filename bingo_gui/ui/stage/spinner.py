"""A wheel whose sectors are as wide as their chances."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import radians, tan

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF

from ..widgets import theme
from ..widgets.painting import around, blank_pixmap, box, disc, inset, painting, use
from ..widgets.sectors import ink_on, sector_colours
from ..widgets.wrapping import cell_stretch, fitted, write_wrapped
from .device import DevicePicture, Motion

_RIM = "#fff3dc"
_MOST_COLOURED = 120
_RUNS = 20
_LEGIBLE = 8  # pixels
_MOST_NUMBERS, _MOST_WORDS = 30, 12  # that can be read on the wheel itself


def _colours(faces: Sequence[str]) -> list[str]:
    """Sectors too thin to tell apart would blur to grey, so runs of them share a colour."""
    if len(faces) <= _MOST_COLOURED:
        return sector_colours(faces)
    runs = sector_colours([""] * _RUNS)
    return [runs[face * _RUNS // len(faces)] for face in range(len(faces))]


class Spinner(DevicePicture):
    def __init__(self, faces: Sequence[str], weights: Sequence[int], *, small: bool = False) -> None:
        """A small one stands among dice, so it is read from its hub alone."""
        self._labels = faces
        self._colours = _colours(faces)
        total = sum(weights)
        self._edges = [360 * edge / total for edge in accumulate(weights, initial=0)]  # clockwise from the top
        self._wordy = cell_stretch(tuple(faces)) > 1
        self._small = small
        self._hub = 0.6 if small else 0.36
        self._magnified = not small and len(faces) > (_MOST_WORDS if self._wordy else _MOST_NUMBERS)
        self._wheel: tuple[tuple[float, float], QPixmap] | None = None

    def paint(self, painter: QPainter, area: QRectF, motion: Motion) -> None:
        window = min(area.height() * 0.21, area.width() * 0.17) if self._magnified else 0
        radius = min(area.width(), area.height() - window) * 0.47
        centre = area.center() + QPointF(0, radius * 0.04 + window / 2)
        size = radius, painter.device().devicePixelRatio()
        if not self._wheel or self._wheel[0] != size:
            self._wheel = size, self._paint_wheel(*size)
        painter.save()
        painter.translate(centre)
        painter.rotate(-self._angle(motion))
        painter.drawPixmap(QPointF(-radius, -radius), self._wheel[1])
        painter.rotate(self._angle(motion))
        self._paint_hub(painter, radius * self._hub, motion)
        use(painter, theme.WHITE, theme.STAGE, radius / 40)
        tips = (-0.1, -1.09), (0.1, -1.09), (0, -0.86)
        painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in tips]))
        if window:
            width = min(area.width() - 4, window * 7)
            self._paint_window(painter, QRectF(-width / 2, -radius * 1.08 - window, width, window), motion)
        painter.restore()

    def reading(self, motion: Motion) -> str:
        return self._labels[self._face_at(self._angle(motion))]

    def _face_at(self, angle: float) -> int:
        return min(bisect_right(self._edges, angle % 360), len(self._labels)) - 1

    def _span(self, face: int) -> float:
        return self._edges[face + 1] - self._edges[face]

    def _middle(self, face: int | None) -> float:
        return 0 if face is None else self._edges[face] + self._span(face) / 2

    def _angle(self, motion: Motion) -> float:
        """The angle of the part of the wheel that is under the pointer."""
        old, new = self._middle(motion.old_face), self._middle(motion.face)
        return new + (720 + (old - new) % 360) * (1 - motion.slowing)

    def _paint_hub(self, painter: QPainter, radius: float, motion: Motion) -> None:
        disc(painter, QPointF(), radius, theme.WHITE, theme.STAGE, radius / 14)
        if motion.face is not None:
            ink = theme.LIGHT.text if motion.moved == 1 else theme.LIGHT.faint
            place = QRectF(-0.82 * radius, -0.6 * radius, 1.64 * radius, 1.2 * radius)
            write_wrapped(painter, place, self.reading(motion), radius, ink)

    def _paint_window(self, painter: QPainter, window: QRectF, motion: Motion) -> None:
        """The sectors at the pointer, magnified."""
        angle = self._angle(motion) % 360
        under = self._face_at(angle)
        past_middle = (angle - self._middle(under)) / self._span(under)
        either_side = 1 if self._wordy else 2
        pitch = window.width() / (2 * either_side + 1)
        middle = QRectF(-pitch / 2, window.top(), pitch, window.height())
        painter.setClipRect(window)
        for step in range(-either_side - 1, either_side + 2):
            face = (under + step) % len(self._labels)
            cell = inset(middle.translated((step - past_middle) * pitch, 0), window.height() * (0.1 if step else 0.04))
            colour = theme.blend(self._colours[face], theme.STAGE, 0.55).name() if step else self._colours[face]
            box(painter, cell, window.height() / 7, colour)
            write_wrapped(painter, inset(cell, 3), self._labels[face], cell.height() * 0.56, ink_on(colour))
        painter.setClipping(False)
        box(painter, inset(middle, 1), window.height() / 6, None, theme.WHITE, window.height() / 16)

    def _paint_wheel(self, radius: float, ratio: float) -> QPixmap:
        wheel = blank_pixmap(2 * radius, 2 * radius, ratio)
        with painting(wheel) as painter:
            painter.translate(radius, radius)
            for face, colour in enumerate(self._colours):
                sector = QPainterPath(QPointF())
                sector.arcTo(around(QPointF(), radius * 0.97), 90 - self._edges[face], -self._span(face))
                painter.fillPath(sector, QColor(colour))
            for face in range(0 if self._small else len(self._labels)):
                self._paint_label(painter, face, radius)
            disc(painter, QPointF(), radius * 0.97, None, _RIM, radius / 24)
        return wheel

    def _paint_label(self, painter: QPainter, face: int, radius: float) -> None:
        """Paint a label across its sector or along it, whichever lets it be larger."""
        label = self._labels[face]
        spread = 2 * tan(radians(min(self._span(face), 90) / 2)) * radius  # the sector's width at the rim
        if spread < _LEGIBLE:
            return
        width = min(spread * 0.56, radius * 0.9)
        across = QRectF(-width / 2, -radius * 0.83, width, radius * 0.36)
        length = 0.5 if self._wordy else 0.26
        height = min(spread * (0.92 - length) * 1.1, radius * 0.5)
        along = QRectF(radius * (0.91 - length), -height / 2, radius * length, height)
        largest = radius * 0.23
        size, turn, place = max(
            (
                (fitted(label, each.width(), each.height(), largest, 1)[0], turn, each)
                for turn, each in ((0, across), (-90, along))
            ),
            key=lambda way: way[:2],
        )
        if size < _LEGIBLE <= height * 0.8 and self._wordy:  # there is room for its start
            size, turn, place = _LEGIBLE, -90, along
        if size >= _LEGIBLE:
            painter.save()
            painter.rotate(self._middle(face) + turn)
            write_wrapped(painter, place, label, size, ink_on(self._colours[face]), smallest=_LEGIBLE)
            painter.restore()
