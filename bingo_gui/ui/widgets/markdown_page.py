"""A page of Markdown, in the window's colours, with an anchor on each heading and pictures that fit."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextBrowser

from ...model.language import tr
from . import theme


def _anchor_of(heading: str) -> str:
    """A heading's anchor, as GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class MarkdownPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Page"))
        # With a cursor, a screen reader can go line by line.
        self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.anchors: dict[str, int] = {}  # where each heading starts
        self.pictures: dict[str, QImage] = {}

    def show_text(self, markdown: str, folder: Path) -> None:
        """Pictures are looked for from `folder`."""
        document = self.document()
        self.pictures = {}
        self.setMarkdown(markdown)
        document.setDocumentMargin(theme.of(self).px(16))
        editing = QTextCursor(document)
        editing.beginEditBlock()  # so that it is laid out once
        self._find_anchors()
        for block in self._blocks():
            self._style_block(block)
            self._style_words(block, folder)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._style_table(frame)
        self._fit_pictures()
        editing.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        document.documentLayout().blockBoundingRect(document.lastBlock())  # laid out now, so that it can be scrolled

    def go_to(self, anchor: str) -> None:
        block = self.document().findBlock(self.anchors.get(anchor, 0))
        self.setTextCursor(QTextCursor(block))
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top) - theme.of(self).px(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_pictures()
        super().resizeEvent(event)

    def _fit_pictures(self) -> None:
        """Scale the pictures to the page. Qt would shrink them too coarsely for their words to be read."""
        document = self.document()
        ratio = self.devicePixelRatio()
        room = max(self.width() - 2 * document.documentMargin() - theme.of(self).px(14), 1)  # less a scroll bar
        for name, picture in self.pictures.items():
            if not picture.isNull():
                width = round(min(picture.width(), room) * ratio)
                fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
                fitted.setDevicePixelRatio(ratio)
                document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)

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
        else:
            style.setLineHeight(look.px(2), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        QTextCursor(block).setBlockFormat(style)

    def _style_words(self, block: QTextBlock, folder: Path) -> None:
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
                name = style.toImageFormat().name()
                self.pictures[name] = QImage(str(folder / name))
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(style)

    def _style_table(self, table: QTextTable) -> None:
        look = theme.of(self)
        style = table.format()
        style.setBorderCollapse(True)
        style.setBorder(1)
        style.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
        style.setBorderBrush(QColor(look.colours.border))
        style.setCellPadding(look.px(5))
        style.setTopMargin(look.px(6))
        style.setBottomMargin(look.px(10))
        table.setFormat(style)
