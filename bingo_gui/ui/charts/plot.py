"""Draws a chart."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsRectItem, QToolTip

from ...figures.axes import position
from ...figures.figure import Chart, Mark, Series
from ...model.arrays import Floats
from ...model.language import tr
from ...model.words import labelled, shortened, span
from ..widgets import theme
from ..widgets.basics import tip
from ..widgets.painting import ARROWS
from ..widgets.speech import describe, say
from . import marks
from .overlay import Overlay
from .page import Painting

_FILLS, _LATEST, _HOLLOW, _SOLID = 1, 2, 3, 4  # from back to front


def _layer(series: Series) -> int:
    if series.style == "band" or (series.style == "bars" and not series.hollow):
        return _FILLS
    return _HOLLOW if series.hollow else _SOLID


class Plot(pg.GraphicsView):  # type: ignore[misc]
    pressed = Signal()
    pointed = Signal(float)  # the x of a click, a drag or an arrow key
    released = Signal()
    hovered = Signal(object)  # an x, or None

    def __init__(self) -> None:
        self._overlay: Overlay | None = None  # the base class resizes itself as it is made
        super().__init__()
        self.setAccessibleName(tr("Chart"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._box.disableAutoRange()
        self.addItem(self._box)
        self._grid = pg.PlotCurveItem(connect="pairs")
        self._box.addItem(self._grid)
        self.latest = QGraphicsRectItem()
        self.latest.setBrush(pg.mkBrush(theme.GOLD))
        self.latest.setPen(pg.mkPen("#a07800"))
        self.latest.setZValue(_LATEST)
        self._box.addItem(self.latest, ignoreBounds=True)
        self._items: dict[object, list[Any]] = {}
        self._chart = Chart()
        self.spoken = ""  # the figure's point, for a screen reader
        self._nudged_from: Mark | None = None  # until the marker has moved, and been read out
        self.drop = QVariantAnimation(self, duration=450, startValue=0.0, endValue=1.0)
        self.drop.setEasingCurve(QEasingCurve.Type.InQuad)
        self.drop.valueChanged.connect(self._place_latest)
        self.drop.finished.connect(self._place_latest)
        self.is_animated = False
        self._gliding: tuple[Any, Series, Floats] | None = None  # a line's item and series, and where it set out from
        self._glide = QVariantAnimation(self, duration=260, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._place_gliding)

    def show_body(self, chart: Chart | None) -> None:
        self._chart = chart = chart or Chart()
        self.viewport().setCursor(Qt.CursorShape.SplitHCursor if chart.mark else Qt.CursorShape.ArrowCursor)
        self._speak()
        self._overlay = overlay = Overlay(chart, self.width(), self.height(), theme.of(self))
        x, y, colours = chart.x, chart.y, theme.of(self).colours
        self.setBackground(colours.panel)
        self._box.setGeometry(overlay.area)
        span = position(x, x.low), position(x, x.high)
        sunk = (y.high - y.low) * 0.03  # so that dots at zero are whole
        self._box.setRange(xRange=span, yRange=(y.low - sunk, y.high), padding=0)
        heights = [level for level, _ in overlay.levels for _ in span]
        self._grid.setData(
            list(span) * len(overlay.levels),
            heights,
            pen=pg.mkPen(colours.grid, width=int(theme.of(self).scale)),
            connect="pairs",
        )
        self._show_series((self.width() - overlay.area.left()) * x.step / (span[1] - span[0]))
        self._place_latest()
        self.viewport().update()

    def place(self, x: float, y: float) -> QPointF:
        point: QPointF = self._box.mapViewToScene(QPointF(position(self._chart.x, x), y))
        return point

    def for_export(self) -> Painting:
        return Painting(self.viewport().size(), self._paint_for_export)

    def _paint_for_export(self, painter: QPainter) -> None:
        painter.save()
        painter.setClipRect(self._box.sceneBoundingRect())
        items = self._grid, *(item for group in self._items.values() for item in group)
        for item in sorted(items, key=lambda item: item.zValue()):
            marks.paint_in_pixels(painter, item)
        painter.restore()
        self.drawForeground(painter, QRectF())

    def nudge(self, steps: int) -> None:
        """Move the marker."""
        mark, axis = self._chart.mark, self._chart.x
        self._nudged_from = mark
        if mark and axis.kind == "log":
            self.pointed.emit(mark.x * 1.5**steps + steps / 2)
        elif mark:
            designs_ahead = [x for x in self._chart.designs if (x - mark.x) * steps > 0]
            self.pointed.emit(min(designs_ahead, key=lambda x: x * steps, default=mark.x + steps * axis.step))

    def hover_text(self, x: float) -> str:
        chart = self._chart
        axis = self._chart.x
        named = [series for series in chart.series if series.in_table]
        places = {place for series in named for place in series.x.tolist() if place <= axis.high}
        if not places:
            return ""
        nearest = min(places, key=lambda place: abs(position(axis, place) - position(axis, x)))
        lines = [axis.text(nearest) if axis.kind == "names" else labelled(axis.title, axis.text(nearest))]
        for series in named:
            for index in (series.x == nearest).nonzero()[0]:
                value = chart.y.text(series.y[index])
                if series.style == "band" and not isinstance(series.base, float):
                    value = span(chart.y.text(series.base[index]), value)
                lines.append(labelled(shortened(series.name, 48), value))
        return "\n".join(lines)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        if self._overlay:
            self._overlay.paint(painter, self.place)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._overlay:
            self.show_body(self._chart)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        axis = self._chart.x
        across = self._box.mapSceneToView(event.position()).x()
        x = 10 ** min(max(across, -1), 15) if axis.kind == "log" else across
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.pointed.emit(x)
        elif self._box.sceneBoundingRect().contains(event.position()):
            self.hovered.emit(x)
            QToolTip.showText(event.globalPosition().toPoint(), tip(self.hover_text(x), 120), self)
        else:
            QToolTip.hideText()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        """Once the pointer rests, Qt asks for a tooltip, and hides the one on show if it gets none."""
        return event.type() == QEvent.Type.ToolTip or bool(super().viewportEvent(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)
        QToolTip.hideText()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.nudge(ARROWS[event.key()][1])
        else:
            event.ignore()

    def _speak(self) -> None:
        mark = self._chart.mark
        marked = mark.text if mark else ""
        describe(self, f"{self.spoken} {marked}".strip())
        if self._nudged_from and self._nudged_from != mark:
            self._nudged_from = None
            say(marked)

    def _show_series(self, pixels_a_step: float) -> None:
        """Series that have not changed keep their items, which is most of them while games pile up."""
        old = self._items
        self._items = {}
        for order, series in enumerate(self._chart.series):
            values = tuple(value.tobytes() if hasattr(value, "tobytes") else value for value in vars(series).values())
            key = values, order, self._chart.x.kind, round(pixels_a_step), theme.of(self)
            if key in old:
                self._items[key] = old.pop(key)
                continue
            self._items[key] = marks.items(series, self._chart.x, pixels_a_step, theme.of(self))
            for item in self._items[key]:
                item.setZValue(_layer(series) + order / 1000)
                self._box.addItem(item, ignoreBounds=True)
            if series.glides:
                self._start_gliding(self._items[key][0], series)
        if not any(series.glides for series in self._chart.series):
            self._gliding = None
        for item in (item for group in old.values() for item in group):
            self._box.removeItem(item)

    def _start_gliding(self, line: Any, series: Series) -> None:
        before = self._gliding and self._gliding[0].getData()
        self._glide.stop()
        self._gliding = line, series, np.interp(series.x, *before) if before else series.y
        if before and self.is_animated and self.isVisible():
            self._place_gliding(0.0)
            self._glide.start()

    def _place_gliding(self, share: float) -> None:
        if self._gliding:
            line, series, start = self._gliding
            line.setData(series.x, start + share * (series.y - start), antialias=True)

    def _place_latest(self) -> None:
        """The game that has just ended falls from above the chart, and stays as the top of its bar."""
        chart = self._chart
        self.latest.setVisible(bool(chart.latest))
        if chart.latest:
            (x, bottom, top) = chart.latest
            high = chart.y.high
            width = chart.x.step * marks.BAR_WIDTH
            top, height = min(top, high), max(min(top, high) - bottom, high / 50)
            if self.drop.state() == QVariantAnimation.State.Running:
                height = min(height, high / 8)
                top += (high + height - top) * (1 - self.drop.currentValue())
            self.latest.setRect(x - width / 2, top - height, width, height)
