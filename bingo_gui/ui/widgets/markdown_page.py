"""A page of Markdown, in the window's colours, with an anchor on each heading and pictures that fit."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from . import theme


def _anchor_of(heading: str) -> str:
    """As GitHub makes them."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class MarkdownPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Page")
        # With a cursor, a screen reader can go line by line.
        self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.anchors: dict[str, int] = {}  # where each heading starts

    def show_text(self, markdown: str, folder: Path) -> None:
        """Pictures are looked for from `folder`."""
        document = self.document()
        self.setMarkdown(markdown)
        document.setBaseUrl(QUrl.fromLocalFile(f"{folder}/"))
        document.setDocumentMargin(theme.of(self).px(16))
        editing = QTextCursor(document)
        editing.beginEditBlock()  # so that it is laid out once
        self._find_anchors()
        for block in self._blocks():
            self._style_block(block)
            self._style_words(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._style_table(frame)
        editing.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        document.documentLayout().blockBoundingRect(document.lastBlock())  # laid out now, so that it can be scrolled

    def go_to(self, anchor: str) -> None:
        block = self.document().findBlock(self.anchors.get(anchor, 0))
        self.setTextCursor(QTextCursor(block))
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top) - theme.of(self).px(8))

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _find_anchors(self) -> None:
        self.anchors = {}
        seen = Counter[str]()
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                name = _anchor_of(block.text())
                self.anchors[f"{name}-{seen[name]}" if seen[name] else name] = block.position()
                seen[name] += 1

    def _style_block(self, block: QTextBlock) -> None:
        look = theme.of(self)
        style = block.blockFormat()
        if style.headingLevel():
            style.setTopMargin(look.px(20))
            style.setBottomMargin(look.px(6))
        elif style.hasProperty(QTextFormat.Property.BlockCodeLanguage):
            style.setBackground(QColor(look.colours.window))
            style.setNonBreakableLines(False)
        style.setLineHeight(look.px(2), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        QTextCursor(block).setBlockFormat(style)

    def _style_words(self, block: QTextBlock) -> None:
        look = theme.of(self)
        for run in block.textFormats():
            style = QTextCharFormat(run.format)
            if style.isAnchor():
                style.setForeground(QColor(look.colours.accent))
                style.setFontUnderline(True)
            if style.fontFixedPitch() or block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage):
                style.clearProperty(QTextFormat.Property.FontPointSize)
                style.setProperty(QTextFormat.Property.FontPixelSize, look.px(13))
            if style.isImageFormat():
                style = style.toImageFormat()
                style.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(style)

    def _style_table(self, table: QTextTable) -> None:
        look = theme.of(self)
        style = table.format()
        style.setBorderCollapse(True)
        style.setBorder(1)
        style.setBorderBrush(QColor(look.colours.border))
        style.setCellPadding(look.px(5))
        style.setTopMargin(look.px(6))
        style.setBottomMargin(look.px(10))
        table.setFormat(style)
