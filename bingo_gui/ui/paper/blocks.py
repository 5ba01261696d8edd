"""Pieces of a page that know their height, so that they can be stacked and flowed over pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from ...model.language import tr
from ...model.words import shortened
from ..widgets import theme
from ..widgets.painting import LEFT, RIGHT, text_width, use, write
from .printout import FAINT, GREY, INK, PAGE_WIDTH, Paint, Printout, page_area

LEADING = 1.3
_BORDER = 50  # round the text of a flowed page, beyond the printer's margin
_FOOTER = 60
TEXT_WIDTH = PAGE_WIDTH - 2 * _BORDER


@dataclass(frozen=True)
class Block:
    height: float
    paint: Paint = lambda painter, rect: None  # with nothing to paint, it is a gap


OVERLEAF = (Block(0),)


def stacked(blocks: Iterable[Block]) -> Block:
    parts = tuple(blocks)

    def paint(painter: QPainter, rect: QRectF) -> None:
        top = rect.top()
        for part in parts:
            part.paint(painter, QRectF(rect.left(), top, rect.width(), part.height))
            top += part.height

    return Block(sum(part.height for part in parts), paint)


def beside(*columns: tuple[float, Block]) -> Block:
    """Blocks side by side, each given with its width."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        left = rect.left()
        for width, block in columns:
            block.paint(painter, QRectF(left, rect.top(), width, block.height))
            left += width

    return Block(max(block.height for _, block in columns), paint)


def paragraph(text: str, size: float, width: float, *, lead: str = "", colour: str = INK) -> Block:
    """Plain text, after a bold `lead`."""
    lines = _lines(" ".join(lead.split()), text, round(size), width)

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QColor(colour))
        for index, (heavy, plain, indent) in enumerate(lines):
            baseline = rect.top() + (index * LEADING + 1) * size
            for words, font, left in (heavy, theme.bold, 0), (plain, theme.font, indent):
                if words:
                    painter.setFont(font(size))
                    painter.drawText(QPointF(rect.left() + left, baseline), words)

    return Block(len(lines) * LEADING * size, paint)


def ruled(prompt: str, size: float, height: float, written: str = "") -> Block:
    """A line to write on."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        words = rect.adjusted(0, height - LEADING * size, 0, 0)
        if prompt:
            words.setLeft(words.left() + write(painter, words, prompt, theme.font(size), GREY, LEFT) + size / 3)
        if written:
            write(painter, words, written, theme.bold(size * 1.2), INK, LEFT)
        use(painter, None, FAINT, 2)
        painter.drawLine(QLineF(words.bottomLeft(), words.bottomRight()))

    return Block(height, paint)


def flowed(title: str, paper: str, groups: Iterable[Sequence[Block]]) -> Printout:
    """A group stays on one page, unless it is longer than a page. `OVERLEAF` among them ends the first page."""
    room = page_area(paper).height() - _BORDER - _FOOTER
    pages: list[list[Block]] = [[]]
    for group in groups:
        if group is OVERLEAF:
            if len(pages) == 1:
                pages.append([])
            continue
        whole = stacked(group)
        for block in [whole] if whole.height <= room else group:
            if pages[-1] and stacked([*pages[-1], block]).height > room:
                pages.append([])
            pages[-1].append(block)

    def paint(index: int, painter: QPainter, area: QRectF) -> None:
        inside = area.adjusted(_BORDER, _BORDER, -_BORDER, 0)
        stacked(pages[index]).paint(painter, inside)
        inside.setTop(inside.bottom() - _FOOTER / 2)
        foot = tr("{title} · page {index} of {count}", title=shortened(title, 80), index=index + 1, count=len(pages))
        write(painter, inside, foot, theme.font(29), GREY, RIGHT)

    return Printout(title, paper, [partial(paint, index) for index in range(len(pages))])


@lru_cache(maxsize=256)
def _lines(lead: str, text: str, size: int, width: float) -> tuple[tuple[str, str, float], ...]:
    """For each line: its bold part, its plain part, and where that starts."""
    whole = "\N{LINE SEPARATOR}".join(" ".join(line.split()) for line in f"{lead} {text}".strip().splitlines())
    layout = QTextLayout(whole, theme.font(size))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    heavy = QTextLayout.FormatRange()
    heavy.length = len(_units(lead)) // 2
    heavy.format.setFontWeight(QFont.Weight.DemiBold)
    layout.setFormats([heavy])
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        words = _units(whole)[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le")
        start = lead[: len(words)]
        lead = lead[len(words) :]
        lines.append((start, words[len(start) :].rstrip(), text_width(start, theme.bold(size))))
    layout.endLayout()
    return tuple(lines)


def _units(text: str) -> bytes:
    """The text in UTF-16, whose units Qt counts: an emoji is two."""
    return text.encode("utf-16-le")
