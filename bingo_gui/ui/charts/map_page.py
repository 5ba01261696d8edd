"""Draws a map of designs, darker where the figure is greater."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ...figures.figure import DesignMap, OnCard, Table
from ...model.language import numeral, tr
from ...model.words import approximately, figure, percent
from ..widgets import theme
from ..widgets.basics import tip
from ..widgets.painting import ARROWS, RIGHT, box, cell_at, grid_cell, inset, painting, write
from .page import Painting

Cell = tuple[int, int]
_BLANK = DesignMap(Table(("", ""), [("", None)]), "", (0, 1), {}, frozenset())


class MapPage(QWidget):
    picked = Signal(int, int)  # a row and a column of the table

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map of designs"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self._map = _BLANK

    def show_body(self, shown: DesignMap | None) -> None:
        self._map = shown = shown or _BLANK
        self.setAccessibleDescription(f"{shown.caption}. {shown.table.tips.get(shown.now, '')}")
        self.update()

    def for_export(self) -> Painting:
        return Painting(self.size(), self.paint)

    def place(self, cell: Cell) -> QRectF:
        rows, columns = self._shape
        return grid_cell(self._area, rows, columns, cell[0] * columns + cell[1] - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)
            if self.hasFocus():
                box(painter, inset(QRectF(self.rect()), 1), 4, None, theme.of(self).colours.text)

    def paint(self, painter: QPainter) -> None:
        look, table, area = theme.of(self), self._map.table, self._area
        font, muted, line = theme.bold(look.px(12.5)), look.colours.muted, look.px(19)
        if on_card := self._map.on_card:
            for cell in on_card.texts:
                self._paint_card_cell(painter, cell, on_card)
            foot = QRectF(0, area.bottom(), self.width(), line)
            write(painter, foot, self._map.caption, theme.font(look.px(12.5)), muted)
            return
        greatest = max((value for row in table.rows for value in row if isinstance(value, float)), default=0) or 1
        for r, (name, *values) in enumerate(table.rows):
            beside = QRectF(0, self.place((r, 1)).top(), area.left() - look.px(6), self.place((r, 1)).height())
            write(painter, beside, str(name), font, muted, RIGHT)
            for c, value in enumerate(values, 1):
                self._paint_cell(painter, (r, c), value if isinstance(value, float) else None, greatest)
        for c, name in enumerate(table.header[1:], 1):
            under = QRectF(self.place((0, c)).left(), area.bottom(), self.place((0, c)).width(), line)
            write(painter, under, name, font, muted)
        painter.save()
        painter.translate(0, area.bottom())
        painter.rotate(-90)
        write(painter, QRectF(0, 0, area.height(), line), self._map.upright_title, theme.font(look.px(12.5)), muted)
        painter.restore()
        foot = QRectF(0, area.bottom() + line, self.width(), line)
        write(painter, foot, self._map.caption, theme.font(look.px(12.5)), muted)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if cell in self._map.designs else Qt.CursorShape.ArrowCursor)
        self.setToolTip(tip(self._map.table.tips.get(cell, "") if cell else ""))
        QToolTip.showText(event.globalPosition().toPoint(), self.toolTip(), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self.picked.emit(*cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have moved the map, so the second would adopt another design."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            down, across = ARROWS[event.key()]
            self.picked.emit(self._map.now[0] + down, self._map.now[1] + across)
        else:
            event.ignore()

    @property
    def _shape(self) -> tuple[int, int]:
        return len(self._map.table.rows), len(self._map.table.header) - 1

    @property
    def _area(self) -> QRectF:
        px = theme.of(self).px
        if not self._map.on_card:
            return QRectF(self.rect()).adjusted(px(72), px(4), -px(4), -px(38))
        (rows, columns), room = self._shape, QRectF(self.rect()).adjusted(0, px(4), 0, -px(20))
        spare = max(room.width() - columns * max(1.35 * room.height() / rows, px(64)), 0) / 2
        return room.adjusted(spare, 0, -spare, 0)

    def _cell_at(self, point: QPointF) -> Cell | None:
        rows, columns = self._shape
        index = cell_at(self._area, rows, columns, point)
        return None if index is None else (index // columns, index % columns + 1)

    def _paint_card_cell(self, painter: QPainter, cell: Cell, on_card: OnCard) -> None:
        look = theme.of(self)
        colours, place, (text, under) = look.colours, inset(self.place(cell), look.px(2)), on_card.texts[cell]
        depth = on_card.depths.get(cell)
        fill = colours.grid if depth is None else theme.blend(colours.panel, colours.exact, 0.1 + 0.5 * depth)
        box(painter, place, look.px(6), fill, colours.text if cell == self._map.now else None, 2 * look.scale)
        size, words = min(place.height() * 0.55, look.px(19)), inset(place, look.px(2))
        if under and place.height() >= look.px(36):
            size = min(size, place.height() * 0.36)
            write(
                painter, words.translated(0, size * 0.62), under, theme.font(max(size * 0.7, look.px(11))), colours.text
            )
            words.translate(0, -size * 0.42)
        write(painter, words, text, theme.bold(size), colours.text)

    def _paint_cell(self, painter: QPainter, cell: Cell, value: float | None, greatest: float) -> None:
        look, shown = theme.of(self), self._map
        colours, place = look.colours, inset(self.place(cell), look.px(2))
        if value is None:
            box(painter, place, look.px(5), theme.blend(colours.grid, colours.panel, 0.5))
        else:
            depth = 0.12 + 0.5 * value / greatest  # no darker, so that one colour of text reads on all
            box(painter, place, look.px(5), theme.blend(colours.panel, colours.accent, depth))
            if shown.table.chances:
                text = percent(value)
            else:
                text = numeral(value, ",.1f") if 0.1 <= value < 1e4 else figure(value)
            text = approximately(f"{text}*" if cell in shown.repaired else text, cell in shown.approximate)
            text = tr("{figure} now", figure=text) if cell == shown.now else text
            write(painter, inset(place, look.px(3)), text, theme.bold(look.px(14)), colours.text)
        if cell in shown.table.leads:
            box(painter, place, look.px(5), None, colours.exact, 3 * look.scale)
        if cell == shown.now:
            box(painter, inset(place, look.px(2.5)), look.px(4), None, colours.text, 1.5 * look.scale)
