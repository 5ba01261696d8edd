"""Where the states of a race and the arrows between them stand, for the stage and the charts alike."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from math import hypot
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from .painting import Colour, use

Node = TypeVar("Node", bound=Hashable)


class StateGraph(Generic[Node]):
    """A column for each length of run. `spelt` gives each state's run, and starts with the empty one."""

    def __init__(self, spelt: Mapping[Node, str], area: QRectF, largest_radius: float, deepest_bow: float) -> None:
        self._spelt = spelt
        self._area = area
        self._deepest_bow = deepest_bow
        columns: dict[int, list[Node]] = defaultdict(list)
        for node, run in sorted(spelt.items(), key=lambda item: item[1]):
            columns[len(run)].append(node)
        width = area.width() / len(columns)
        tallest = max(map(len, columns.values()))
        self.places = {
            node: area.topLeft() + QPointF((across + 0.5) * width, (down + 0.5) * area.height() / len(nodes))
            for across, (_, nodes) in enumerate(sorted(columns.items()))
            for down, node in enumerate(nodes)
        }
        self.radius = min(width * 0.27, area.height() / tallest * 0.3, largest_radius)

    def path(self, one: Node, other: Node) -> QPainterPath:
        """Forward is straight, back is bowed, and staying is a loop."""
        start, end, radius = self.places[one], self.places[other], self.radius
        level = self._area.center().y()
        path = QPainterPath(start)
        gap = end - start
        if one == other:
            up = -1 if start.y() <= level + 1 else 1
            path.cubicTo(start + QPointF(-1.9, 2.6 * up) * radius, start + QPointF(1.9, 2.6 * up) * radius, end)
        elif len(self._spelt[other]) == len(self._spelt[one]) + 1:
            path.lineTo(end)
        else:
            length = hypot(gap.x(), gap.y())
            bow = min(0.3 * length + radius, self._deepest_bow)
            middle = (start + end) / 2
            aside = QPointF(gap.y(), -gap.x()) / length * bow
            outward = aside.y() * (middle.y() - level + 0.1) >= 0 or not gap.x()
            path.quadTo(middle + (aside if outward else -aside), end)
        return path

    def paint_arrow(self, painter: QPainter, one: Node, other: Node, line: Colour, head: Colour, width: float) -> None:
        path, target = self.path(one, other), self.places[other]
        use(painter, None, line, width)
        painter.drawPath(path)
        points = (path.pointAtPercent(1 - step / 100) for step in range(50))
        outside = (point for point in points if hypot((point - target).x(), (point - target).y()) > self.radius)
        tip = next(outside, path.pointAtPercent(0.5))
        back = (tip - target) * 0.34
        side = QPointF(back.y(), -back.x()) * 0.45
        use(painter, head)
        painter.drawPolygon(QPolygonF([tip, tip + back + side, tip + back - side]))
