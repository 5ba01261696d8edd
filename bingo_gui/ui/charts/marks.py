"""How each style of series looks, in the plot and in the legend."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from ...figures.figure import SYMBOLS, Axis, Ink, Series
from ...model.arrays import Floats
from ..widgets.theme import Theme, blend

_Hatch = Qt.BrushStyle
_HATCHES = (
    None,
    _Hatch.BDiagPattern,
    _Hatch.Dense6Pattern,
    _Hatch.FDiagPattern,
    _Hatch.HorPattern,
    _Hatch.DiagCrossPattern,
    _Hatch.VerPattern,
    _Hatch.CrossPattern,
    _Hatch.Dense5Pattern,
)
BAR_WIDTH = 0.84
_MOST_BRICKS_HIGH = 40
_NO_PEN = QPen(Qt.PenStyle.NoPen)


def _colour(ink: Ink, theme: Theme) -> QColor:
    colours = theme.colours
    full = colours.series[ink.role] if isinstance(ink.role, int) else getattr(colours, ink.role)
    colour = blend(full, colours.panel, ink.paleness)
    colour.setAlphaF(ink.opacity)
    return colour


def _line_pen(series: Series, theme: Theme) -> Any:
    if series.style == "line":
        return pg.mkPen(_colour(series.ink, theme), width=2.5 * theme.scale, dash=[5, 1.6] if series.hollow else None)
    return pg.mkPen(_colour(series.ink, theme), width=1.6 * theme.scale, dash=[1, 2.5] if series.shape else [4, 3])


def _symbol(series: Series, theme: Theme) -> tuple[str, Any, Any]:
    """The shape, pen and brush of a series' dots."""
    colour = _colour(series.ink, theme)
    background = QColor(theme.colours.panel)
    edge, fill = (colour, background) if series.hollow else (background, colour)
    pen = pg.mkPen(edge, width=(1.4 if series.hollow else 1) * theme.scale)
    return SYMBOLS[max(series.shape, 0) % len(SYMBOLS)], pen, QBrush(fill)


def _edge(series: Series, theme: Theme) -> Any:
    return pg.mkPen(_colour(series.ink, theme), width=1.3 * theme.scale) if series.hollow else _NO_PEN


def _fills(series: Series, theme: Theme) -> list[QBrush]:
    if series.style == "bars" and series.hollow:
        return [QBrush()]
    colour = _colour(series.ink, theme)
    if series.style == "band":
        colour.setAlpha(44)
    hatch = _HATCHES[series.shape] if series.style == "bars" else None
    return [QBrush(colour), *([QBrush(QColor(theme.colours.panel), hatch)] if hatch else [])]


