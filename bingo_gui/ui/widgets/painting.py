"""Strokes that every painted widget needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen, QPixmap

Colour = str | QColor
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ONE_WHOLE_LINE = int(Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine)
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(round(width * ratio), 1), max(round(height * ratio), 1))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def use(painter: QPainter, fill: Colour | QBrush | None, edge: Colour | None = None, width: float = 1) -> None:
    painter.setBrush(fill if isinstance(fill, QBrush) else _brush(_name(fill)))
    painter.setPen(_pen(_name(edge), width))


def _name(colour: Colour | None) -> str | None:
    return colour.name(QColor.NameFormat.HexArgb) if isinstance(colour, QColor) else colour


@lru_cache(maxsize=256)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


@lru_cache(maxsize=256)
def _pen(colour: str | None, width: float) -> QPen:
    pen = QPen(QColor(colour), width) if colour else QPen(Qt.PenStyle.NoPen)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    return pen


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: Colour | None, edge: Colour | None = None, width: float = 1
) -> None:
    use(painter, fill, edge, width)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: Colour | QBrush | None,
    edge: Colour | None = None,
    width: float = 1,
) -> None:
    use(painter, fill, edge, width)
    painter.drawEllipse(centre, radius, radius)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: Colour,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    least: int = 1,
) -> float:
    """One line, shrunk a little, though not under `least`, and then cut short if need be. Returns its width."""
    width = text_width(text, font)
    if width > rect.width():
        font = QFont(font)
        font.setPixelSize(max(int(font.pixelSize() * max(rect.width() / width, 0.75)), least, 1))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
        width = text_width(text, font)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(align) | _ONE_WHOLE_LINE, text)
    return width


@lru_cache(maxsize=4096)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def grid_cell(area: QRectF, rows: int, columns: int, index: int) -> QRectF:
    width, height = area.width() / columns, area.height() / rows
    return QRectF(area.left() + index % columns * width, area.top() + index // columns * height, width, height)


def cell_at(area: QRectF, rows: int, columns: int, point: QPointF) -> int | None:
    if not area.contains(point):
        return None
    row = min(int((point.y() - area.top()) / area.height() * rows), rows - 1)
    return row * columns + min(int((point.x() - area.left()) / area.width() * columns), columns - 1)


def thumbnail(
    painter: QPainter, area: QRectF, rows: int, columns: int, cells: frozenset[int], on: Colour, off: Colour
) -> None:
    """A small card with a pattern on it."""
    side = min(area.width() / columns, area.height() / rows)
    corner = area.center() - QPointF(columns - 0.14, rows - 0.14) * side / 2
    left, top = corner.x(), corner.y()
    colours = (QColor(off), QColor(on))
    for index in range(rows * columns):
        cell = QRectF(left + index % columns * side, top + index // columns * side, side * 0.86, side * 0.86)
        painter.fillRect(cell, colours[index in cells])
