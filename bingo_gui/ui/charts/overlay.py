"""What is painted over the plot in pixels: the legend, the axes' figures and titles, and the marker."""

import re
from collections.abc import Callable
from math import ceil

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEngine, QPainter, QPainterPath, QPen

from ...figures.axes import ticks
from ...figures.figure import Chart, Series
from ...model.language import language
from ...model.words import percent, shortened
from ..widgets import theme
from ..widgets.painting import CENTRE, LEFT, RIGHT, box, text_width, thumbnail, write
from ..widgets.wrapping import write_wrapped
from .marks import paint_sample

Place = Callable[[float, float], QPointF]
_NAME_LENGTH = 14


class Overlay:
    def __init__(self, chart: Chart, width: float, height: float, look: theme.Theme) -> None:
        self._theme = look
        px = self._theme.px
        self._chart = chart
        self._font = theme.font(px(12.5))
        self._legend = self._lay_out_legend(width)
        self.legend_height = max((place.bottom() for _, _, place in self._legend), default=0)
        self._pitch = (width - px(70)) / (chart.x.high - chart.x.low)
        room = max(self._pitch - 8, 0.42 * height, px(60))  # slanted names must leave most of the height to the bars
        names = (shortened(name, 28 if len(chart.x.names) < 5 else _NAME_LENGTH) for name in chart.x.names)
        metrics = QFontMetricsF(self._font)
        self._names = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) for name in names]
        widest = max((text_width(name, self._font) for name in self._names), default=0)
        self._slanted = bool(self._names) and widest + 4 > self._pitch
        self._picture_side = min(self._pitch * 0.8, px(52), height / 6) if chart.x.pictures else 0
        if self._slanted and chart.x.pictures:  # the pictures say it, and pointing gives the name
            self._names, self._slanted = [""] * len(self._names), False
        self.foot_height = widest * 0.71 + px(18) if self._slanted else px(24 if self._names else 42)
        self.foot_height += self._picture_side - (px(14) if self._picture_side and not any(self._names) else 0)

        top = self.legend_height + px(42 if chart.mark else 16)
        self.levels = ticks(chart.y, (height - top - self.foot_height) / px(38))
        self._across = ticks(chart.x, width / px(24 + 9 * len(f"{chart.x.high:,.0f}")))
        widest_level = max((text_width(text, self._font) for _, text in self.levels), default=0)
        left = widest_level + px(30 if chart.y.title else 10)
        self.area = QRectF(left, top, max(width - left - px(12), 1), max(height - top - self.foot_height, 1))

    def paint(self, painter: QPainter, place: Place) -> None:
        chart, area = self._chart, self.area
        colours = self._theme.colours
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        px = self._theme.px
        for series, name, entry in self._legend:
            paint_sample(painter, QRectF(entry.left(), entry.center().y() - px(6), px(18), px(12)), series, self._theme)
            write(painter, entry.adjusted(px(22), 0, 0, 0), name, self._font, colours.text, LEFT)
        self._paint_ticks(painter, area, place)
        self._paint_titles(painter, area)
        self._paint_names(painter, area, place)
        if not chart.series:
            write_wrapped(painter, area, chart.empty, px(14), colours.muted, bold=False)
        self._paint_cut_bars(painter, area, place)
        if chart.mark:
            self._paint_mark(painter, area, place(chart.mark.x, 0).x(), chart.mark.text)

    def _lay_out_legend(self, width: float) -> list[tuple[Series, str, QRectF]]:
        px = self._theme.px
        entries = []
        line = px(19)
        x, y = float(px(4)), 0.0
        named = [series for series in self._chart.series if series.in_legend]
        for series in named:
            name = shortened(series.name, 48 if len(named) < 9 else 34)
            needed = min(text_width(name, self._font) + px(24), width)
            if x + needed > width and x > px(4):
                x, y = px(4), y + line
            entries.append((series, name, QRectF(x, y, needed, line)))
            x += needed + px(12)
        return entries

    def _paint_ticks(self, painter: QPainter, area: QRectF, place: Place) -> None:
        px, x = self._theme.px, self._chart.x
        painter.setFont(self._font)
        painter.setPen(QColor(self._theme.colours.muted))
        for level, text in self.levels:
            painter.drawText(QRectF(0, place(x.low, level).y() - px(9), area.left() - px(5), px(18)), RIGHT, text)
        for at, text in self._across:
            spot = QRectF(0, area.bottom() + px(4), text_width(text, self._font) + 2, px(18))
            spot.moveLeft(place(10**at if x.kind == "log" else at, 0).x() - spot.width() / 2)
            if area.left() - 1 <= spot.center().x() <= area.right() + 1:
                spot.moveRight(min(spot.right(), area.right() + px(12)))
                painter.drawText(spot, CENTRE, text)

    def _paint_titles(self, painter: QPainter, area: QRectF) -> None:
        chart = self._chart
        line = self._theme.px(18)
        if not self._names:
            foot = QRectF(area.left(), area.bottom() + self.foot_height - line, area.width(), line)
            if text_width(chart.x.title, self._font) > foot.width():
                foot.setLeft(0)
            least = self._theme.px(theme.SMALLEST_TYPE)
            write(painter, foot, chart.x.title, self._font, self._theme.colours.muted, least=least)
        painter.save()
        painter.translate(0, area.bottom())
        painter.rotate(-90)
        upright = QRectF(-line, 0, area.height() + 2 * line, line)
        write(painter, upright, chart.y.title, self._font, self._theme.colours.muted)
        painter.restore()

    def _paint_names(self, painter: QPainter, area: QRectF, place: Place) -> None:
        px = self._theme.px
        line = px(18)
        every = ceil(line * 0.9 / self._pitch) if self._slanted and self._pitch > 0 else 1
        for index in range(0, len(self._names), every):
            painter.save()
            painter.translate(place(index, 0).x(), area.bottom() + px(7 if self._slanted else 14))
            if side := self._picture_side:
                colours, picture = self._theme.colours, self._chart.x.pictures[index]
                thumbnail(painter, QRectF(-side / 2, -px(9), side, side), *picture, colours.accent, colours.border)
                painter.translate(0, side)
            painter.rotate(-45 * self._slanted)
            span = QRectF(-400 if self._slanted else -200, -line / 2, 400, line)
            align = RIGHT if self._slanted else CENTRE
            write(painter, span, self._names[index], self._font, self._theme.colours.muted, align)
            painter.restore()

    def _paint_cut_bars(self, painter: QPainter, area: QRectF, place: Place) -> None:
        """Label each bar that is too tall for the axis with its height."""
        chart = self._chart
        clear = 0.0
        tops: dict[float, float] = {}
        for series in chart.series if chart.y.kind == "percent" else ():
            heights = series.y + series.base if series.style == "bars" or series.ink.role == "now" else series.y * 0
            heights = heights[:1] if series.ink.role == "now" else heights
            tops |= {
                float(series.x[i]): float(heights[i])
                for i in np.flatnonzero((heights > chart.y.high) & (series.x[: len(heights)] < chart.x.high))
            }
        px = self._theme.px
        for x, top in sorted(tops.items()):
            text = "↑" + re.sub(rf"{re.escape(language().decimal_mark)}0(?!\d)", "", percent(top))  # 50.0% is 50%
            font = theme.bold(px(12))
            tag = QRectF(0, area.top() - px(14), text_width(text, font), px(14))
            tag.moveLeft(place(x, 0).x() - tag.width() / 2)
            if tag.left() >= clear:
                write(painter, tag, text, font, self._theme.colours.accent)
                clear = tag.right() + 2

    def _paint_mark(self, painter: QPainter, area: QRectF, x: float, text: str) -> None:
        px = self._theme.px
        colours = self._theme.colours
        font = theme.bold(px(13))
        painter.setPen(QPen(QColor(colours.text), 1.4 * self._theme.scale, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(x, area.top() - px(14), x, area.bottom()))
        pill = QRectF(0, area.top() - px(37), text_width(text, font) + px(22), px(23))
        pill.moveLeft(max(min(x - pill.width() / 2, area.right() - pill.width()), 0))
        box(painter, pill, px(6), colours.text)
        if painter.paintEngine().type() == QPaintEngine.Type.SVG:  # as outlines, since another font would overflow
            outlines = QPainterPath()
            outlines.addText(pill.left() + px(11), pill.bottom() - px(7), font, text)
            painter.fillPath(outlines, QColor(colours.panel))
        else:
            write(painter, pill, text, font, colours.panel)
