"""A spinner whose sectors are sized by dragging the lines between them."""

from collections.abc import Sequence
from itertools import accumulate
from math import atan2, ceil, cos, gcd, sin, tau

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.language import tr
from ...model.limits import MAX_WEIGHT
from ..widgets import theme
from ..widgets.painting import around, disc, painting, use

_FEWEST_STEPS = 24  # round the wheel, while a line is dragged
_MOST_HANDLES = 24


class Wheel(QWidget):
    pressed = Signal()
    dragged = Signal(object)  # the weights
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The spinner's sectors"))
        self.setToolTip(tr("Drag a line to change the sectors beside it"))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._weights: tuple[int, ...] = (1,)
        self._colours: Sequence[str] = ()
        self._held: tuple[int, list[int]] | None = None  # the sector after the line, and the weights in finer steps

    def show_sectors(self, weights: tuple[int, ...], colours: Sequence[str]) -> None:
        self._weights = weights
        self._colours = colours
        self.update()

    def sizeHint(self) -> QSize:
        side = theme.of(self).px(104)
        return QSize(side, side)

    def point_at(self, turn: float) -> QPointF:
        """The point on the rim that is this share of a turn clockwise from the top."""
        return self._centre + QPointF(sin(tau * turn), -cos(tau * turn)) * self._radius

    def paintEvent(self, event: QPaintEvent) -> None:
        look, edges = theme.of(self), self._edges
        few = len(self._weights) <= _MOST_HANDLES
        with painting(self) as painter:
            for start, end, colour in zip(edges, edges[1:], self._colours, strict=False):
                use(painter, colour, look.colours.panel if few else None, 1.5)
                painter.drawPie(
                    around(self._centre, self._radius), round(1440 - 5760 * start), round(5760 * (start - end))
                )
            for edge in edges[1:-1] if few else ():
                disc(painter, self.point_at(edge), look.px(4), look.colours.panel, look.colours.text, 1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        weights, turn = self._weights, self._turn_under(event)
        if len(weights) > 1:
            edges = self._edges
            sector = min(range(1, len(weights)), key=lambda sector: abs(edges[sector] - turn))
            finer = max(ceil(_FEWEST_STEPS / sum(weights)), ceil(4 / (weights[sector - 1] + weights[sector])))
            finer = finer if finer * max(weights) <= MAX_WEIGHT else 1
            self._held = sector, [weight * finer for weight in weights]
            self.pressed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and len(self._held[1]) == len(self._weights):
            sector, weights = self._held
            pair = weights[sector - 1] + weights[sector]
            first = round(self._turn_under(event) * sum(weights)) - sum(weights[: sector - 1])
            first = min(max(first, 1, pair - MAX_WEIGHT), pair - 1, MAX_WEIGHT)
            moved = [*weights[: sector - 1], first, pair - first, *weights[sector + 1 :]]
            self.dragged.emit(tuple(weight // gcd(*moved) for weight in moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self._held = None
            self.released.emit()

    @property
    def _edges(self) -> list[float]:
        total = sum(self._weights)
        return [edge / total for edge in accumulate(self._weights, initial=0)]

    @property
    def _centre(self) -> QPointF:
        return QPointF(self.width(), self.height()) / 2

    @property
    def _radius(self) -> float:
        return self.height() / 2 - theme.of(self).px(6)

    def _turn_under(self, event: QMouseEvent) -> float:
        offset = event.position() - self._centre
        return atan2(offset.x(), -offset.y()) / tau % 1
