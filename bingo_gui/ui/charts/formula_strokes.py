"""A laid-out formula as small strokes that owe nothing to its page, so that any thread can paint them."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QTextBlock, QTextDocument, QTextFragment
from PySide6.QtSvg import QSvgRenderer

from ..widgets.painting import painting

Stroke = Callable[[QPainter], object]


def tinted(svg: bytes, size: QSize, colour: str) -> QImage:
    """An SVG as an image in one colour. It is drawn twice as large and shrunk, which smooths thin lines."""
    image = QImage(size * 2, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        QSvgRenderer(svg).render(painter)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(colour))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def strokes(document: QTextDocument, pictures: list[bytes], colour: str, height: int) -> Iterator[Stroke]:
    """The lines that fit in this height. Each picture in the document is named by its place in `pictures`."""
    block = document.begin()
    while block.isValid() and document.documentLayout().blockBoundingRect(block).top() < height:
        for fragment in (part.fragment() for part in block):  # type: ignore[attr-defined]
            look = fragment.charFormat()
            for place, baseline, text in _on_each_line(block, fragment):
                if place.bottom() > height:
                    return
                if look.isImageFormat():
                    image = look.toImageFormat()
                    size = QSizeF(image.width(), image.height())
                    corner = QPointF(place.left(), place.center().y() - size.height() / 2)
                    yield partial(_draw, QRectF(corner, size), pictures[int(image.name())], colour)
                elif text.strip():
                    ink = look.foreground().color() if look.foreground().isOpaque() else QColor(colour)
                    yield partial(_write, QPointF(place.left(), baseline), text, document.defaultFont(), ink)
        block = block.next()


def _on_each_line(block: QTextBlock, fragment: QTextFragment) -> Iterator[tuple[QRectF, float, str]]:
    """Where the fragment starts on each of its lines, the baseline there, and its text on that line."""
    layout, text = block.layout(), fragment.text()
    first = fragment.position() - block.position()
    done = 0
    while done < len(text):
        line = layout.lineForTextPosition(first + done)
        end = line.textStart() + line.textLength() - first
        place = line.rect()
        place.setLeft(line.cursorToX(first + done)[0])  # type: ignore[index]
        place.translate(layout.position())
        yield place, place.top() + line.ascent(), text[done:end]
        done = max(end, done + 1)


def _draw(place: QRectF, svg: bytes, colour: str, painter: QPainter) -> None:
    painter.drawImage(place, tinted(svg, place.size().toSize() * 2, colour))


def _write(start: QPointF, text: str, font: QFont, colour: QColor, painter: QPainter) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(start, text)
