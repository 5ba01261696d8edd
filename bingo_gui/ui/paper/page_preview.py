"""One page at a time, as it will print."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.language import tr
from ..widgets import theme
from ..widgets.basics import button, column, label, row
from ..widgets.painting import box, inset, painting


class _Sheet(QWidget):
    image = QImage()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 200)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = inset(QRectF(self.rect()), 1)
        size = QSizeF(self.image.size() or QSize(210, 297)).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        sheet = QRectF(room.topLeft(), size)
        sheet.moveCenter(room.center())
        colours = theme.of(self).colours
        with painting(self) as painter:
            box(painter, sheet, 0, colours.grid, colours.faint, 2)
            if not self.image.isNull():
                height = round(size.height() * self.devicePixelRatio())
                painter.drawImage(sheet, self.image.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation))


class PagePreview(QWidget):
    def __init__(self, turned: Callable[[int], object]) -> None:
        super().__init__()
        self.page = 0
        self.sheet = _Sheet()
        self.sheet.setAccessibleName(tr("Preview"))
        self.sheet.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.place = label(role="small")
        self._back = button("‹", lambda: turned(self.page - 1), role="small", name=tr("Previous page"))
        self._on = button("›", lambda: turned(self.page + 1), role="small", name=tr("Next page"))
        self.setLayout(column(self.sheet, row(None, self._back, self.place, self._on, None, spacing=10)))
        self.show_page(QImage(), 0, 0)

    def show_page(self, image: QImage, page: int, pages: int) -> None:
        self.page = page
        self.sheet.image = image
        self.sheet.update()
        self.place.setText(tr("Page {page} of {pages}", page=page + 1, pages=pages) if pages else tr("No pages"))
        self._back.setEnabled(page > 0)
        self._on.setEnabled(page + 1 < pages)
