"""A popup of pictures to choose from, by mouse or by the arrow keys."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple, cast

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QHideEvent, QIcon, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from . import theme
from .painting import box, inset, write
from .wrapping import write_wrapped


class Offer(NamedTuple):
    title: str
    icon: QIcon
    chosen: Callable[[], object]
    detail: str = ""


class _Tile(QStyledItemDelegate):
    """A picture, with its title and any detail under it."""

    def __init__(self, grid: "PictureGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._grid.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        grid, picture = self._grid, self._grid.pictures[index.row()]
        look, tile = theme.of(grid), inset(QRectF(option.rect), 3)
        colours, px = look.colours, look.px
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        is_current = index.row() == grid.currentRow()
        fill, edge = (colours.accent_soft, colours.accent) if is_current else (None, colours.border)
        box(painter, tile, px(8), fill, edge)
        image = QRectF(QPointF(), QSizeF(grid.iconSize()))
        image.moveCenter(QPointF(tile.center().x(), tile.top() + px(5) + image.height() / 2))
        picture.icon.paint(painter, image.toRect())
        words = QRectF(tile.left() + px(4), image.bottom() + px(2), tile.width() - px(8), px(18))
        if picture.detail:
            write(painter, words, picture.title, theme.bold(px(13)), colours.text)
            write(painter, words.translated(0, px(17)), picture.detail, theme.font(px(12)), colours.muted)
        else:
            words.setBottom(tile.bottom() - px(2))
            write_wrapped(painter, words, picture.title, px(11), colours.text, bold=False)


class PictureGrid(QListWidget):
    pointed_at = Signal(int)  # a picture's place, or -1 once the popup has closed

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.pictures: list[Offer] = []
        self.setObjectName("pictures")
        self.setAccessibleName(name)
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_Tile(self))
        self.itemEntered.connect(self.setCurrentItem)
        self.itemClicked.connect(lambda item: self._choose(self.row(item)))
        self.currentRowChanged.connect(self.pointed_at)

    def pop_up(self, pictures: list[Offer], image: QSize, tile: QSize, room: QRect, current: int = -1) -> None:
        """As large as the pictures need, at the top left of `room`, which is on the screen. Beyond that, it scrolls."""
        self.pictures = pictures
        with QSignalBlocker(self):
            self.clear()
            self.addItems([f"{each.title}. {each.detail}".removesuffix(". ") for each in pictures])
            self.setCurrentRow(current)
        self.setIconSize(image)
        self.setGridSize(tile)
        margin = theme.of(self).px(24)  # for the frame and a scroll bar
        across = min(max((room.width() - margin) // tile.width(), 1), len(pictures))
        height = min(ceil(len(pictures) / across) * tile.height() + margin // 2, room.height())
        self.setGeometry(room.left(), room.top(), across * tile.width() + margin, height)
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentRow() >= 0:
            self._choose(self.currentRow())
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """A list passes a click outside itself to nobody, where a popup should close."""
        is_press = event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent)
        if is_press and not self.geometry().contains(cast(QMouseEvent, event).globalPosition().toPoint()):
            self.close()
            return True
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.pointed_at.emit(-1)

    def _choose(self, place: int) -> None:
        self.close()
        self.pictures[place].chosen()


def beside_the_column(control: QWidget, share_of_height: float) -> QRect:
    """The room, on the screen, to the right of the window's left column."""
    window, px = control.window(), theme.of(control).px
    room = QRect(px(294), px(28), window.width() - px(302), round(window.height() * share_of_height) - px(36))
    return room.translated(window.mapToGlobal(QPoint()))
