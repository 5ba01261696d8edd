"""Pages that can become a PDF, a preview or a print. Nothing here touches a widget, so it can run in a thread."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter, QPicture

from ...model.progress import checkpoint
from ..widgets.painting import painting

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
PAGE_WIDTH = 2000  # between the margins, in the units that pages are painted in; a point is about 3.6
SMALLEST_PRINT = 26  # 7 points
INK = "#000000"
GREY = "#555555"
FAINT = "#aaaaaa"
SHADE = "#e4e4e4"
_MARGIN = 22  # points
_LETTER_LANDS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}

Paint = Callable[[QPainter, QRectF], object]


def usual_paper() -> str:
    """Qt's locales know nothing of paper, and several metric countries use Letter."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    region = QLocale(named) if named else QLocale.system()
    return "Letter" if QLocale.territoryToCode(region.territory()) in _LETTER_LANDS else "A4"


def page_layout(paper: str) -> QPageLayout:
    margins = QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    return QPageLayout(QPageSize(PAPERS[paper]), QPageLayout.Orientation.Portrait, margins)


def page_area(paper: str) -> QRectF:
    inside = page_layout(paper).paintRect()
    return QRectF(0, 0, PAGE_WIDTH, PAGE_WIDTH * inside.height() / inside.width())


@dataclass(frozen=True)
class Printout:
    title: str
    paper: str
    pages: Sequence[Paint]

    def pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(page_layout(self.paper))
        writer.setTitle(self.title)
        writer.setCreator("Bingo Lab")
        with QPainter(writer) as painter:
            painter.scale(*[writer.width() / PAGE_WIDTH] * 2)
            for index, page in enumerate(self._watched_pages()):
                if index:
                    writer.newPage()
                page(painter, page_area(self.paper))
        return bytes(buffer.data().data())

    def pictures(self) -> list[QPicture]:
        """Every page, ready to be played to a printer."""
        pictures = []
        for page in self._watched_pages():
            pictures.append(QPicture())
            with QPainter(pictures[-1]) as painter:
                page(painter, page_area(self.paper))
        return pictures

    def image(self, index: int, height: int) -> QImage:
        """One sheet, with its margins."""
        layout = page_layout(self.paper)
        scale = height / layout.fullRect().height()
        image = QImage(round(layout.fullRect().width() * scale), height, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with painting(image) as painter:
            painter.translate(layout.paintRect().topLeft() * scale)
            painter.scale(*[layout.paintRect().width() * scale / PAGE_WIDTH] * 2)
            self.pages[index](painter, page_area(self.paper))
        return image

    def _watched_pages(self) -> Iterator[Paint]:
        for index, page in enumerate(self.pages):
            checkpoint(index / len(self.pages))
            yield page
