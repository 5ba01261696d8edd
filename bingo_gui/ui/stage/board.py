"""The board of called numbers."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ..widgets import theme
from ..widgets.painting import LEFT, blank_pixmap, box, cell_at, grid_cell, inset, painting, write
from .part import StageView

_LOOKS = {  # fill and ink
    "waiting": (theme.STAGE_CELL, theme.STAGE_MUTED),
    "called": (theme.WHITE, theme.LIGHT.text),
    "latest": (theme.GOLD, theme.LIGHT.text),
}


def _grid(count: int, size: QSizeF) -> tuple[int, int]:
    """Rows and columns with large cells, and for choice a round number in each row."""

    def merit(columns: int) -> float:
        side = min(size.width() / columns, size.height() / ceil(count / columns))
        return side * (1.25 if columns % 5 == 0 and count > 20 else 1) * (1.1 if count % columns == 0 else 1)

    usual = [10, 20, 25, 30, 40, 50, *[15] * (count % 15 == 0)]
    columns = max(usual if count > 40 else range(1, 41), key=merit)
    return ceil(count / columns), columns


@lru_cache(maxsize=6)
def _sheet(pool: tuple[int, ...], rows: int, columns: int, width: int, height: int, ratio: float, look: str) -> QPixmap:
    """The whole board in one look. Cells are copied from these, which is far quicker than writing them."""
    sheet = blank_pixmap(width * columns, height * rows, ratio)
    (fill, ink) = _LOOKS[look]
    side = min(width, height)
    size = min(height * 0.56, width / (0.5 + 0.66 * max(len(str(pool[-1])), 2)), 8 + side * 0.26)
    font = theme.font(size) if look == "waiting" else theme.bold(size)
    tile = blank_pixmap(width, height, ratio)
    margin = max(side * 0.045, 0.5)
    with painting(tile) as painter:
        edge = theme.WHITE if look == "latest" else None
        box(painter, inset(QRectF(0, 0, width, height), margin), side / 8, fill, edge)
    with painting(sheet) as painter:
        for index, number in enumerate(pool):
            x, y = index % columns * width, index // columns * height
            painter.drawPixmap(x, y, tile)
            if size >= 7:
                write(painter, inset(QRectF(x, y, width, height), margin), str(number), font, ink)
    return sheet


class Board(StageView):
    clicked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Board of called numbers")
        self._pool: tuple[int, ...] = (0,)
        self._title = ""
        self._draws: tuple[int, ...] = ()

    def show_draws(self, pool: tuple[int, ...], draws: tuple[int, ...], title: str, *, clickable: bool) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        if (pool, draws, title) != (self._pool, self._draws, self._title):
            self._pool = pool
            self._draws = draws
            self._title = title
            self.setAccessibleDescription(", ".join(str(pool[face]) for face in sorted(set(draws))))
            self.update()

    def cell_rect(self, number: int) -> QRectF:
        return grid_cell(*self._layout(), self._pool.index(number))

    def paintEvent(self, event: QPaintEvent) -> None:
        (area, rows, columns) = self._layout()
        ratio = self.devicePixelRatio()
        cell_size = round(area.width() / columns), round(area.height() / rows)
        with painting(self) as painter:
            heading = QRectF(2, 0, self.width() - 2, 20 * self.unit)
            write(painter, heading, self._title, theme.bold(12.5 * self.unit), theme.STAGE_MUTED, LEFT)
            painter.drawPixmap(area.topLeft(), _sheet(self._pool, rows, columns, *cell_size, ratio, "waiting"))
            for look, faces in ("called", set(self._draws[:-1])), ("latest", self._draws[-1:]):
                sheet = _sheet(self._pool, rows, columns, *cell_size, ratio, look) if faces else QPixmap()
                for face in faces:
                    source = grid_cell(QRectF(sheet.rect()), rows, columns, face)
                    painter.drawPixmap(grid_cell(area, rows, columns, face), sheet, source)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := cell_at(*self._layout(), event.position())) is not None and index < len(self._pool):
            self.clicked.emit(self._pool[index])

    def _layout(self) -> tuple[QRectF, int, int]:
        top = round(23 * self.unit)
        rows, columns = _grid(len(self._pool), QSizeF(self.width(), max(self.height() - top, 1)))
        width, height = max(self.width() // columns, 1), max((self.height() - top) // rows, 1)
        width, height = (
            min(width, round(height * 1.25), round(64 * self.unit)),
            min(height, round(width * 1.5), round(64 * self.unit)),
        )
        return QRectF(0, top, width * columns, height * rows), rows, columns
