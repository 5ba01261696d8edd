"""The small card on which patterns and free cells are drawn."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.language import tr
from ..widgets import theme
from ..widgets.painting import ARROWS, box, cell_at, grid_cell, inset, painting, write
from ..widgets.speech import announce


class PatternPad(QWidget):
    began = Signal(int)
    dragged = Signal(int)
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pattern pad. The arrow keys move, and Space marks a cell"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._rows = self._columns = 1
        self._marked = self._free = frozenset[int]()
        self._editing = False
        self._cursor = 0
        self._corner = QPointF()  # in the window, when the stroke began

    def show_card(self, rows: int, columns: int, marked: frozenset[int], free: frozenset[int], editing: bool) -> None:
        self._rows = rows
        self._columns = columns
        self._marked = marked
        self._free = free
        self._editing = editing
        self._cursor = min(self._cursor, rows * columns - 1)
        self.update()

    def sizeHint(self) -> QSize:
        px = theme.of(self).px
        return QSize(px(130), px(124))

    def cell_rect(self, cell: int) -> QRectF:
        return grid_cell(self._card, self._rows, self._columns, cell)

    @property
    def _card(self) -> QRectF:
        side = min(self.width() / self._columns, self.height() / self._rows, theme.of(self).px(44))
        return QRectF(
            self.width() - side * self._columns,
            (self.height() - side * self._rows) / 2,
            side * self._columns,
            side * self._rows,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.of(self).colours
        with painting(self) as painter:
            card = self._card
            for cell in range(self._rows * self._columns):
                rect = inset(grid_cell(card, self._rows, self._columns, cell), 1.5)
                marked = cell in self._marked
                fill = (colours.accent if self._editing else colours.accent_soft) if marked else colours.panel
                edge = colours.faint if self._editing else colours.border
                box(painter, rect, rect.width() / 7, fill, colours.accent if marked else edge)
                if cell in self._free:
                    ink = colours.on_accent if marked and self._editing else colours.exact
                    write(painter, rect, "★", theme.font(rect.height() * 0.6), ink)
                if cell == self._cursor and self.hasFocus():
                    box(painter, inset(rect, 1), rect.width() / 7, None, colours.text, 2.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._corner = event.scenePosition() - event.position()
        if (cell := self._cell_under(event)) is not None:
            self._cursor = cell
            self.began.emit(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_under(event)) is not None and cell != self._cursor:
            (row, column) = divmod(self._cursor, self._columns)
            (to_row, to_column) = divmod(cell, self._columns)
            self._cursor = cell
            steps = max(abs(to_row - row), abs(to_column - column))
            for step in range(1, steps + 1):  # a quick drag jumps over cells
                down, right = round((to_row - row) * step / steps), round((to_column - column) * step / steps)
                self.dragged.emit((row + down) * self._columns + column + right)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, column = divmod(self._cursor, self._columns)
        if step := ARROWS.get(event.key()):
            row, column = (row + step[0]) % self._rows, (column + step[1]) % self._columns
            self._cursor = row * self._columns + column
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self.began.emit(self._cursor)
            self.ended.emit()
        else:
            super().keyPressEvent(event)
            return
        states = {tr("marked"): self._marked, tr("free"): self._free}
        state = "".join(f", {text}" for text, cells in states.items() if self._cursor in cells)
        announce(self, tr("Row {row}, column {column}{state}", row=row + 1, column=column + 1, state=state))

    def _cell_under(self, event: QMouseEvent) -> int | None:
        """A first mark may rename the prize and so shift the pad, but the stroke goes on as the hand meant it."""
        return cell_at(self._card, self._rows, self._columns, event.scenePosition() - self._corner)
