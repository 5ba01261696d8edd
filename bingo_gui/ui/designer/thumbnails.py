"""A small picture of every pattern that wins."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.language import tr
from ...model.patterns import Pattern
from ..widgets import theme
from ..widgets.painting import ARROWS, blank_pixmap, box, inset, painting, thumbnail


@lru_cache(maxsize=600)
def _picture(
    rows: int, columns: int, cells: frozenset[int], size: tuple[float, float], ratio: float, colours: theme.Colours
) -> QPixmap:
    pixmap = blank_pixmap(*size, ratio)
    with painting(pixmap) as painter:
        thumbnail(painter, QRectF(0, 0, *size), rows, columns, cells, colours.accent, colours.border)
    return pixmap


def pattern_icon(rows: int, columns: int, cells: frozenset[int], colours: theme.Colours) -> QIcon:
    return QIcon(_picture(rows, columns, cells, (46, 46), 2, colours))


class Thumbnails(QWidget):
    chosen = Signal(int)
    unwanted = Signal()  # the chosen one

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Winning patterns"))
        self.setToolTip(tr("Click a pattern to see it large, or to remove it. One that was drawn can then be changed."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._rows = self._columns = 1
        self._patterns: tuple[Pattern, ...] = ()
        self._current = 0

    def show_patterns(self, rows: int, columns: int, patterns: tuple[Pattern, ...], current: int) -> None:
        self._rows = rows
        self._columns = columns
        self._patterns = patterns
        self._current = current
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(self.place(max(len(self._patterns) - 1, 0), width).bottom())

    def sizeHint(self) -> QSize:
        px = theme.of(self).px
        return QSize(px(240), self.heightForWidth(px(240)))

    def place(self, index: int, width: int | None = None) -> QRectF:
        oblong = self._columns > 1.5 * self._rows
        across = 4 if oblong else len(self._patterns) if 8 < len(self._patterns) <= 12 and self._columns <= 5 else 8
        step = (width or self.width()) / across
        height = min(step, step * self._rows / self._columns + 4)
        return QRectF(index % across * step, index // across * height, step, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index, pattern in enumerate(self._patterns):
                place = self.place(index)
                if place.intersects(event.rect()):
                    area = inset(place, place.height() / 12)
                    size = area.width(), area.height()
                    picture = _picture(
                        self._rows, self._columns, pattern.cells, size, self.devicePixelRatio(), theme.of(self).colours
                    )
                    painter.drawPixmap(area.topLeft().toPoint(), picture)
                    if index == self._current and self.hasFocus():
                        box(painter, inset(place, 1), 3, None, theme.of(self).colours.text, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self._patterns)):
            if self.place(index).contains(event.position()):
                self.chosen.emit(index)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.unwanted.emit()
        elif self._patterns and (event.key() == Qt.Key.Key_Space or event.key() in ARROWS):
            self.chosen.emit((self._current + sum(ARROWS.get(event.key(), ()))) % len(self._patterns))
        else:
            super().keyPressEvent(event)
