"""Layouts that wrap like text."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, spacing: int = 4, last_at_right: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._last_at_right = last_at_right
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return _height(self._places(width))

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(10_000))

    def minimumSize(self) -> QSize:
        return self.sizeHint()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        return _wrapped(self._items, width, self.spacing(), last_at_right=self._last_at_right)


class WrappingRow(QHBoxLayout):
    """A plain row while its parts fit, as they do in English. A longer language gets more lines."""

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return _height(self._places(width)) or max(super().heightForWidth(width), self.minimumSize().height())

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        return QSize(0, super().minimumSize().height())

    def setGeometry(self, rect: QRect) -> None:
        if not (places := self._places(rect.width())):
            super().setGeometry(rect)
        for item, place in places:
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        """Where each part goes when the row wraps. Empty if one line will do."""
        if super().minimumSize().width() <= width:
            return []
        return _wrapped([*filter(None, map(self.itemAt, range(self.count())))], width, self.spacing())


def _height(places: list[tuple[QLayoutItem, QRect]]) -> int:
    return max((place.bottom() + 1 for _, place in places), default=0)


def _wrapped(
    items: list[QLayoutItem], width: int, spacing: int, *, last_at_right: bool = False
) -> list[tuple[QLayoutItem, QRect]]:
    places: list[tuple[QLayoutItem, QRect]] = []
    x = y = bottom = 0
    for item in items:
        if not item.isEmpty():
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if item.hasHeightForWidth():
                size.setHeight(item.heightForWidth(size.width()))
            if x and x + size.width() > width:
                x, y = 0, bottom + spacing
            elif x and last_at_right and item is items[-1]:
                x = width - size.width()
            places.append((item, QRect(QPoint(x, y), size)))
            x = x + size.width() + spacing
            bottom = max(bottom, y + size.height())
    return places