def items(series: Series, axis: Axis, pixels_a_step: float, theme: Theme) -> list[Any]:
    x = np.log10(series.x) if axis.kind == "log" else series.x
    top = series.y + series.base
    symbol, pen, brush = _symbol(series, theme)
    size = min(max(pixels_a_step * 1.05, 6 * theme.scale), 11 * theme.scale)
    if axis.kind == "log":
        size = 10.5 * theme.scale
    size *= (0.72 if symbol == "s" else 0.9 if series.hollow else 1) * (1.45 if symbol in ("star", "t") else 1)
    match series.style:
        case "bars" if series.brick:
            return _bricks(series, axis.step * (0.4 if axis.names and len(axis.names) < 9 else 0.6), theme)
        case "bars":
            held = series.y > 0
            width = axis.step * (0.6 if axis.names and len(axis.names) < 9 else BAR_WIDTH)
            bars = {**_across(series, x[held], width), "y0": (top - series.y)[held], "y1": top[held]}
            return [
                pg.BarGraphItem(**bars, pen=_edge(series, theme), brush=fill)
                for fill in _fills(series, theme)
                if held.any()
            ]
        case "band":
            edges = pg.PlotCurveItem(x, series.base), pg.PlotCurveItem(x, series.y)
            return [pg.FillBetweenItem(*edges, brush=_fills(series, theme)[0])]
        case "rings":
            return [pg.ScatterPlotItem(x, top, symbol=symbol, pen=pen, brush=QBrush(), size=size * 2.1, antialias=True)]
        case "dots":
            dots = pg.ScatterPlotItem(x, top, symbol=symbol, pen=pen, brush=brush, size=size, antialias=True)
            if axis.kind != "names" or series.shape < 0:
                return [dots]
            ends = np.column_stack([np.zeros_like(top), top]).ravel()  # stems, or a few dots would float unread
            stem = pg.mkPen(_colour(series.ink, theme), width=1.5 * theme.scale)
            return [pg.PlotCurveItem(np.repeat(x, 2), ends, connect="pairs", pen=stem), dots]
    line = pg.PlotCurveItem(x, top, pen=_line_pen(series, theme), antialias=True)
    if series.style == "dashed" or series.shape < 0:
        return [line]
    every = max(min(len(x) // 8, 5), 1)
    return [
        line,
        pg.ScatterPlotItem(x[::every], top[::every], symbol=symbol, pen=pen, brush=brush, size=size, antialias=True),
    ]


def _across(series: Series, x: Floats, width: float) -> dict[str, Any]:
    return {"x": x + series.side * width / 4, "width": width / 2 if series.side else width}


def _bricks(series: Series, width: float, theme: Theme) -> list[Any]:
    """The class's results as stacked bricks, narrower than other bars so that those show behind them."""
    counts = np.ceil(series.y / series.brick - 1e-9).astype(int)
    if counts.max(initial=0) > _MOST_BRICKS_HIGH:
        counts, bottoms, tops = np.ones_like(counts), np.zeros(len(counts)), series.y
    else:
        bottoms = np.concatenate([np.arange(count) for count in (0, *counts)]) * series.brick
        tops = np.minimum(bottoms + series.brick, series.y.repeat(counts))
    pen, brush = pg.mkPen(theme.colours.panel, width=theme.scale), QBrush(_colour(series.ink, theme))
    bars = {**_across(series, series.x.repeat(counts), width * (1.4 if series.side else 1)), "y0": bottoms, "y1": tops}
    return [pg.BarGraphItem(**bars, pen=pen, brush=brush)] if len(tops) else []


def paint_in_pixels(painter: QPainter, item: Any) -> None:
    """For export. On screen the items use pens that do not scale, which many readers of SVG do not know."""
    path = QPainterPath()
    pen = _NO_PEN
    brush = QBrush()
    to_pixels = item.sceneTransform()
    if isinstance(item, pg.ScatterPlotItem):
        pen = item.opts["pen"]
        brush = item.opts["brush"]
        size = item.opts["size"]
        symbol = QTransform.fromScale(size, size).map(Symbols[item.opts["symbol"]])
        paths = [symbol.translated(to_pixels.map(QPointF(x, y))) for x, y in zip(*item.getData(), strict=True)]
    else:
        if isinstance(item, pg.PlotCurveItem):
            path = item.getPath()
            pen = item.opts["pen"]
        elif isinstance(item, pg.BarGraphItem):
            path = item.shape()
            pen = item.opts["pen"]
            brush = item.opts["brush"]
        else:
            path = item.path()
            brush = item.brush()
        paths = [to_pixels.map(path)]
    pen = QPen(pen)
    pen.setCosmetic(False)
    painter.setPen(pen)
    painter.setBrush(brush)
    for path in paths:
        painter.drawPath(path)


def paint_sample(painter: QPainter, area: QRectF, series: Series, theme: Theme) -> None:
    painter.save()
    if series.style in ("bars", "band"):
        painter.setPen(_edge(series, theme) if series.style == "bars" else _NO_PEN)
        for fill in _fills(series, theme):
            painter.setBrush(fill)
            painter.drawRect(area.adjusted(area.width() * 0.15, 0, -area.width() * 0.15, 0))
    if series.style in ("line", "dashed"):
        painter.setPen(_line_pen(series, theme))
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()))
    if series.style in ("dots", "rings") or (series.style == "line" and series.shape >= 0):
        symbol, pen, brush = _symbol(series, theme)
        size = area.height() * (0.7 if symbol == "s" else 1.2 if symbol in ("star", "t") else 0.92)
        painter.setPen(pen)
        painter.setBrush(brush)
        painter.drawPath(QTransform.fromScale(size, size).map(Symbols[symbol]).translated(area.center()))
    painter.restore()


def paint_symbol(painter: QPainter, area: QRectF, ink: Ink, shape: int, theme: Theme) -> None:
    nowhere = np.zeros(0)
    paint_sample(painter, area, Series("", "dots", ink, nowhere, nowhere, shape=shape), theme)
